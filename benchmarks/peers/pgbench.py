"""What Postgres alone can do: pgbench running a move's statements, prepared."""

import re
import subprocess
from pathlib import Path

from benchmarks.harness.load import CONNECTIONS
from benchmarks.harness.report import Failure
from benchmarks.harness.stack import Stack
from tests.support.servers.postgres import postgres_programs


def moves_per_second(stack: Stack, games: range, *, pairs: int, seconds: float) -> float:
    variables = {"first_game": games[0], "last_game": games[-1], "pairs": pairs}
    command = [
        postgres_programs() / "pgbench",
        *(
            "--no-vacuum",
            "--protocol=prepared",
            f"--client={CONNECTIONS}",
            f"--time={max(round(seconds), 1)}",
        ),
        *(f"--define={name}={value}" for name, value in variables.items()),
        f"--file={Path(__file__).with_name('move.sql')}",
        stack.postgres.url,
    ]
    result = subprocess.run(command, capture_output=True, text=True, timeout=seconds + 60)
    rate = re.search(r"^tps = ([\d.]+)", result.stdout, re.MULTILINE)
    if result.returncode or not rate:
        raise Failure(f"pgbench failed: {result.stderr}")
    return float(rate[1])
