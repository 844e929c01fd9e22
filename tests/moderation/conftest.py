import pytest

from tests.moderation.helpers import new_moderator
from tests.support.api import new_player
from tests.support.games import start_game


@pytest.fixture
def mod(db):
    return new_moderator("morgan")


@pytest.fixture
def boss(db):
    return new_player("robin", is_staff=True, is_superuser=True)


@pytest.fixture
def table(ana, ben, cleo):
    return start_game(ana, ben, cleo).arrange(["red-1", "blue-9"], ["red-2", "green-8"], ["red-3", "green-6"])
