"""Moves while Redis is up, frozen and dead, in turns."""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median

import uvloop

from benchmarks.harness.load import SPARE_GAMES_A_SECOND, Players, drive
from benchmarks.harness.population import Population
from benchmarks.harness.report import describe_delays, describe_rates, figure, progress
from benchmarks.harness.stack import running_stack
from common.optional_redis import REST_SECONDS
from tests.support.servers import Redis

CONDITIONS = ("up", "frozen", "dead")


@contextmanager
def redis_being(condition: str, redis: Redis) -> Iterator[None]:
    if condition == "frozen":
        redis.freeze()
    elif condition == "dead":
        redis.kill()
    try:
        yield
    finally:
        if condition == "frozen":
            redis.thaw()
        elif condition == "dead":
            redis.start()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=6, help="for each turn")
    parser.add_argument("--turns", type=int, default=3)
    arguments = parser.parse_args()
    seconds_in_all = arguments.turns * (len(CONDITIONS) * arguments.seconds + REST_SECONDS)

    with running_stack(may_log_errors=True) as stack:
        population = Population(stack, pairs=arguments.games)
        stored = population.add_running_games(arguments.games + round(SPARE_GAMES_A_SECOND * seconds_in_all))
        players = Players(population.tables(stored), games=arguments.games)
        rates, delays = defaultdict[str, list[float]](list), defaultdict[str, list[float]](list)
        for turn in range(1, arguments.turns + 1):
            stack.settle()
            # Long enough for the service to go back to a Redis that it had given up.
            uvloop.run(drive(stack, players.move, seconds=REST_SECONDS))
            for condition in CONDITIONS:
                progress(f"Turn {turn} of {arguments.turns}: Redis {condition}")
                with redis_being(condition, stack.redis):
                    run = uvloop.run(drive(stack, players.move, seconds=arguments.seconds))
                rates[condition].append(run.rate)
                delays[condition] += run.delays
        players.check_stored(stack)

    for condition in CONDITIONS:
        share = median(rates[condition]) / median(rates["up"])
        speed = f"{describe_rates(rates[condition])}, {share:.2f} of full speed"
        figure(f"Redis {condition}", f"{speed}; {describe_delays(delays[condition])}")


if __name__ == "__main__":
    main()
