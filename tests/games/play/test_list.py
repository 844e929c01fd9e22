import pytest

from tests.support.api import new_player, ok, refused
from tests.support.games import all_pages


def ids(player, query):
    return [game["id"] for game in all_pages(player, f"/games?limit=2&{query}")]


def test_the_list_holds_the_callers_games_newest_first(arranged, ana):
    tables = [arranged() for _ in range(3)]

    assert ids(ana, "") == [table.id for table in reversed(tables)]
    assert ok(ana.get("/games"))["results"][0] == tables[-1].view()
    assert ok(new_player().get("/games")) == {"results": [], "next": None}


def test_the_games_waiting_on_me_come_by_nearest_deadline(arranged, ana, ben):
    slow, fast, middling, taken = (arranged(clock={"turn_seconds": s}) for s in (900, 100, 500, 50))
    taken.move(0, "draw")

    assert ids(ana, "my_turn=true") == [fast.id, middling.id, slow.id]
    assert ids(ana, "my_turn=false") == ids(ben, "my_turn=true") == [taken.id]


def test_the_list_is_narrowed_by_status_and_by_change(arranged, ana, clock):
    running, ended = arranged(), arranged()
    clock.shift(60)
    ended.move(1, "resign")
    ended.move(2, "resign")

    assert ids(ana, "status=Active") == ids(ana, "my_turn=true") == [running.id]
    assert ids(ana, "status=finished") == ids(ana, "my_turn=false") == [ended.id]
    assert ids(ana, "changed_since=2030-01-07T12:00:30Z") == [ended.id]
    assert ids(ana, "changed_since=2030-01-07t12:00:30z") == [ended.id]
    assert ids(ana, "changed_since=2030-01-07T13:00:30%2B01:00") == [ended.id]
    assert ids(ana, "changed_since=2030-01-07T13:00:30+01:00") == [ended.id]


@pytest.mark.parametrize(
    "query",
    [
        *("status=won", "my_turn=maybe", "limit=0", "limit=x", "cursor=abc", "my_trun=true"),
        *("changed_since=yesterday", "changed_since=0001-01-01T00:00:00%2B14:00", "changed_since=%00"),
    ],
)
def test_a_bad_query_is_a_400(ana, query):
    refused(ana.get(f"/games?{query}"), 400)


@pytest.mark.parametrize("query", ["", "my_turn=true", "status=active"])
def test_a_list_takes_three_queries_however_long(arranged, ana, query, django_assert_num_queries):
    for _ in range(3):
        arranged()

    with django_assert_num_queries(3):
        assert len(ok(ana.get(f"/games?{query}"))["results"]) == 3
