"""rlcard, installed from PyPI into a folder that is thrown away afterwards."""

import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from random import Random

from benchmarks.harness.report import progress
from tests.support.servers import ROOT

PACKAGE = "rlcard==1.2.0"

# Plays one whole game and returns its number of steps.
Contestant = Callable[[Random], int]


@contextmanager
def contestants() -> Iterator[dict[str, Contestant]]:
    progress(f"Installing {PACKAGE}")
    uv = max(ROOT.glob(".tools/uv-*"))  # bin/bench has fetched it.
    with tempfile.TemporaryDirectory(prefix="lastcard-peer-") as folder:
        options = ("--quiet", f"--python={sys.executable}", f"--target={folder}")
        subprocess.run([uv, "pip", "install", *options, PACKAGE], check=True, timeout=300)
        sys.path.append(folder)
        yield _load()


def _load() -> dict[str, Contestant]:
    environment = import_module("rlcard").make("uno", config={"seed": 1})
    game = import_module("rlcard.games.uno.game").UnoGame()

    def play_environment(rng: Random) -> int:
        (state, _), steps = environment.reset(), 0
        while not environment.is_over():
            state, _ = environment.step(rng.choice(list(state["legal_actions"])))
            steps += 1
        return steps

    def play_game(rng: Random) -> int:
        (state, _), steps = game.init_game(), 0
        while not game.is_over():
            state, _ = game.step(rng.choice(state["legal_actions"]))
            steps += 1
        return steps

    return {"rlcard, environment": play_environment, "rlcard, bare game": play_game}
