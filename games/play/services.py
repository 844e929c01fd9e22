"""What players do to games."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from accounts.locking import locked
from accounts.models import Account
from common.problems import Conflict, Problem
from games import engine
from games.bots import Orders
from games.engine import Move, MoveType, Refusal, RefusalCode, Rules, SeatStatus
from games.play import store
from games.play.clock import Clock
from games.play.models import Game, Origin
from games.play.notices import tell
from games.play.progress import carry_on
from games.play.seating import Entrant, encode_orders, seat_entrants
from games.play.selectors import visible
from games.play.sitting import Sitting
from notifications.kinds import NoticeKind

SEED_BYTES = 32


@transaction.atomic
def start_game(
    *,
    entrants: Sequence[Entrant],
    rules: Rules,
    clock: Clock,
    name: str = "",
    named_by: UUID | None = None,
    is_public: bool = False,
    is_rated: bool = False,
) -> Game:
    now = timezone.now()
    game = Game(name=name, named_by_id=named_by, is_public=is_public, is_rated=is_rated, created_at=now)
    game.clock = clock
    state, events = engine.start_game(rules, len(entrants), secrets.token_bytes(SEED_BYTES))
    accounts = {
        entrant.player.id: entrant.player for entrant in entrants if isinstance(entrant.player, Account)
    }
    sitting = Sitting(game, state, seat_entrants(entrants), accounts, now)
    sitting.record(*events)
    game.moved_version = game.version
    for seat in range(len(entrants)):
        tell(sitting, seat, NoticeKind.GAME_STARTED)
    carry_on(sitting)
    return game


def make_move(*, game_id: UUID, account: Account, move: Move, version: int | None = None) -> Sitting:
    with _acting_in(game_id, account) as (sitting, seat):
        apply_own_move(sitting, seat, move, version)
    return sitting


def apply_own_move(sitting: Sitting, seat: int, move: Move, version: int | None) -> None:
    """A move that a person chose, from that version of the game if they say."""
    game = sitting.game
    # A version that only gave the clock more time makes no move stale.
    if version is not None and not game.moved_version <= version <= game.version:
        raise Conflict("The game has moved on. Fetch it, and choose again.", code="stale_version")
    if sitting.state.seats[seat] is SeatStatus.STAND_IN and move.type is not MoveType.RESIGN:
        sitting.apply(seat, Move(MoveType.TAKE_BACK), Origin.PLAYER)
    sitting.apply(seat, move, Origin.PLAYER)
    sitting.occupants[seat].strikes = 0
    sitting.occupants[seat].last_move_version = game.version


def seat_to_act_from(sitting: Sitting, account: Account) -> int:
    seat = sitting.seat_of(account.id)
    if not sitting.is_active:
        raise Conflict("The game has ended.", code=RefusalCode.GAME_OVER)
    if seat is None or sitting.state.seats[seat] is SeatStatus.LEFT:
        raise Conflict("You are not playing in this game.", code=RefusalCode.NOT_IN_GAME)
    return seat


def take_seat_back(*, game_id: UUID, account: Account) -> Sitting:
    with _acting_in(game_id, account) as (sitting, seat):
        if sitting.occupants[seat].on_holiday and sitting.state.seats[seat] is SeatStatus.PLAYING:
            raise Conflict("The stand-in plays while you are on holiday. End that first.", code="on_holiday")
        sitting.apply(seat, Move(MoveType.TAKE_BACK), Origin.PLAYER)
        sitting.occupants[seat].strikes = 0
    return sitting


def set_orders(*, game_id: UUID, account: Account, orders: Orders) -> Sitting:
    with _acting_in(game_id, account) as (sitting, seat):
        sitting.occupants[seat].orders = orders
    return sitting


def set_default_orders(*, account: Account, orders: Orders) -> None:
    """For the games that start from now on."""
    with locked(account):
        account.default_orders = encode_orders(orders)
        account.save(update_fields=["default_orders"])


@contextmanager
def _acting_in(game_id: UUID, account: Account) -> Iterator[tuple[Sitting, int]]:
    """Locks a player's game, and carries it on afterwards.

    A refusal comes before any write. So it needs no savepoint to undo, and is raised outside the block.
    """
    with transaction.atomic(savepoint=False):
        try:
            sitting = visible(store.lock(game_id), to=account.id)
            yield sitting, seat_to_act_from(sitting, account)
        except Refusal as refusal:
            problem: Problem = Conflict(refusal.detail, code=refusal.code)
        except Problem as raised:
            problem = raised
        else:
            carry_on(sitting)
            return
    raise problem
