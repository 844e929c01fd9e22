from urllib.parse import urlsplit

import pytest

from accounts.models import Token
from tests.support.api import ok, refused


@pytest.fixture
def devices(clock, ana):
    """Seven tokens in all, some made at the same moment."""
    for number in range(6):
        clock.shift(number % 2 / 1000)
        Token.objects.create(account=ana.account, digest=str(number))
    return [str(token.id) for token in Token.objects.order_by("-created_at", "id")]


def walk(player, url):
    while url:
        page = ok(player.get(url))
        yield [token["id"] for token in page["results"]]
        url = page["next"]


@pytest.mark.parametrize("limit", [1, 2, 7, 8])
def test_pages_hold_every_row_once_and_in_order(devices, ana, limit):
    pages = list(walk(ana, f"/tokens?limit={limit}"))
    assert pages == [devices[start : start + limit] for start in range(0, 7, limit)]


def test_a_cursor_outlives_its_row(devices, ana):
    following = ok(ana.get("/tokens?limit=2"))["next"]
    Token.objects.filter(id=devices[1]).delete()
    assert next(walk(ana, following)) == devices[2:4]


def test_an_empty_list_has_no_next_page(ana):
    assert ok(ana.get("/me/blocks")) == {"results": [], "next": None}


def test_a_page_holds_at_most_two_hundred(ana):
    Token.objects.bulk_create(Token(account=ana.account, digest=str(number)) for number in range(200))
    assert [len(page) for page in walk(ana, "/tokens?limit=5000")] == [200, 1]


@pytest.mark.parametrize("query", ["limit=0", "limit=-1", "limit=x", "cursor=x", "cursor=%C3%A9:%00"])
def test_a_bad_limit_or_cursor_is_refused(ana, query):
    refused(ana.get(f"/tokens?{query}"), 400)


def test_a_cursor_is_good_only_for_its_own_list(devices, ana):
    query = urlsplit(ok(ana.get("/tokens?limit=1"))["next"]).query
    refused(ana.get(f"/me/blocks?{query}"), 400)


def test_the_next_page_keeps_https_behind_a_proxy(devices, ana, settings):
    settings.LASTCARD_PUBLIC_URL = "https://testserver"
    assert ok(ana.get("/tokens?limit=1"))["next"].startswith("https://testserver/api/v1/tokens?")
