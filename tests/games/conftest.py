import pytest

from tests.support.games import start_game

HANDS = (["red-1", "red-2", "blue-9"], ["red-3", "green-4", "green-5"], ["red-6", "blue-7", "blue-8"])


@pytest.fixture
def arranged(clock, ana, ben, cleo):
    """Starts a game of Ana, Ben and Cleo, with Ana to play on a red 5 and only yellow cards to draw."""

    def make(*hands, **settings):
        return start_game(ana, ben, cleo, **settings).arrange(*hands, *HANDS[len(hands) :])

    return make


@pytest.fixture
def table(arranged):
    return arranged()
