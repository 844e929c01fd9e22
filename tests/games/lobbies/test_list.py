from tests.support.api import ok, refused
from tests.support.games import all_pages


def test_the_list_holds_the_open_public_lobbies_newest_first(open_lobby, ben, cleo):
    listed = [open_lobby(visibility="public")["id"] for _ in range(3)]
    open_lobby()
    open_lobby(cleo, visibility="public", max_players=2)

    assert [lobby["id"] for lobby in all_pages(ben, "/lobbies?limit=2")] == listed[::-1]


def test_mine_holds_the_callers_lobbies(open_lobby, ben):
    open_lobby()
    waiting, started = open_lobby(ben), open_lobby(ben, max_players=2)

    assert ok(ben.get("/lobbies?mine=true")) == {"results": [started, waiting], "next": None}
    assert ok(ben.get("/lobbies?mine=true&status=open"))["results"] == [waiting]
    refused(ben.get("/lobbies?status=started"), 400)


def test_a_longer_list_takes_no_more_queries(open_lobby, ben, cleo, django_assert_num_queries):
    for _ in range(4):
        open_lobby(ben, visibility="public")

    with django_assert_num_queries(4):
        assert len(ok(cleo.get("/lobbies"))["results"]) == 4
    with django_assert_num_queries(3):
        assert len(ok(ben.get("/lobbies?mine=true"))["results"]) == 4
