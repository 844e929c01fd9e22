"""What bin/test runs: pytest, on the best Postgres and Redis to be had."""

import os
import signal
import sys
from contextlib import ExitStack
from pathlib import Path

from tests.support.servers import ROOT, Postgres, Redis
from tests.support.servers.processes import spawn

SERVERS = {"DATABASE_URL": Postgres, "REDIS_URL": Redis}


def main(arguments):
    embedded = "--embedded" in arguments
    arguments = [argument for argument in arguments if argument != "--embedded"]
    for stop in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(stop, lambda number, frame: sys.exit(128 + number))
    with ExitStack() as servers:
        urls = {name: "" if embedded else _find_server(name, servers) for name in SERVERS}
        if embedded:
            _say("Embedded mode, as asked: tests that need Postgres or Redis are skipped.")
        return _run_pytest(arguments, {**os.environ, **urls, "DJANGO_SETTINGS_MODULE": "tests.settings"})


def _find_server(variable, servers):
    kind = SERVERS[variable]
    if os.environ.get(variable):
        _say(f"{kind.__name__}: the one in {variable}.")
        return os.environ[variable]
    if kind.is_installed():
        _say(f"{kind.__name__}: a private one, thrown away afterwards.")
        return servers.enter_context(kind()).url
    _say(f"{kind.__name__}: not installed and not in {variable}, so tests that need it are skipped.")
    return ""


def _run_pytest(arguments, environment):
    names_paths = any(Path(argument.split("::")[0]).exists() for argument in arguments if argument)
    # Starting a process for each core pays only for the whole suite. A later `-n 0` overrides it.
    parallel = [] if names_paths else ["--numprocesses=auto", "--maxprocesses=8"]
    command = [
        sys.executable,
        "-m",
        "pytest",
        "--dist=loadfile",
        "--no-loadscope-reorder",
        *parallel,
        *arguments,
    ]
    pytest = spawn(command, env=environment, cwd=None if names_paths else ROOT)
    try:
        return pytest.wait()
    except KeyboardInterrupt:
        return pytest.wait()
    except SystemExit:
        pytest.send_signal(signal.SIGINT)
        pytest.wait()
        raise


def _say(message):
    print(message, file=sys.stderr, flush=True)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
