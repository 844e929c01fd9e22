"""Games to and from the database."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from uuid import UUID

from django.utils import timezone

from accounts.models import Account
from accounts.players import PLAYER_FIELDS
from common import sql
from games.engine import decode_state, encode_state
from games.play.models import Game, GameStatus, Seat
from games.play.seating import decode_seating, encode_seating
from games.play.sitting import Sitting

_ACCOUNT_FIELDS = (*PLAYER_FIELDS, "time_zone", "quiet_from", "quiet_until", "holiday_from", "holiday_until")
_CHANGING_FIELDS = (
    *("status", "awaits_rating", "state", "seating", "forfeit", "version", "moved_version"),
    *("turn_seat", "turn_started_at", "turn_quiet_hours", "turn_is_announced"),
    *("deadline", "remind_at", "last_outage", "wake_at", "changed_at", "ended_at"),
)

_game = sql.Select(Game, "WHERE id = %s")
_locked_game = sql.Select(Game, "WHERE id = %s", lock="FOR NO KEY UPDATE")
_due_games = sql.Select(
    Game, "WHERE wake_at <= %s ORDER BY wake_at LIMIT %s", lock="FOR NO KEY UPDATE SKIP LOCKED"
)
_seated_accounts = sql.Select(
    Account,
    "JOIN play_seat ON play_seat.account_id = accounts_account.id WHERE play_seat.game_id = %s",
    only=_ACCOUNT_FIELDS,
)


def read(game_id: UUID) -> Sitting | None:
    game = _game.first(game_id)
    return open_game(game) if game else None


def lock(game_id: UUID) -> Sitting | None:
    """Waits for the game's row lock, and holds it until the caller's transaction ends."""
    game = _locked_game.first(game_id)
    return open_game(game) if game else None


def claim_due(before: datetime, *, limit: int) -> list[Game]:
    """Locks the games that have been due for longest, passing over those that others hold."""
    return _due_games.all(before, limit)


def open_game(game: Game) -> Sitting:
    return _sitting(game, {account.id: account for account in _seated_accounts.all(game.id)})


def open_games(games: Sequence[Game]) -> list[Sitting]:
    """Many games, with one query for all of their players."""
    sittings = [_sitting(game, {}) for game in games]
    ids = {occupant.id for sitting in sittings for occupant in sitting.occupants}
    accounts = Account.objects.only(*_ACCOUNT_FIELDS).in_bulk(ids)
    for sitting in sittings:
        sitting.accounts = {each.id: accounts[each.id] for each in sitting.occupants if not each.bot}
    return sittings


def save(*sittings: Sitting) -> None:
    new = [sitting for sitting in sittings if sitting.game._state.adding]
    entries = [sql.insert(entry) for sitting in sittings for entry in sitting.entries]
    notices = [notice for sitting in sittings for notice in sitting.notices]
    sql.run([*map(_write_game, sittings), *entries, *notices])
    for sitting in new:
        sitting.game._state.adding = False
        _create_seats(sitting)
    for sitting in sittings:
        if sitting.entries and sitting.game.status != GameStatus.ACTIVE:
            _store_results(sitting)


def _write_game(sitting: Sitting) -> sql.Write:
    game = sitting.game
    game.state, game.seating = encode_state(sitting.state), encode_seating(sitting.occupants)
    return sql.insert(game) if game._state.adding else sql.update(game, _CHANGING_FIELDS)


def _sitting(game: Game, accounts: Mapping[UUID, Account]) -> Sitting:
    return Sitting(game, decode_state(game.state), decode_seating(game.seating), accounts, timezone.now())


def _create_seats(sitting: Sitting) -> None:
    Seat.objects.bulk_create(
        Seat(
            game_id=sitting.game.id,
            number=number,
            account_id=None if occupant.bot else occupant.id,
            created_at=sitting.game.created_at,
        )
        for number, occupant in enumerate(sitting.occupants)
    )


def _store_results(sitting: Sitting) -> None:
    state, status = sitting.state, sitting.game.status
    counts = status == GameStatus.FINISHED
    for number, place in enumerate(state.places):
        Seat.objects.filter(game_id=sitting.game.id, number=number).update(
            game_status=status,
            place=place if counts else None,
            score=state.scores[number],
            is_winner=counts and number in state.winners,
        )
