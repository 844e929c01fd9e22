import pytest

from accounts.hashers import Argon2Hasher
from tests.accounts.helpers import signed_up, verify


@pytest.fixture(autouse=True)
def _cheap_argon2(monkeypatch):
    """Real Argon2, at a cost that hundreds of tests can afford."""
    for name, value in {"time_cost": 1, "memory_cost": 8, "parallelism": 1}.items():
        monkeypatch.setattr(Argon2Hasher, name, value)


@pytest.fixture
def hashes(monkeypatch):
    """Gains an item for each Argon2 computation."""
    computed = []

    def counting(real):
        return lambda *args: computed.append(real) or real(*args)

    for name in ("encode", "verify"):
        monkeypatch.setattr(Argon2Hasher, name, counting(getattr(Argon2Hasher, name)))
    return computed


@pytest.fixture
def dora(db):
    """A person with a password."""
    return signed_up("dora")


@pytest.fixture
def emma(db):
    """A person with a password and a verified address."""
    player = signed_up("emma", email="emma@example.com")
    verify()
    return player
