from notifications.models import Notice
from tests.support.api import ok
from tests.support.games import run_workers, start_game


def kinds(player):
    return set(Notice.objects.filter(account=player.account).values_list("kind", flat=True))


def inbox(player):
    return {notice["kind"]: notice for notice in ok(player.get("/notices"))["results"]}


def test_everyone_hears_of_the_start_and_the_starter_of_their_turn(ana, ben):
    table = start_game(ana, ben)
    starter = table.view()["turn"]["seat"]

    assert kinds(table.players[starter]) == {"game_started", "your_turn"}
    assert kinds(table.players[1 - starter]) == {"game_started"}


def test_a_player_is_reminded_once_when_a_quarter_of_the_time_is_left(arranged, ana, clock):
    table = arranged(clock={"turn_seconds": 400})
    clock.shift(299)
    run_workers()
    assert "time_low" not in kinds(ana)

    clock.shift(1)
    run_workers()

    assert inbox(ana)["time_low"]["game_id"] == table.id
    assert (table.view()["version"], table.row().wake_at) == (1, table.row().deadline)


def test_a_turn_that_was_taken_no_longer_nags(table, ben):
    table.move(0, "draw")
    assert inbox(ben)["your_turn"]["text"] == "It is your turn."
    assert inbox(ben)["your_turn"]["caption"] == "Against ana, cleo."

    table.move(1, "draw")

    assert "your_turn" not in {notice["kind"] for notice in ok(ben.get("/notices?unread=true"))["results"]}


def test_a_player_hears_of_a_penalty_and_of_being_replaced(arranged, ana, clock):
    arranged(clock={"turn_seconds": 10, "max_strikes": 1})
    clock.shift(10)
    run_workers()

    assert "strike 1 of 1" in inbox(ana)["penalised"]["text"]
    assert "standing in" in inbox(ana)["replaced"]["text"]


def test_everyone_hears_how_the_game_ended(arranged, ana, cleo):
    arranged(["red-1"]).play(0, "red-1")

    assert inbox(ana)["game_over"]["text"] == "You won your game."
    assert "place 3" in inbox(cleo)["game_over"]["text"]
