"""The main job, through bin/run, in both modes."""

import json
import sqlite3
from contextlib import closing

import psycopg
import pytest

from tests.live.players import PASSWORD, read_metrics, sign_up, start_game, take_turn
from tests.support.api import ok
from tests.support.servers import wait_until

pytestmark = pytest.mark.live


def stored_version(service, path):
    """Read from the database, so that no request can be what moves the game on."""
    url = service.env.get("DATABASE_URL")
    file = f"{service.env['LASTCARD_DATA_DIR']}/lastcard.sqlite3"
    with closing(psycopg.connect(url) if url else sqlite3.connect(file)) as database:
        game_id = path.removeprefix("/games/").replace("-", "")
        return database.execute(f"SELECT version FROM play_game WHERE id = '{game_id}'").fetchone()[0]


def test_four_people_meet_by_invite_code_and_play_to_a_winner(service):
    path, players = start_game(service, size=4)

    while (view := take_turn(path, players))["status"] == "active":
        pass

    assert view["status"] == "finished"
    assert [seat["cards"] for seat in view["seats"]].count(0) == 1
    assert len(view["winners"]) == 1
    assert all(ok(player.get(path))["winners"] == view["winners"] for player in players)


def test_the_worker_penalises_a_missed_deadline_with_no_client_connected(service):
    path, players = start_game(service, clock={"turn_seconds": 5})
    before = ok(players[0].get(path))
    late = before["turn"]["seat"]
    for player in players:
        player.close()

    wait_until(lambda: stored_version(service, path) > before["version"], what="the timeout")

    with service.client() as returning:
        after = ok(returning.get(path, headers=players[0].headers))
    assert after["seats"][late]["strikes"] >= 1
    assert after["seats"][late]["cards"] > before["seats"][late]["cards"]


def test_mail_is_printed_when_there_is_no_mail_server(service):
    sign_up(service, email="ana@example.org")

    assert wait_until(lambda: "To: ana@example.org" in service.output, what="the e-mail")


def test_any_web_process_reports_the_requests_of_all(service):
    for _ in range(20):
        service.get("/readyz")

    for _ in range(5):
        counts = [
            sample.value
            for sample in read_metrics(service)
            if sample.name == "lastcard_request_seconds_count" and sample.labels["route"] == "/readyz"
        ]
        assert counts == [20]


def test_the_log_holds_no_error_and_no_secret(service):
    player = sign_up(service)
    code = ok(player.post("/lobbies"), 201)["invite_code"]
    ok(player.get(f"/invites/{code}"))

    lines = [json.loads(line) for line in service.output.splitlines() if line.startswith("{")]
    assert {line["level"] for line in lines} == {"info"}
    for secret in (PASSWORD, code, player.headers["Authorization"].split()[1]):
        assert secret not in service.output
