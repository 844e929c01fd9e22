"""Reading games."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import F, QuerySet

from common.problems import Conflict, NotFound
from games.engine import Move, export_record, parse_move
from games.play import store
from games.play.models import Entry, GameStatus, Seat
from games.play.sitting import Sitting


def visible(sitting: Sitting | None, *, to: UUID) -> Sitting:
    """To an outsider, a private game is no different from one that does not exist."""
    if sitting is None or not (sitting.game.is_public or to in sitting.accounts):
        raise no_such_game()
    return sitting


def no_such_game() -> NotFound:
    return NotFound("There is no such game.")


def get_game(*, game_id: UUID, viewer_id: UUID) -> Sitting:
    return visible(store.read(game_id), to=viewer_id)


def active_game_ids(account_id: UUID) -> list[UUID]:
    """In the order in which to lock them."""
    seats = Seat.objects.filter(account=account_id, game_status=GameStatus.ACTIVE)
    return sorted(seats.values_list("game", flat=True))


def waiting_seats() -> QuerySet[Seat]:
    """The seats whose clock is running."""
    return Seat.objects.filter(game_status=GameStatus.ACTIVE, game__turn_seat=F("number"))


def seats_of(
    *, account_id: UUID, status: str | None, is_waiting: bool | None, changed_since: datetime | None
) -> QuerySet[Seat]:
    seats = (
        (waiting_seats() if is_waiting else Seat.objects).filter(account=account_id).select_related("game")
    )
    if is_waiting is False:
        seats = seats.exclude(game__turn_seat=F("number"))
    if status:
        seats = seats.filter(game_status=status)
    if changed_since:
        seats = seats.filter(game__changed_at__gte=changed_since)
    return seats


def entries_of(sitting: Sitting) -> QuerySet[Entry]:
    """The history up to the version that was read, oldest first."""
    return Entry.objects.filter(game=sitting.game.id, version__lte=sitting.game.version).order_by("version")


def moves_of(sitting: Sitting) -> Iterator[tuple[int, Move]]:
    for seat, move in entries_of(sitting).filter(seat__isnull=False).values_list("seat", "move"):
        assert seat is not None
        yield seat, parse_move(move, server=True)


def record_of(sitting: Sitting) -> dict[str, Any]:
    if sitting.is_active:
        raise Conflict("The record shows every card, so it comes when the game ends.", code="game_active")
    state = sitting.state
    return export_record(
        rules=state.rules, players=len(state.seats), seed=state.seed, moves=moves_of(sitting), state=state
    )
