"""Fills the database. A few games are made through the API, and SQL copies them for other players.

Ids and tokens follow from numbers, so that a million of them need no list. Game `n` belongs to pair
`n % pairs`, which scatters each player's rows over the tables as time would.
"""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Any
from uuid import UUID

import orjson

from benchmarks.harness.report import progress
from benchmarks.harness.stack import Stack
from games.engine import State, apply_move, decode_state, legal_moves

DEALS = 10
GAMES_IN_STATEMENT = 100_000

_GAME_ID = "md5('game-' || n)::uuid"


def game_id(number: int) -> UUID:
    return UUID(hashlib.md5(b"game-%d" % number).hexdigest())


def token(player: int) -> str:
    return f"token-{player}"


@dataclass(slots=True)
class Table:
    """The load generator's own copy of a game, from which it picks legal moves."""

    id: UUID
    tokens: tuple[str, str]
    state: State
    version: int


class Population:
    def __init__(self, stack: Stack, *, pairs: int) -> None:
        self.pairs = pairs
        self.games = 0
        self._stack = stack
        with stack.service.client() as self._api:
            self._founders = [self._post("/guests", {"username": name}) for name in ("ana", "ben")]
            self._deals = [self._deal() for _ in range(DEALS)]
            self._endings = [self._play_out(self._deal())]
        self._add_players()

    def tokens_of(self, game: int) -> tuple[str, str]:
        pair = game % self.pairs
        return token(2 * pair), token(2 * pair + 1)

    def tables(self, games: range) -> list[Table]:
        """For running games in which nobody has moved yet."""
        return [
            Table(game_id(n), self.tokens_of(n), deal.state, deal.version)
            for n in games
            for deal in [self._deals[n % DEALS]]
        ]

    def add_running_games(self, count: int) -> range:
        """Each has just been dealt, and its deadline is between one and 24 hours away."""
        deadline = "now() + interval '1 hour' + n * 7919::bigint %% 82800 * interval '1 second'"
        clock = {"deadline": deadline, "wake_at": deadline, "remind_at": "NULL"}
        return self._add_games(count, self._deals, clock, notice="kind = 'your_turn'")

    def add_finished_games(self, count: int) -> range:
        """Each keeps only the last entry of its history, and the winner's notice."""
        won = "kind = 'game_over' AND details->>'place' = '1'"
        return self._add_games(count, self._endings, {}, notice=won)

    def _add_games(
        self, count: int, originals: list[Table], clock: Mapping[str, str], *, notice: str
    ) -> range:
        numbers = range(self.games, self.games + count)
        self.games += count
        first, second = (UUID(founder["account"]["id"]) for founder in self._founders)
        original = f"(%(ids)s::uuid[])[1 + n %% {len(originals)}]"
        account = f"md5('account-' || 2 * (n %% {self.pairs}) + {{}})"
        owner = account.format(f"(account_id = '{second}')::int") + "::uuid"
        seating = f"replace(seating, '{first.hex}', {account.format(0)})"
        seating = f"replace({seating}, '{second.hex}', {account.format(1)})"
        long_ago = "now() - interval '1 hour' - n * interval '10 milliseconds'"
        ids = [table.id for table in originals]
        for start in numbers[::GAMES_IN_STATEMENT]:
            part = range(start, min(start + GAMES_IN_STATEMENT, numbers.stop))
            progress(f"Storing games {part.start + 1:,} to {part.stop:,}")
            game = {"id": _GAME_ID, "seating": seating, "created_at": long_ago, "changed_at": long_ago}
            self._copy("play_game", part, ids, f"id = {original}", {**game, **clock})
            seat = {"id": None, "game_id": _GAME_ID, "account_id": owner, "created_at": long_ago}
            self._copy("play_seat", part, ids, f"game_id = {original}", seat)
            self._copy("play_entry", part, ids, f"game_id = {original}", {"game_id": _GAME_ID}, last=True)
            sent = {
                "id": "gen_random_uuid()",
                "subject": _GAME_ID,
                "account_id": owner,
                "dispatch_at": "NULL",
            }
            self._copy("notifications_notice", part, ids, f"subject = {original} AND {notice}", sent)
        return numbers

    def _add_players(self) -> None:
        progress(f"Storing {2 * self.pairs:,} players")
        players, ids = range(2 * self.pairs), [UUID(self._founders[0]["account"]["id"])]
        account = "md5('account-' || n)::uuid"
        self._copy(
            "accounts_account",
            players,
            ids,
            "id = ANY(%(ids)s)",
            {"id": account, "username": "'player' || n"},
        )
        digest = "encode(sha256(('token-' || n)::bytea), 'hex')"
        changes = {"id": "gen_random_uuid()", "account_id": account, "digest": digest}
        self._copy("accounts_token", players, ids, "account_id = ANY(%(ids)s)", changes)

    def _copy(
        self,
        table: str,
        numbers: range,
        ids: list[UUID],
        which: str,
        changes: Mapping[str, str | None],
        *,
        last: bool = False,
    ) -> None:
        """For each number `n`, copies the rows that `which` picks. None stands for a column's default."""
        database = self._stack.database
        columns = [column.name for column in database.execute(f"TABLE {table} LIMIT 0").description or ()]
        values = {f'"{name}"': value for name in columns if (value := changes.get(name, f'"{name}"'))}
        key = which.split()[0]
        only_last = "AND version = (SELECT version FROM play_game WHERE id = game_id)" if last else ""
        with database.transaction():
            # The copies are as sound as their originals, and checking each foreign key would double the time.
            database.execute(
                "SET LOCAL session_replication_role = replica; SET LOCAL synchronous_commit = off"
            )
            database.execute(
                "WITH originals AS MATERIALIZED "
                f"(SELECT * FROM {table} WHERE {key} = ANY(%(ids)s) {only_last}) "
                f"INSERT INTO {table} ({', '.join(values)}) SELECT {', '.join(values.values())} "
                f"FROM generate_series({numbers.start}, {numbers.stop - 1}) n JOIN originals ON {which}",
                {"ids": ids},
            )

    def _deal(self) -> Table:
        host, guest = (founder["token"] for founder in self._founders)
        lobby = self._post("/lobbies", {"max_players": 2, "preset": "classic"}, host)
        game = self._post("/lobbies/join", {"invite_code": lobby["invite_code"]}, guest)["game_id"]
        state, version = self._stack.value(
            "SELECT ARRAY[state, version::text] FROM play_game WHERE id = %s", game
        )
        return Table(UUID(game), (host, guest), decode_state(orjson.loads(state)), int(version))

    def _play_out(self, table: Table) -> Table:
        rng = Random(0)
        while (seat := table.state.turn) is not None:
            moves = legal_moves(table.state, seat)
            move = rng.choice([move for move in moves if move.card] or moves)
            self._post(f"/games/{table.id}/moves", move.to_json(), table.tokens[seat])
            table.state = apply_move(table.state, seat, move).state
        return table

    def _post(self, path: str, body: object, secret: str = "") -> Any:
        headers = {"Authorization": f"Bearer {secret}"} if secret else {}
        return self._api.post(path, json=body, headers=headers).raise_for_status().json()
