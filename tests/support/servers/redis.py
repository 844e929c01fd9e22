"""A private Redis that saves nothing, so it comes back empty from a restart."""

import shutil

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from tests.support.servers.processes import Server


class Redis(Server):
    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    @staticmethod
    def is_installed():
        return bool(shutil.which("redis-server"))

    def launch(self):
        self._spawn(["redis-server", "--bind", "127.0.0.1", "--port", self.port, "--save", ""])

    def is_ready(self):
        try:
            with redis.Redis.from_url(self.url, socket_timeout=2, retry=Retry(NoBackoff(), 0)) as client:
                return client.ping()
        except redis.RedisError:
            return False
