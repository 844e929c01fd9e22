import pytest

from tests.support.api import ok


@pytest.fixture
def open_lobby(ana):
    """Makes a lobby hosted by Ana, with these guests seated."""

    def make(*guests, **settings):
        lobby = ok(ana.post("/lobbies", settings), 201)
        for guest in guests:
            lobby = ok(guest.post("/lobbies/join", {"invite_code": lobby["invite_code"]}))
        return lobby

    return make
