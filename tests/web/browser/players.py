"""Players and games on the running service, made over its API."""

import itertools
import json
import sqlite3
import uuid
from contextlib import closing, contextmanager

from games.engine import SeatStatus, decode_state, encode_state, parse_record

PASSWORD = "a long way from home"

_numbers = itertools.count(1)


def unique(name):
    return f"{name}{next(_numbers)}"


@contextmanager
def writing_to(service):
    file = service.folder / "data" / "lastcard.sqlite3"
    with closing(sqlite3.connect(file, timeout=60)) as database, database:
        database.execute("BEGIN IMMEDIATE")
        yield database


class Player:
    def __init__(self, service, name):
        self.service = service
        self.name = unique(name)
        with service.client() as stranger:
            self.token = stranger.post("/guests", json={"username": self.name}).json()["token"]
        self._client = service.client(self.token)

    def call(self, method, path, **body):
        # A connection that is kept could be closed by the server just as it is used again.
        response = self._client.request(method, path, json=body or None, headers={"Connection": "close"})
        assert response.is_success, response.text
        return response.json() if response.content else None

    def get(self, path):
        return self.call("GET", path)

    def post(self, path, **body):
        return self.call("POST", path, **body)

    def rate(self, points):
        """Puts the player on the leaderboard, without the games that would take."""
        row = [uuid.UUID(self.get("/me")["id"]).hex, points]
        columns = "account_id, points, mean, precision, games"
        with writing_to(self.service) as database:
            database.execute(f"INSERT INTO ratings_rating ({columns}) VALUES (?, ?, 25, 1, 12)", row)

    def close(self):
        self._client.close()


class Game:
    """A running game. The players sit in the order given, and then the bots."""

    def __init__(self, *players, bots=0, **settings):
        self.players = players
        host = players[0]
        lobby = host.post("/lobbies", max_players=len(players) + bots, **settings)
        for player in players[1:]:
            lobby = player.post("/lobbies/join", invite_code=lobby["invite_code"])
        for _ in range(bots):
            lobby = host.post(f"/lobbies/{lobby['id']}/bots")
        self.id = lobby["game_id"]
        self.path = f"/games/{self.id}"
        self._arranged_at = 0

    def view(self, seat=0):
        return self.players[seat].get(self.path)

    def move(self, seat, type, **fields):
        return self.players[seat].post(f"{self.path}/moves", type=type, **fields)

    def events(self, type):
        """The events of this type since the table was arranged."""
        events = self.players[0].get(f"{self.path}/events?after={self._arranged_at}&limit=100")["results"]
        return [event for event in events if event["type"] == type]

    def arrange(self, *hands, top_card="red-5", turn=0, draw_pile="yellow-1 yellow-2 yellow-3 yellow-4"):
        """Writes a position into the service's database. Each hand is its cards, with spaces between."""
        position = {
            "hands": [hand.split() for hand in hands],
            "top_card": top_card,
            "turn": turn,
            "draw_pile": draw_pile.split(),
        }

        def deal(state):
            record = {"format": 1, "rules": state.rules.to_json(), "position": position, "moves": []}
            return parse_record(record).start.state._replace(seed=state.seed)

        return self._change_state(deal)

    def replace_with_stand_in(self, seat):
        def replace(state):
            seats = (*state.seats[:seat], SeatStatus.STAND_IN, *state.seats[seat + 1 :])
            return state._replace(seats=seats, departures=(seat,))

        return self._change_state(replace)

    def _change_state(self, change):
        key = uuid.UUID(self.id).hex
        with writing_to(self.players[0].service) as database:
            query = "SELECT state, version FROM play_game WHERE id = ?"
            stored, self._arranged_at = database.execute(query, [key]).fetchone()
            state = change(decode_state(json.loads(stored)))
            update = "UPDATE play_game SET state = ?, turn_seat = ? WHERE id = ?"
            database.execute(update, [json.dumps(encode_state(state)), state.turn, key])
        return self
