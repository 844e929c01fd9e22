import asyncio
import json
import socket

import pytest
from django.db import connection

from operations import watchdog
from tests.support.loops import run_async

SCOPE = {
    "method": "GET",
    "query_string": b"",
    "http_version": "1.1",
    "scheme": "http",
    "headers": [(b"origin", b"https://client.example")],
}


class Site:
    """A watched application, which answers once it is let."""

    def __init__(self, *, is_silent):
        self.is_silent, self.probes, self.requests = is_silent, 0, 0
        self.may_answer = asyncio.Event()
        self.watchdog = watchdog.Watchdog(self._application, is_silent=self._probe)
        self._watch = asyncio.create_task(self.watchdog.keep_watch())

    async def ask(self, path="/api/v1/me"):
        sent = []

        async def send(message):
            sent.append(message)

        await self.watchdog({**SCOPE, "path": path}, None, send)
        return sent

    async def _application(self, scope, receive, send):
        self.requests += 1
        await self.may_answer.wait()
        await send({"status": 200})

    def _probe(self):
        self.probes += 1
        return self.is_silent


@pytest.fixture(autouse=True)
def _quick_looks(monkeypatch):
    monkeypatch.setattr(watchdog, "SECONDS_BETWEEN_LOOKS", 0.001)


def test_while_the_database_is_silent_waiting_and_new_requests_get_a_503():
    async def scenario():
        site = Site(is_silent=True)
        for start, body in [*await asyncio.gather(site.ask(), site.ask()), await site.ask()]:
            assert (start["status"], dict(start["headers"])[b"retry-after"]) == (503, b"1")
            assert dict(start["headers"])[b"access-control-allow-origin"] == b"*"
            assert json.loads(body["body"])["code"] == "unavailable"
        assert site.requests == 2

        site.is_silent = False
        site.may_answer.set()
        while await site.ask() != [{"status": 200}]:
            await asyncio.sleep(0.001)

    run_async(scenario())


def test_the_process_counts_as_alive_while_the_database_is_silent():
    async def scenario():
        site = Site(is_silent=True)
        assert [(await site.ask(path))[0]["status"] for path in ("/healthz", "/readyz")] == [200, 503]

    run_async(scenario())


def test_a_slow_request_is_left_alone_while_the_database_answers():
    async def scenario():
        site = Site(is_silent=False)
        request = asyncio.create_task(site.ask())
        while site.probes < 3:
            await asyncio.sleep(0.001)
        site.may_answer.set()
        assert await request == [{"status": 200}]

    run_async(scenario())


@pytest.mark.postgres
@pytest.mark.parametrize("accepts_connections", [True, False])
def test_a_server_is_silent_only_if_it_neither_answers_nor_refuses(db, monkeypatch, accepts_connections):
    with socket.socket() as server:
        server.bind(("127.0.0.1", 0))
        if accepts_connections:
            server.listen()
        monkeypatch.setitem(connection.settings_dict, "HOST", "127.0.0.1")
        monkeypatch.setitem(connection.settings_dict, "PORT", server.getsockname()[1])
        assert watchdog.database_is_silent() is accepts_connections
