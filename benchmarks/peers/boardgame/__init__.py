"""boardgame.io with bgio-postgres, installed from npm into a folder that is thrown away afterwards."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from benchmarks.harness.load import CONNECTIONS
from benchmarks.harness.report import Failure, progress
from benchmarks.harness.stack import Stack
from tests.support.servers import free_port, fresh_database
from tests.support.servers.processes import spawn

PACKAGES = ("boardgame.io@0.50.2", "bgio-postgres@1.0.16")


@contextmanager
def installed() -> Iterator[Path]:
    progress(f"Installing {' and '.join(PACKAGES)}")
    with tempfile.TemporaryDirectory(prefix="lastcard-peer-") as folder:
        for script in Path(__file__).parent.glob("*.js"):
            shutil.copy(script, folder)
        options = ("--prefix", folder, "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error")
        subprocess.run(
            ["npm", "install", *options, *PACKAGES], stdout=subprocess.DEVNULL, check=True, timeout=300
        )
        yield Path(folder)


def moves_per_second(folder: Path, stack: Stack, *, processes: int, games: int, seconds: float) -> float:
    """It is a server of one process. With more, each game is given to one of them, as a proxy could do."""
    with fresh_database(stack.postgres.url) as url, ExitStack() as servers:
        ports = [servers.enter_context(_server(folder, url)) for _ in range(processes)]
        arguments = [url, games, CONNECTIONS, seconds, *ports]
        result = subprocess.run(
            ["node", "players.js", *map(str, arguments)],
            cwd=folder,
            capture_output=True,
            text=True,
            timeout=seconds + 180,
        )
        if result.returncode:
            raise Failure(f"boardgame.io failed: {result.stderr}")
        return float(result.stdout)


@contextmanager
def _server(folder: Path, database_url: str) -> Iterator[int]:
    port, environment = free_port(), {**os.environ, "NODE_ENV": "production"}
    command = ["node", "server.js", database_url, port]
    with spawn(command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            if not server.stdout.readline():
                raise Failure("boardgame.io did not start.")
            yield port
        finally:
            server.terminate()
