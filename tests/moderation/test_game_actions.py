from datetime import datetime, timedelta

from games.ratings.tasks import rate_finished_games
from moderation.models import AuditEntry
from tests.games.ratings.support import finish_game, profile
from tests.moderation.helpers import act, id_of, say, told
from tests.support.api import ok, refused
from tests.support.games import start_game


def test_a_removed_player_is_told_and_the_game_goes_on(table, mod, ana):
    ok(act(mod, f"{table.path}/remove-player", player_id=id_of(ana)))
    assert "removed you" in told(ana)[0]
    assert table.play(1, "red-2")["seats"][0]["status"] == "left"
    refused(act(mod, f"{table.path}/remove-player", player_id=id_of(ana)), 409, "not_in_game")


def test_an_extension_moves_the_deadline_and_is_told_to_all(table, mod):
    before = datetime.fromisoformat(table.view()["turn"]["deadline"])
    ok(act(mod, f"{table.path}/extend-deadline", seconds=3600))
    assert datetime.fromisoformat(table.view()["turn"]["deadline"]) - before == timedelta(hours=1)
    assert all("extended" in told(player)[0] for player in table.players)


def test_a_game_is_annulled_once(table, mod):
    ok(act(mod, f"{table.path}/annul"))
    assert table.view()["status"] == "annulled"
    assert all("annulled" in told(player)[0] for player in table.players)
    refused(act(mod, f"{table.path}/annul"), 409, "game_annulled")


def test_annulling_takes_back_the_rating_changes(mod, ana, ben):
    before = profile(ana)
    table = finish_game(ana, ben)
    rate_finished_games()
    assert profile(ana)["rating"] != before["rating"]
    ok(act(mod, f"{table.path}/annul"))
    assert profile(ana) == before


def test_a_message_is_removed_once(table, mod, ana, ben):
    path = f"/messages/{say(ben, table, 'go away')}/remove"
    assert "go away" in mod.get(f"/moderation{table.path}/chat").text
    ok(act(mod, path))
    assert "go away" not in ana.get(f"{table.path}/chat").text
    assert "removed a message" in told(ben)[0]
    refused(act(mod, path), 409, "message_removed")


def test_a_private_game_is_inspected_without_its_hands(table, mod):
    answer = mod.get(f"/moderation{table.path}")
    assert ok(answer)["you"] is None
    assert "blue-9" not in answer.text
    assert not AuditEntry.objects.exists()


def test_a_look_shows_the_hands_alone_and_is_logged(table, mod, ana):
    look = ok(act(mod, f"{table.path}/hands"))
    assert set(look) == {"version", "hands", "audit_entry"}
    assert look["hands"] == [table.view(seat)["you"]["hand"] for seat in range(3)]
    assert (look["audit_entry"]["action"], look["audit_entry"]["game_id"]) == ("look_at_hands", table.id)
    assert told(ana) == []


def test_a_repeated_key_is_no_way_to_look_unlogged(table, mod):
    for _ in range(2):
        ok(mod.post(f"/moderation{table.path}/hands", {"reason": "Collusion?"}, key="k"))
    assert AuditEntry.objects.count() == 2


def test_nobody_acts_on_or_looks_into_a_game_they_sit_in(boss, ana, ben):
    table = start_game(boss, ana, ben)
    message_id = say(ana, table, "hello")
    table.move(0, "resign")
    for answer in (
        boss.get(f"/moderation{table.path}"),
        boss.get(f"/moderation{table.path}/chat"),
        act(boss, f"{table.path}/hands"),
        act(boss, f"{table.path}/annul"),
        act(boss, f"{table.path}/extend-deadline", seconds=60),
        act(boss, f"{table.path}/remove-player", player_id=id_of(ana)),
        act(boss, f"/messages/{message_id}/remove"),
    ):
        refused(answer, 403, "own_game")


def test_a_player_whom_a_moderator_removed_reads_the_chat_but_cannot_write(table, mod, ana, ben):
    ok(act(mod, f"{table.path}/remove-player", player_id=id_of(ben)))
    refused(ben.post(f"{table.path}/chat", {"text": "and another thing"}), 403, "removed_from_game")
    ok(ben.get(f"{table.path}/chat"))
    ok(ana.post(f"{table.path}/chat", {"text": "at last"}), 201)
    ok(ben.post(f"{start_game(ana, ben).path}/chat", {"text": "sorry"}), 201)
