from datetime import timedelta

import pytest

from moderation.models import AuditEntry
from tests.moderation.helpers import id_of, sanction, told
from tests.support.api import new_player, ok, refused
from tests.support.games import start_game


def standing(moderator, player):
    return ok(moderator.get(f"/moderation/players/{id_of(player)}"))


def test_a_warning_is_told_logged_and_can_be_withdrawn(mod, ben):
    entry = ok(sanction(mod, ben, "warn"))
    assert (entry["action"], entry["moderator_id"], entry["player_id"]) == ("warn", id_of(mod), id_of(ben))
    assert told(ben) == ["A moderator has warned you. Reason: Rude to others."]
    assert id_of(mod) not in ben.get("/notices").text
    assert standing(mod, ben)["warnings"] == 1
    ok(sanction(mod, ben, "lift", sanction="warning"))
    assert standing(mod, ben)["warnings"] == 0


def test_a_mute_stops_chat_but_not_play_until_it_runs_out(clock, table, mod, ana):
    ok(sanction(mod, ana, "mute", seconds=3600))
    assert "until 2030-01-07 13:00 UTC" in told(ana)[0]
    refused(ana.post(f"{table.path}/chat", {"text": "hi"}), 403, "account_muted")
    table.play(0, "red-1")
    clock.shift(3600)
    ok(ana.post(f"{table.path}/chat", {"text": "hi"}), 201)


def test_a_rename_tells_the_new_name_and_can_be_undone(mod):
    player = new_player("Grumpy", display_name="Very Grumpy")
    ok(sanction(mod, player, "rename"))
    me = ok(player.get("/me"))
    assert me["username"].startswith("player-")
    assert me["display_name"] == ""
    assert me["username"] in told(player)[0]
    ok(sanction(mod, player, "lift", sanction="rename"))
    me = ok(player.get("/me"))
    assert (me["username"], me["display_name"]) == ("Grumpy", "Very Grumpy")


def test_a_refused_rename_leaves_nothing_behind(mod, ana, ben):
    refused(sanction(mod, ben, "rename", username="ANA"), 409, "username_taken")
    refused(sanction(mod, ben, "rename", username="a b"), 400)
    assert standing(mod, ben)["liftable"] == told(ben) == []
    assert not AuditEntry.objects.exists()


def test_a_name_that_was_taken_meanwhile_is_not_given_back(mod, ben):
    ok(sanction(mod, ben, "rename", username="benny"))
    new_player("ben")
    refused(sanction(mod, ben, "lift", sanction="rename"), 409, "username_taken")


def test_a_suspension_holds_at_once_and_a_bot_stands_in(clock, table, mod, ana):
    ok(sanction(mod, ana, "suspend", seconds=3600))
    refused(ana.get("/games"), 403, "account_suspended")
    view = table.view(1)
    assert (view["seats"][0]["status"], view["turn"]["seat"]) == ("stand_in", 1)
    clock.shift(timedelta(hours=1))
    ok(ana.get("/games"))


def test_a_ban_holds_at_once_and_the_others_play_on(table, mod, ana, ben):
    lobby = ok(ana.post("/lobbies"), 201)
    ok(ben.post("/lobbies/join", {"invite_code": lobby["invite_code"]}))
    ok(sanction(mod, ana, "ban"))
    refused(ana.get("/games"), 403, "account_banned")
    assert "banned" in told(ana)[0]
    assert table.play(1, "red-2")["seats"][0]["status"] == "left"
    assert ok(ben.get(f"/lobbies/{lobby['id']}"))["host"]["username"] == "ben"
    refused(sanction(mod, ana, "ban"), 409, "already_banned")


@pytest.mark.parametrize(
    ("verb", "body", "name"),
    [("mute", {"seconds": 60}, "mute"), ("suspend", {"seconds": 60}, "suspension"), ("ban", {}, "ban")],
)
def test_a_sanction_is_lifted_once(mod, ben, verb, body, name):
    ok(sanction(mod, ben, verb, **body))
    assert standing(mod, ben)["liftable"] == [name]
    assert ok(sanction(mod, ben, "lift", sanction=name))["action"] == f"lift_{name}"
    assert not any(ok(ben.get("/me"))["sanctions"].values())
    assert len(told(ben)) == 2
    refused(sanction(mod, ben, "lift", sanction=name), 409, "not_sanctioned")


@pytest.mark.parametrize(("verb", "body"), [("ban", {}), ("suspend", {"seconds": 60})])
def test_a_moderator_cannot_win_by_shutting_an_opponent_out(mod, ana, ben, verb, body):
    table = start_game(mod, ana, ben)
    refused(sanction(mod, ana, verb, **body), 403, "own_game")
    assert table.view(1)["seats"][1]["status"] == "playing"
    table.move(0, "resign")
    ok(sanction(mod, ana, verb, **body))


def test_a_ban_cancels_the_search_for_a_match(mod, ben):
    ok(ben.post("/quick-match", {"players": 2}), 201)
    ok(sanction(mod, ben, "ban"))
    assert ben.account.tickets.get().status == "cancelled"


def test_a_deleted_account_cannot_be_sanctioned(mod, ben):
    ok(ben.delete("/me"), 204)
    refused(sanction(mod, ben, "rename"), 409, "account_deleted")


@pytest.mark.parametrize("seconds", [0, -1, 10**12, "60", None])
def test_a_time_out_of_range_is_refused(mod, ben, seconds):
    refused(sanction(mod, ben, "mute", seconds=seconds), 400)


def test_a_repeat_with_a_key_warns_once(mod, ben):
    path = f"/moderation/players/{id_of(ben)}/warn"
    first, again = (ok(mod.post(path, {"reason": "Rude."}, key="k")) for _ in range(2))
    assert first == again
    assert standing(mod, ben)["warnings"] == 1


def call_self(player, name):
    return player.patch("/me", {"display_name": name})


def test_a_renamed_player_waits_30_days_for_a_display_name_and_cannot_take_the_old_ones(clock, mod):
    player = new_player("Grumpy", display_name="Very Grumpy")
    ok(sanction(mod, player, "rename"))
    clock.shift(timedelta(days=30, seconds=-1))
    refused(call_self(player, "Grumpy 2"), 403, "account_renamed")
    clock.shift(1)
    for name in ("Grumpy", "véry-GRUMPY"):
        refused(call_self(player, name), 400, "name_not_allowed")
    assert ok(call_self(player, "Sunny"))["display_name"] == "Sunny"


def test_lifting_a_second_rename_goes_back_to_the_first_name(mod, ben):
    ok(sanction(mod, ben, "rename", username="benny"))
    assert ok(sanction(mod, ben, "rename", reason="benny is no better"))["reason"] == "[name] is no better"
    ok(sanction(mod, ben, "lift", sanction="rename"))
    assert ok(call_self(ben, "Ben"))["username"] == "ben"


def test_a_muted_player_can_keep_or_clear_a_display_name_but_take_no_new_one(clock, mod):
    player = new_player(display_name="Sunny")
    ok(sanction(mod, player, "mute", seconds=60))
    refused(call_self(player, "Read this"), 403, "account_muted")
    assert [ok(call_self(player, name))["display_name"] for name in ("Sunny", None)] == ["Sunny", ""]
    clock.shift(60)
    ok(call_self(player, "Read this"))
