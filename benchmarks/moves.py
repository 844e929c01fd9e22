"""Moves through the API, beside boardgame.io and pgbench on the same Postgres.

The contestants take turns, so that a busy machine slows them alike.
"""

import argparse
import os
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from statistics import median

import uvloop

from benchmarks.harness.load import SPARE_GAMES_A_SECOND, Players, drive
from benchmarks.harness.population import Population
from benchmarks.harness.report import describe_delays, describe_rates, figure, progress
from benchmarks.harness.stack import running_stack
from benchmarks.peers import boardgame, pgbench

PEERS = ("pgbench", "boardgame.io")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=6, help="for each turn")
    parser.add_argument("--turns", type=int, default=3)
    parser.add_argument("--peers", nargs="*", choices=PEERS, default=PEERS)
    parser.add_argument("--rate-limits", action=argparse.BooleanOptionalAction, default=True)
    arguments = parser.parse_args()
    games, seconds = arguments.games, arguments.seconds

    with running_stack(rate_limits=arguments.rate_limits) as stack, ExitStack() as scratch:
        population = Population(stack, pairs=games)
        stored = population.add_running_games(games + round(SPARE_GAMES_A_SECOND * seconds * arguments.turns))
        players = Players(population.tables(stored), games=games)
        peers: dict[str, Callable[[], float]] = {}
        if "pgbench" in arguments.peers:
            own_games = population.add_running_games(games)
            peers["pgbench"] = partial(
                pgbench.moves_per_second, stack, own_games, pairs=games, seconds=seconds
            )
        if "boardgame.io" in arguments.peers:
            folder = scratch.enter_context(boardgame.installed())
            for count in sorted({1, os.cpu_count() or 1}):
                peers[f"boardgame.io, processes: {count}"] = partial(
                    boardgame.moves_per_second, folder, stack, processes=count, games=games, seconds=seconds
                )

        rates, delays = defaultdict[str, list[float]](list), list[float]()
        used, written = Counter[str](), Counter[str]()
        for turn in range(1, arguments.turns + 1):
            progress(f"Turn {turn} of {arguments.turns}: Lastcard")
            stack.settle()
            uvloop.run(drive(stack, players.move, seconds=seconds / 3))
            written.subtract(stack.bytes_written())
            used.subtract(stack.processor_seconds())
            run = uvloop.run(drive(stack, players.move, seconds=seconds))
            used.update(stack.processor_seconds())
            written.update(stack.bytes_written())
            rates["Lastcard"].append(run.rate)
            delays += run.delays
            if peers:
                with stack.service_stopped():
                    for name, measure in peers.items():
                        progress(f"Turn {turn} of {arguments.turns}: {name}")
                        stack.settle()
                        rates[name].append(measure())
        players.check_stored(stack)

    ours = rates.pop("Lastcard")
    figure("Lastcard", f"{describe_rates(ours)}; {describe_delays(delays)}")
    for name, theirs in rates.items():
        figure(
            name, f"{describe_rates(theirs)}; Lastcard makes {median(ours) / median(theirs):.2f} times that"
        )
    for part, size in written.items():
        figure(f"bytes of a move: {part}", f"{size / len(delays):,.0f}")
    for part, processor_seconds in used.items():
        figure(f"processor time of a move: {part}", f"{processor_seconds / len(delays) * 1000:.3f} ms")


if __name__ == "__main__":
    main()
