"""What moderation, holidays and the deletion of an account do to games."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from uuid import UUID

from django.db import transaction

from common.problems import Conflict
from games.engine import Move, MoveType, SeatStatus
from games.play import absence, deadlines, store
from games.play.models import GameStatus, Origin
from games.play.progress import carry_on
from games.play.seating import NO_ORDERS
from games.play.selectors import active_game_ids, no_such_game
from games.play.sitting import Sitting


def remove_player(*, game_id: UUID, account_id: UUID) -> Sitting:
    with _changing(game_id) as sitting:
        _require_active(sitting)
        seat = _seat_in_play(sitting, account_id)
        if seat is None:
            raise Conflict("That player is not playing in this game.", code="not_in_game")
        absence.remove(sitting, seat)
    return sitting


def extend_deadline(*, game_id: UUID, duration: timedelta) -> Sitting:
    with _changing(game_id) as sitting:
        _require_active(sitting)
        if sitting.game.deadline is None:
            raise Conflict("The game is paused, so it has no deadline.", code="game_paused")
        deadlines.add_time(sitting, duration, reason="moderator")
    return sitting


def annul_game(*, game_id: UUID) -> Sitting:
    """Voids a game, ended or not. Its ratings are the caller's to take back, under the same lock."""
    with _changing(game_id) as sitting:
        if sitting.game.status == GameStatus.ANNULLED:
            raise Conflict("The game is already annulled.", code="game_annulled")
        if sitting.is_active:
            sitting.apply(0, Move(MoveType.ABANDON), Origin.SERVER)
        sitting.game.status, sitting.game.awaits_rating = GameStatus.ANNULLED, False
        sitting.record({"type": "game_annulled"})
    return sitting


@transaction.atomic
def resign_everywhere(*, account_id: UUID) -> None:
    for sitting, seat in _seats_in_play(account_id):
        sitting.occupants[seat].orders = NO_ORDERS
        sitting.apply(seat, Move(MoveType.RESIGN), Origin.SERVER)


@transaction.atomic
def remove_everywhere(*, account_id: UUID) -> None:
    for sitting, seat in _seats_in_play(account_id):
        absence.remove(sitting, seat)


@transaction.atomic
def treat_as_absent_everywhere(*, account_id: UUID) -> None:
    """Each game does what its clock says of an absent player: a stand-in, or removal."""
    for sitting, seat in _seats_in_play(account_id):
        absence.treat_as_absent(sitting, seat)


@transaction.atomic
def revisit_games(*, account_id: UUID) -> None:
    """Lets a player's games take note of a change to their holiday."""
    for game_id in active_game_ids(account_id):
        with _changing(game_id) as sitting:
            absence.follow_holidays(sitting)


@contextmanager
def _changing(game_id: UUID) -> Iterator[Sitting]:
    with transaction.atomic():
        sitting = store.lock(game_id)
        if sitting is None:
            raise no_such_game()
        yield sitting
        carry_on(sitting)


def _seats_in_play(account_id: UUID) -> Iterator[tuple[Sitting, int]]:
    """Each of the account's running games, locked. A game carries on when the caller asks for the next."""
    for game_id in active_game_ids(account_id):
        sitting = store.lock(game_id)
        if sitting and sitting.is_active and (seat := _seat_in_play(sitting, account_id)) is not None:
            yield sitting, seat
            carry_on(sitting)


def _seat_in_play(sitting: Sitting, account_id: UUID) -> int | None:
    seat = sitting.seat_of(account_id)
    return None if seat is None or sitting.state.seats[seat] is SeatStatus.LEFT else seat


def _require_active(sitting: Sitting) -> None:
    if not sitting.is_active:
        raise Conflict("The game has ended.", code="game_over")
