"""Random play in the engine and in rlcard.

A step lists the legal moves, picks one at random and applies it, in two-player classic games. Dealing is
included. The contestants take turns, so that a busy machine slows them alike.
"""

import argparse
import sys
import time
from collections import defaultdict
from contextlib import ExitStack
from random import Random
from statistics import median

from benchmarks.peers import rlcard
from benchmarks.peers.rlcard import Contestant
from games.engine import (
    PRESETS,
    apply_move,
    decode_state,
    encode_state,
    legal_moves,
    player_view,
    start_game,
)


def engine(rng: Random) -> int:
    state, steps = start_game(PRESETS["classic"], 2, rng.randbytes(32)).state, 0
    while (seat := state.turn) is not None:
        state = apply_move(state, seat, rng.choice(legal_moves(state, seat))).state
        steps += 1
    return steps


def engine_as_served(rng: Random) -> int:
    """The engine's whole share of a request: load, view, move and store."""
    stored, steps = encode_state(start_game(PRESETS["classic"], 2, rng.randbytes(32)).state), 0
    while (state := decode_state(stored)).turn is not None:
        move = rng.choice(player_view(state, state.turn).legal_moves)
        stored = encode_state(apply_move(state, state.turn, move).state)
        steps += 1
    return steps


def steps_per_second(contestant: Contestant, *, seconds: float, rng: Random) -> float:
    started, steps = time.process_time(), 0
    while (elapsed := time.process_time() - started) < seconds:
        steps += contestant(rng)
    return steps / elapsed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=1, help="processor time for each turn")
    parser.add_argument("--turns", type=int, default=5)
    parser.add_argument("--peers", nargs="*", choices=["rlcard"], default=["rlcard"])
    arguments = parser.parse_args()

    contestants: dict[str, Contestant] = {"engine": engine, "engine, with storage and view": engine_as_served}
    rates = defaultdict[str, list[float]](list)
    with ExitStack() as scratch:
        if arguments.peers:
            contestants |= scratch.enter_context(rlcard.contestants())
        for turn in range(arguments.turns):
            print(f"{turn}/{arguments.turns}", end="\r", file=sys.stderr, flush=True)
            for name, contestant in contestants.items():
                rates[name].append(steps_per_second(contestant, seconds=arguments.seconds, rng=Random(turn)))
    for name, measured in rates.items():
        print(f"{name:<30} {median(measured):>9,.0f} steps/s ({min(measured):,.0f} to {max(measured):,.0f})")


if __name__ == "__main__":
    main()
