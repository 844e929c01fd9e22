from datetime import timedelta

from games.lobbies import tasks
from games.lobbies.models import Lobby
from tests.support.api import ok, refused


def status(player, lobby):
    return ok(player.get(f"/lobbies/{lobby['id']}"))["status"]


def test_a_slow_lobby_closes_after_a_week_without_change(clock, open_lobby, ana, ben):
    lobby = open_lobby()
    clock.shift(timedelta(days=6))
    ok(ben.post("/lobbies/join", {"invite_code": lobby["invite_code"]}))

    clock.shift(timedelta(days=6))
    tasks.close_idle_lobbies()
    assert status(ana, lobby) == "open"

    clock.shift(timedelta(days=1))
    tasks.close_idle_lobbies()
    assert Lobby.objects.get().status == "closed"


def test_a_fast_lobby_closes_after_half_an_hour_even_with_no_worker(clock, open_lobby, ana, ben, cleo):
    lobby = open_lobby(clock={"turn_seconds": 3599}, visibility="public")
    clock.shift(timedelta(minutes=29))
    ok(ben.post(f"/lobbies/{lobby['id']}/join"))

    clock.shift(timedelta(minutes=1))

    assert status(ana, lobby) == "closed"
    assert ok(cleo.get("/lobbies"))["results"] == []
    refused(cleo.post(f"/lobbies/{lobby['id']}/join"), 409, "lobby_closed")
    refused(ana.post(f"/lobbies/{lobby['id']}/start"), 409, "lobby_closed")


def test_a_lobby_made_fast_gets_half_an_hour_from_then(clock, open_lobby, ana):
    lobby = open_lobby()
    clock.shift(timedelta(days=1))

    changed = ok(ana.patch(f"/lobbies/{lobby['id']}", {"clock": {"turn_seconds": 30}}))

    assert changed["expires_at"] == "2030-01-08T12:30:00Z"


def test_dead_lobbies_are_pruned_and_their_games_stay(clock, open_lobby, ana, ben):
    open_lobby()
    running, ended = open_lobby(ben, max_players=2), open_lobby(ben, max_players=2)
    ok(ana.post(f"/games/{ended['game_id']}/moves", {"type": "resign"}))
    clock.shift(timedelta(days=7))
    tasks.close_idle_lobbies()

    clock.shift(timedelta(days=31))
    tasks.prune_dead_lobbies()

    assert [str(lobby.id) for lobby in Lobby.objects.all()] == [running["id"]]
    assert ok(ana.get(f"/games/{ended['game_id']}"))["status"] == "finished"
