"""The service itself, started the way its users start it."""

import os
import re
import signal
import subprocess
from contextlib import contextmanager

import httpx

from tests.support.servers.postgres import fresh_database
from tests.support.servers.processes import ROOT, Server
from tests.support.servers.redis import Redis

_OUR_VARIABLES = (
    "LASTCARD_",
    "DJANGO_",
    "CELERY_",
    "DATABASE_URL",
    "REDIS_URL",
    "EMAIL_URL",
    "PORT",
    "PYTHONPATH",
)


class Service(Server):
    """`bin/run` on a free port, embedded unless `env` names servers, and with rate limits off.

    `Service("worker", env=other.shared_env)` runs one part, by `bin/manage`, beside another service.
    """

    def __init__(self, *arguments, env=None, program=None):
        super().__init__()
        self.program = program or ROOT / "bin" / "manage"
        self.command = [self.program, *arguments] if arguments else [ROOT / "bin" / "run"]
        self.env = {
            "PORT": str(self.port),
            "LASTCARD_DATA_DIR": str(self.folder / "data"),
            "LASTCARD_RATE_LIMITS": "off",
            **(env or {}),
        }
        self.url = f"http://127.0.0.1:{self.env['PORT']}"
        self._starts = 0

    @property
    def shared_env(self):
        return {name: value for name, value in self.env.items() if name != "PORT"}

    def launch(self):
        self._starts = self.output.count("Lastcard is running") if self.process else 0
        self._spawn(self.command, env=self._environment())

    def is_ready(self):
        return self.output.count("Lastcard is running") > self._starts

    def client(self, token=None, **options):
        """An `httpx.Client` whose paths start after /api/v1."""
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return httpx.Client(base_url=f"{self.url}/api/v1", headers=headers, **{**_HTTP, **options})

    def get(self, path, **options):
        """Any address of the site, on a new connection."""
        return httpx.get(f"{self.url}{path}", **{**_HTTP, **options})

    def manage(self, *arguments, check=True):
        """Runs a management command with this service's settings, whether or not it has been started."""
        result = subprocess.run(
            [self.program, *arguments],
            env=self._environment(),
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=120,
        )
        assert not check or result.returncode == 0, result.stderr
        return result

    def children(self):
        """The latest process of each name: web-1, web-2 and so on, worker-games, worker-background, beat."""
        alive = {process.pid: process for process in self.processes()}
        started = re.findall(r"Started (\S+) as process (\d+)", self.output)
        return {name: alive[int(pid)] for name, pid in started if int(pid) in alive}

    def kill_child(self, name):
        """SIGKILL for one process, which the service then replaces."""
        child = self.children()[name]
        child.send_signal(signal.SIGKILL)
        return child

    def _environment(self):
        # With its temporary files in its own folder, even a killed service leaves none behind.
        return {**clean_environment(), "TMPDIR": str(self.folder), **self.env}


# Plain HTTP on loopback needs neither a proxy nor the certificate store, which is slow to load.
_HTTP = {"timeout": 30, "trust_env": False, "verify": False}


def clean_environment():
    """This process's environment, less whatever would configure a service."""
    return {name: value for name, value in os.environ.items() if not name.startswith(_OUR_VARIABLES)}


@contextmanager
def postgres_and_redis(server_url):
    """The environment for a service with a fresh database on that Postgres, and a Redis of its own."""
    with fresh_database(server_url) as database_url, Redis() as redis:
        yield {"DATABASE_URL": database_url, "REDIS_URL": redis.url}
