import pytest


@pytest.fixture(autouse=True)
def _stopped_clock(clock):
    """Before any player is made, so that their tokens are of this time."""
