"""Clients that retry as the docs tell them to, and a ledger of what they were told."""

import itertools
import threading
import time
import uuid
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

import httpx

from tests.faults.cluster import PATIENCE_SECONDS


class SentMove(NamedTuple):
    game_id: str
    seat: int
    move: dict


@dataclass
class Ledger:
    """All that was seen from outside. Threads only append to it."""

    acknowledged: list[SentMove] = field(default_factory=list)
    # Refused in the end, after an attempt that got no verdict and may yet have been applied.
    in_doubt: list[SentMove] = field(default_factory=list)
    retried_keys: list[str] = field(default_factory=list)
    replayed_keys: list[str] = field(default_factory=list)
    wrong_answers: list[str] = field(default_factory=list)
    outages: list[tuple[datetime, datetime]] = field(default_factory=list)


class WrongAnswer(Exception):
    pass


def is_proper_503(answer):
    return (
        answer.status_code == 503
        and answer.headers["Content-Type"] == "application/problem+json"
        and answer.headers.get("Retry-After", "").isdecimal()
        and answer.json()["code"] == "unavailable"
    )


class Player:
    """A guest with a webhook, whose calls go to the web servers in turn."""

    def __init__(self, name, cluster, ledger):
        self._ledger = ledger
        self._clients = [web.client(timeout=PATIENCE_SECONDS) for web in cluster.webs]
        self._next_client = itertools.cycle(self._clients)
        signed_up = self.ask("POST", "/guests", {"username": name})
        self.id, self.token = signed_up["account"]["id"], signed_up["token"]
        for client in self._clients:
            client.headers["Authorization"] = f"Bearer {self.token}"
        self.ask("POST", "/webhooks", {"url": cluster.webhook_url})

    def close(self):
        for client in self._clients:
            client.close()

    def ask(self, method, path, body=None):
        answer = self.call(method, path, body)
        if not answer.is_success:
            raise WrongAnswer(f"{method} {path} was answered {answer.status_code}: {answer.text}")
        return answer.json()

    def call(self, method, path, body=None, *, key=None):
        """Repeats a request, with the same key, until there is a verdict: a success or a 409."""
        key = key or uuid.uuid4().hex
        give_up_at = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < give_up_at:
            try:
                answer = next(self._next_client).request(
                    method, path, json=body, headers={"Idempotency-Key": key}
                )
            except httpx.TransportError:
                answer = None
            if answer is None or is_proper_503(answer):
                self._ledger.retried_keys.append(key)
                time.sleep(0.2)
                continue
            if not answer.is_success and answer.status_code != 409:
                raise WrongAnswer(f"{method} {path} was answered {answer.status_code}: {answer.text}")
            if "Idempotent-Replayed" in answer.headers:
                self._ledger.replayed_keys.append(key)
            return answer
        raise WrongAnswer(f"{method} {path} got no verdict in {PATIENCE_SECONDS} s.")


class Inboxes:
    """What the webhooks have brought."""

    def __init__(self, receiver):
        self._requests, self._read = receiver.requests, 0
        self._times = defaultdict(set)
        self._lock = threading.Lock()

    def __len__(self):
        return len(self._requests)

    def latest(self, kind, account_id, game_id):
        """When the newest such notice that has arrived was made, or None."""
        with self._lock:
            for request in self._requests[self._read :]:
                notice = request.json()["data"]
                made_at = datetime.fromisoformat(notice["created_at"])
                self._times[notice["kind"], notice["account_id"], notice["game_id"]].add(made_at)
                self._read += 1
            return max(self._times[kind, account_id, game_id], default=None)
