import pytest

from tests.support.games import start_game


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_bot_catches_a_missed_call_and_takes_its_turn_within_the_request(ana, level):
    table = start_game(ana, bots=[level]).arrange(["red-1", "red-2"], ["green-3", "green-4"], turn=0)
    version = table.view()["version"]

    view = table.play(0, "red-1")

    assert "uno_caught" in [event["type"] for event in table.events(after=version)]
    assert (view["turn"]["seat"], view["seats"][0]["cards"]) == (0, 3)
    assert (view["seats"][1]["player"]["kind"], view["seats"][1]["bot_level"]) == ("bot", level)


def test_bots_do_not_play_on_when_the_last_person_leaves(ana):
    table = start_game(ana, bots=["easy", "easy"])

    view = table.move(0, "resign")

    assert (view["status"], view["winners"], view["turn"]) == ("abandoned", [], None)
    assert table.row().wake_at is None
