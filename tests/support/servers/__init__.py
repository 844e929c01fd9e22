"""Real servers on loopback, for tests and benchmarks. Each is a context manager that cleans up after it."""

from tests.support.servers.postgres import Postgres, fresh_database
from tests.support.servers.processes import ROOT, free_port, wait_until
from tests.support.servers.redis import Redis

__all__ = ["ROOT", "Postgres", "Redis", "free_port", "fresh_database", "wait_until"]
