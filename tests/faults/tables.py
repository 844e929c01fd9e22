"""Tables of two players, each with a habit, which play one game after another until told to stop."""

import random
import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from functools import partial

from tests.faults.clients import Player, SentMove, WrongAnswer

SHORT_CLOCK = {"turn_seconds": 5, "max_strikes": 10}


class Table(threading.Thread):
    """Plays on a slow clock, as fast as `pause` lets it."""

    bots = ()
    clock = {}

    def __init__(self, name, cluster, ledger, inboxes, *, seed, pause):
        super().__init__(name=name, daemon=True)
        self.ledger, self.inboxes, self.pause = ledger, inboxes, pause
        self.chance = random.Random(f"{seed} {name}")
        self.players = [Player(f"{name}_{side}", cluster, ledger) for side in ("north", "south")]
        self.stopping = threading.Event()
        self.deal()

    def run(self):
        while not self.stopping.wait(self.chance.uniform(0, 2 * self.pause)):
            try:
                self._take_a_step()
            except Exception as error:
                reason = str(error) if isinstance(error, WrongAnswer) else f"A client failed: {error!r}"
                self.ledger.wrong_answers.append(reason)
                self.game_id = None

    def _take_a_step(self):
        view = self.game_id and self.view(self.turn)
        if not view or view["status"] != "active":
            self.deal()
        elif view["turn"]["seat"] == self.turn:
            self.act(view)
        elif view["turn"]["seat"] < len(self.players):
            self.turn = view["turn"]["seat"]

    def deal(self):
        host, guest = self.players
        preset = self.chance.choice(["classic", "online", "party"])
        settings = {"max_players": 2 + len(self.bots), "preset": preset, "clock": self.clock}
        lobby = host.ask("POST", "/lobbies", settings)
        lobby = guest.ask("POST", "/lobbies/join", {"invite_code": lobby["invite_code"]})
        for level in self.bots:
            lobby = host.ask("POST", f"/lobbies/{lobby['id']}/bots", {"level": level})
        self.game_id, self.turn = lobby["game_id"], 0

    def view(self, seat):
        return self.players[seat].ask("GET", f"/games/{self.game_id}")

    def act(self, view):
        self.send(view, self.choose(view))

    def choose(self, view):
        moves = view["you"]["legal_moves"]
        return self.chance.choice([move for move in moves if move["type"] == "play"] or moves)

    def send(self, view, move, *, copies=1):
        """Half of all moves name no version, so that only their key keeps them from being made twice."""
        seat, key = view["you"]["seat"], uuid.uuid4().hex
        is_pinned = self.chance.random() < 0.5
        body = {**move, "version": view["version"]} if is_pinned else move
        post = partial(self.players[seat].call, "POST", f"/games/{self.game_id}/moves", body, key=key)
        answers = at_once(*[post] * copies) if copies > 1 else [post()]
        if accepted := [answer.json() for answer in answers if answer.is_success]:
            self.ledger.acknowledged.append(SentMove(self.game_id, seat, move))
            if (turn := accepted[0]["turn"]) and turn["seat"] < len(self.players):
                self.turn = turn["seat"]
        elif not is_pinned and key in self.ledger.retried_keys:
            self.ledger.in_doubt.append(SentMove(self.game_id, seat, move))

    def give_orders(self, seat, **orders):
        self.players[seat].call("PUT", f"/games/{self.game_id}/orders", orders)


class RacingTable(Table):
    """Sends a move twice, or against another move, or against a change of orders, to both servers at once."""

    def act(self, view):
        move = partial(self.send, view, self.choose(view))
        match self.chance.choice(["copy", "other move", "orders"]):
            case "copy":
                move(copies=2)
            case "other move":
                at_once(move, partial(self.send, view, self.choose(view)))
            case "orders":
                at_once(move, partial(self.give_orders, 1 - self.turn))


class AutomaticTable(Table):
    """Bots and standing orders make most of the moves."""

    bots = ("easy", "normal", "hard")

    def deal(self):
        super().deal()
        self.give_orders(0, draw_when_stuck=True, play_drawn=True, play_only_card=True)


class NotifiedTable(Table):
    """Moves only when a webhook says so. One lost notice stops its game for good, where the audit sees it."""

    def deal(self):
        super().deal()
        self.answered = {}

    def act(self, view):
        seat = self.turn
        notice = self.inboxes.latest("your_turn", self.players[seat].id, self.game_id)
        if notice == self.answered.get(seat):
            self.stopping.wait(0.3)
            return
        self.answered[seat] = notice
        while view["turn"] and view["turn"]["seat"] == seat:
            super().act(view)
            view = self.view(seat)


class IdleTable(Table):
    """Misses every deadline."""

    clock = SHORT_CLOCK

    def act(self, view):
        self.stopping.wait(2)


class DesertedTable(IdleTable):
    """Misses deadlines until stand-ins take over and the game is abandoned."""

    bots = ("easy",)
    clock = {**SHORT_CLOCK, "max_strikes": 2}


class LateTable(Table):
    """Moves at about the moment when a worker comes to apply the timeout."""

    clock = SHORT_CLOCK

    def act(self, view):
        deadline = datetime.fromisoformat(view["turn"]["deadline"]).timestamp()
        if not self.stopping.wait(deadline - time.time() + self.chance.uniform(0, 0.7)):
            super().act(view)


def at_once(*calls):
    with ThreadPoolExecutor(len(calls)) as threads:
        return [future.result() for future in [threads.submit(call) for call in calls]]
