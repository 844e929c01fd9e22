"""What follows every change to a game, whoever made it."""

from common.announcements import announce_each
from games.engine import Status
from games.play import absence, deadlines, store
from games.play.autoplay import play_automatic_moves
from games.play.models import GameStatus
from games.play.notices import tell, tell_of_ending
from games.play.sitting import Sitting
from notifications.kinds import NoticeKind

# A longer chain is left for a worker, so that no request is slow.
AUTOMATIC_MOVES_IN_REQUEST = 20


def carry_on(sitting: Sitting) -> None:
    """Plays on until a person is needed, sets the clock, and saves. The caller holds the game's lock."""
    play_on(sitting, move_limit=AUTOMATIC_MOVES_IN_REQUEST)
    save_and_announce(sitting)


def play_on(sitting: Sitting, *, move_limit: int) -> None:
    """The first half of `carry_on`, for a caller that saves many games together."""
    absence.abandon_if_deserted(sitting)
    absence.follow_holidays(sitting)
    has_more_moves = play_automatic_moves(sitting, limit=move_limit)
    if sitting.is_active:
        _run_clock(sitting, has_more_moves=has_more_moves)
    elif sitting.game.ended_at is None:
        _end(sitting)


def save_and_announce(*sittings: Sitting) -> None:
    store.save(*sittings)
    changed = [sitting for sitting in sittings if sitting.entries]
    announce_each(
        "game", [({"id": each.game.id, "version": each.game.version}, each.accounts) for each in changed]
    )


def _run_clock(sitting: Sitting, *, has_more_moves: bool) -> None:
    game = sitting.game
    if sitting.is_paused:
        deadlines.stop_clock(sitting)
    elif sitting.new_turn_at or game.deadline is None:
        deadlines.start_clock(sitting)
    if game.turn_seat is not None and not game.turn_is_announced and not has_more_moves:
        game.turn_is_announced = True
        tell(sitting, game.turn_seat, NoticeKind.YOUR_TURN)
    moments = [game.deadline, game.remind_at, *absence.coming_holiday_changes(sitting)]
    game.wake_at = sitting.now if has_more_moves else min(filter(None, moments), default=None)


def _end(sitting: Sitting) -> None:
    game = sitting.game
    deadlines.stop_clock(sitting)
    game.wake_at, game.ended_at = None, sitting.now
    if game.status == GameStatus.ACTIVE:
        game.status = GameStatus.FINISHED if sitting.state.status is Status.FINISHED else GameStatus.ABANDONED
    game.awaits_rating = game.is_rated and game.status == GameStatus.FINISHED
    tell_of_ending(sitting)
