from datetime import timedelta
from functools import partial

import pytest
from django.utils import timezone

from accounts.models import Account
from games.engine import PRESETS
from games.matchmaking.models import Ticket
from games.matchmaking.privacy import cancel_tickets, erase_matchmaking, export_matchmaking
from games.matchmaking.tasks import match_waiting_tickets, prune_tickets_and_invitations
from games.play.models import Game, Seat
from games.ratings.tasks import rate_finished_games
from tests.games.matchmaking.support import inbox_texts, notices
from tests.support.api import new_player, ok, race, refused
from tests.support.games import all_pages


def ask(player, key=None, **wish):
    return ok(player.post("/quick-match", wish, key=key), 201)


def fetch(player, ticket):
    return ok(player.get(f"/quick-match/{ticket['id']}"))


def test_the_game_starts_in_the_request_that_fills_it(ana, ben, cleo):
    wish = {"preset": "Online", "players": 3, "pace": "live"}
    first = ask(ana, key="k", **wish)
    assert (first["status"], first["game_id"], ask(ben, **wish)["status"]) == ("waiting", None, "waiting")
    game_id = ask(cleo, **wish)["game_id"]
    assert fetch(ana, first) == ask(ana, key="k", **wish)
    assert (fetch(ana, first)["status"], fetch(ana, first)["game_id"]) == ("matched", game_id)
    game = ok(ana.get(f"/games/{game_id}"))
    assert {seat["player"]["username"] for seat in game["seats"]} == {"ana", "ben", "cleo"}
    assert (game["rules"], game["clock"]) == (PRESETS["online"].to_json(), first["clock"])
    assert len(notices(ana, "game_started")) == 1


@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_seats_the_largest_table(db, preset):
    tickets = [ask(new_player(), preset=preset, players=10) for _ in range(10)]
    assert Seat.objects.filter(game=tickets[-1]["game_id"]).count() == 10


@pytest.mark.parametrize("wish", [{"preset": "party"}, {"players": 3}, {"pace": "brisk"}])
def test_different_wishes_do_not_meet(ana, ben, wish):
    ask(ana)
    assert ask(ben, **wish)["status"] == "waiting"


@pytest.mark.parametrize("wish", [{"preset": "x"}, {"players": 1}, {"players": 11}, {"pace": 30}, {"x": 1}])
def test_a_malformed_wish_is_refused(ana, wish):
    refused(ana.post("/quick-match", wish), 400)


@pytest.mark.parametrize(("kind", "rated_players"), [("person", 2), ("guest", 0)])
def test_a_match_is_rated_only_between_registered_players(ana, kind, rated_players):
    ask(new_player(kind=kind))
    ok(ana.post(f"/games/{ask(ana)['game_id']}/moves", {"type": "resign"}))
    rate_finished_games()
    assert len(all_pages(ana, "/leaderboard")) == rated_players


def test_nobody_is_matched_with_themselves_or_holds_many_tickets(ana):
    assert ask(ana) == ask(ana)
    for players in range(3, 7):
        ask(ana, players=players)
    refused(ana.post("/quick-match", {"players": 7}), 409, "too_many_tickets")
    match_waiting_tickets()
    assert not Game.objects.exists()


@pytest.mark.parametrize("blocker_asks_first", [True, False])
def test_a_block_keeps_two_apart_and_the_longest_wait_is_served(clock, ana, ben, cleo, blocker_asks_first):
    ok(ana.put("/me/blocks/ben"), 204)
    first, second = (ana, ben) if blocker_asks_first else (ben, ana)
    early = ask(first)
    clock.shift(1)
    late = ask(second)
    game_id = ask(cleo)["game_id"]
    assert game_id
    assert (fetch(first, early)["game_id"], fetch(second, late)["status"]) == (game_id, "waiting")


def test_a_tick_matches_those_whom_no_request_could(ana, ben):
    ok(ana.put("/me/blocks/ben"), 204)
    ticket, _ = ask(ana), ask(ben)
    ok(ana.delete("/me/blocks/ben"), 204)
    match_waiting_tickets()
    assert fetch(ana, ticket)["status"] == "matched"


@pytest.mark.parametrize("sanction", ["banned_at", "suspended_until"])
def test_a_sanctioned_player_is_passed_over(ana, ben, cleo, sanction):
    ask(ana)
    Account.objects.filter(id=ana.account.id).update(**{sanction: timezone.now() + timedelta(hours=1)})
    assert ask(ben)["status"] == "waiting"
    assert ask(cleo)["status"] == "matched"
    assert not ana.account.seats.exists()


def test_a_ticket_is_cancelled_by_its_owner_until_it_is_matched(ana, ben):
    ticket = ask(ana)
    path = f"/quick-match/{ticket['id']}"
    refused(ben.get(path), 404)
    refused(ben.delete(path), 404)
    for _ in range(2):
        ok(ana.delete(path), 204)
    assert (fetch(ana, ticket)["status"], ask(ben)["status"]) == ("cancelled", "waiting")
    refused(ana.delete(f"/quick-match/{ask(ana)['id']}"), 409, "already_matched")


def test_all_tickets_are_cancelled_at_once(ana):
    ask(ana)
    ask(ana, pace="live")
    ok(ana.delete("/quick-match"), 204)
    assert [ticket["status"] for ticket in all_pages(ana, "/quick-match")] == ["cancelled"] * 2


def test_a_fast_ticket_expires_soon_and_its_owner_is_told(clock, ana, ben):
    fast, slow = ask(ana, pace="live"), ask(ana)
    clock.shift(5 * 60)
    assert (fetch(ana, fast)["status"], ask(ben, pace="live")["status"]) == ("expired", "waiting")
    match_waiting_tickets()
    assert inbox_texts(ana) == ["No quick match was found in time. You can ask again."]
    assert fetch(ana, slow)["status"] == "waiting"


def test_asking_again_before_the_tick_replaces_an_expired_ticket(clock, ana):
    old = ask(ana, pace="live")
    clock.shift(5 * 60)
    new = ask(ana, pace="live")
    assert (new["id"] != old["id"], new["status"]) == (True, "waiting")


def test_old_tickets_are_pruned_and_their_games_stay(clock, ana, ben):
    ask(ana)
    ask(ben)
    clock.shift(34 * 24 * 3600)
    ask(ana)
    prune_tickets_and_invitations()
    assert (Ticket.objects.get().status, Game.objects.count()) == ("waiting", 1)


def test_tickets_are_cancelled_exported_and_erased(ana):
    ask(ana)
    cancel_tickets(account=ana.account)
    assert [ticket["status"] for ticket in export_matchmaking(ana.account)["tickets"]] == ["cancelled"]
    erase_matchmaking(ana.account)
    assert not Ticket.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_a_crowd_that_asks_at_once_is_seated_once_each():
    players = [new_player() for _ in range(8)]
    race(*(lambda player=player: ask(player) for player in players), match_waiting_tickets)
    match_waiting_tickets()
    assert sorted(Seat.objects.values_list("account", flat=True)) == sorted(p.account.id for p in players)


@pytest.mark.django_db(transaction=True)
def test_a_cancellation_that_races_a_match_has_one_outcome():
    for pace in ("live", "brisk", "daily", "relaxed"):
        waiter, joiner = new_player(), new_player()
        path = f"/quick-match/{ask(waiter, pace=pace)['id']}"
        cancelled, _ = race(partial(waiter.delete, path), partial(ask, joiner, pace=pace))
        assert (cancelled.status_code, waiter.account.seats.count()) in ((204, 0), (409, 1))
