"""Waking the games that are due: for a timeout, a reminder, a holiday, or the rest of a chain of moves."""

import logging
import time
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

from django.db import InterfaceError, OperationalError, transaction
from django.utils import timezone

from games.clocks.heartbeat import last_beat
from games.clocks.models import Outage
from games.clocks.outages import credit_game, unsettled_outages
from games.play import absence, store
from games.play.autoplay import play_automatic_moves
from games.play.models import Game
from games.play.notices import tell
from games.play.progress import play_on, save_and_announce
from games.play.sitting import Sitting
from notifications.kinds import NoticeKind

AUTOMATIC_MOVES_IN_WAKE = 100
SET_ASIDE_FOR = timedelta(minutes=1)

# Games are woken several to a transaction. A move in one of them waits for it, so it is kept short.
GAMES_IN_BATCH = 50
SECONDS_IN_BATCH = 0.05

logger = logging.getLogger(__name__)


def wake_due_games(*, seconds: float) -> bool:
    """Wakes games for about this long, and tells whether none is left. Any number of workers may run it."""
    stop_at = time.monotonic() + seconds
    # Time counts only as far as the API is known to have been up. An outage commits with the beat that
    # ends it, so reading in this order misses none before the horizon.
    horizon = last_beat()
    if horizon is None:
        return True
    # Another machine's clock may run ahead of this one.
    horizon = min(horizon, timezone.now())
    outages = unsettled_outages()
    while _wake_batch(horizon, outages, limit=GAMES_IN_BATCH):
        if time.monotonic() >= stop_at:
            return False
    return True


def _wake_batch(horizon: datetime, outages: Sequence[Outage], *, limit: int) -> bool:
    """Tells whether any game was due. Those that there is no time for stay due."""
    games: list[Game] = []
    try:
        with transaction.atomic():
            games = store.claim_due(horizon, limit=limit)
            save_and_announce(*_wake_some(store.open_games(games), horizon, outages))
    except (OperationalError, InterfaceError):
        raise
    except Exception:
        if not games:
            raise
        if len(games) == 1:
            _set_aside(games[0], horizon)
        else:
            # All of it was undone. One at a time, only the game at fault fails.
            for _ in games:
                _wake_batch(horizon, outages, limit=1)
    return bool(games)


def _wake_some(
    sittings: Sequence[Sitting], horizon: datetime, outages: Sequence[Outage]
) -> Iterator[Sitting]:
    stop_at = time.monotonic() + SECONDS_IN_BATCH
    for sitting in sittings:
        _wake(sitting, horizon, outages)
        yield sitting
        if time.monotonic() >= stop_at:
            return


def _set_aside(game: Game, horizon: datetime) -> None:
    logger.exception("Game %s could not be woken, and is set aside.", game.id)
    Game.objects.filter(id=game.id, wake_at__lte=horizon).update(wake_at=timezone.now() + SET_ASIDE_FOR)


def _wake(sitting: Sitting, horizon: datetime, outages: Sequence[Outage]) -> None:
    game = sitting.game
    credit_game(sitting, outages)
    absence.follow_holidays(sitting)
    version = game.version
    play_automatic_moves(sitting, limit=1)
    waits_on_a_person = game.version == version and not sitting.is_paused
    if waits_on_a_person and game.turn_seat is not None:
        if game.deadline and game.deadline <= horizon:
            absence.time_out(sitting)
        elif game.remind_at and game.remind_at <= horizon:
            game.remind_at = None
            tell(sitting, game.turn_seat, NoticeKind.TIME_LOW)
    play_on(sitting, move_limit=AUTOMATIC_MOVES_IN_WAKE)
