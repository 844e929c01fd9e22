import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from common import round_queue
from common.round_queue import MOST_IN_ROUND, RoundQueue
from common.rounds import Shared
from tests.support.loops import run_async

size_of_round = partial(Shared(lambda items: [len(items)] * len(items)), None)


@pytest.fixture
def run(monkeypatch):
    """Runs a scenario with a queue whose first round is kept from ending until `release` is called."""
    monkeypatch.setattr(round_queue, "SECONDS_OF_PATIENCE", 60)
    begun, released = threading.Event(), threading.Event()

    def hold():
        begun.set()
        released.wait(30)

    async def start(scenario, threads):
        queue = RoundQueue(threads)
        first = queue.submit(hold)
        await asyncio.to_thread(begun.wait, 30)
        try:
            return await asyncio.wait_for(scenario(queue, released.set), 20)
        finally:
            released.set()
            await first

    with ThreadPoolExecutor(1) as threads:
        yield lambda scenario: run_async(start(scenario, threads))


def test_jobs_that_come_during_a_round_share_the_next_up_to_a_limit(run):
    async def scenario(queue, release):
        jobs = [queue.submit(size_of_round) for _ in range(MOST_IN_ROUND + 2)]
        release()
        return await asyncio.gather(*jobs)

    assert run(scenario) == [MOST_IN_ROUND] * MOST_IN_ROUND + [2, 2]


def test_a_round_that_is_stuck_does_not_hold_up_the_next(run, monkeypatch):
    monkeypatch.setattr(round_queue, "SECONDS_OF_PATIENCE", 0)

    async def scenario(queue, release):
        return await queue.submit(size_of_round)

    assert run(scenario) == 1


def test_a_job_that_was_given_up_is_never_begun(run):
    async def scenario(queue, release):
        given_up, kept = queue.submit(size_of_round), queue.submit(size_of_round)
        given_up.cancel()
        release()
        return await kept

    assert run(scenario) == 1


def test_an_error_goes_to_its_own_job_alone(run):
    async def scenario(queue, release):
        jobs = queue.submit(lambda: size_of_round() / 0), queue.submit(size_of_round)
        release()
        return await asyncio.gather(*jobs, return_exceptions=True)

    error, size = run(scenario)
    assert (type(error), size) == (ZeroDivisionError, 2)


@pytest.mark.parametrize("is_stuck", [False, True])
def test_catching_up_waits_for_earlier_jobs_unless_they_are_stuck(run, monkeypatch, is_stuck):
    monkeypatch.setattr(round_queue, "SECONDS_OF_PATIENCE", 0)
    monkeypatch.setattr(round_queue, "SECONDS_UNTIL_STUCK", 0 if is_stuck else 60)

    async def scenario(queue, release):
        catching_up = asyncio.create_task(queue.catch_up())
        for _ in range(3):
            await queue.submit(size_of_round)
        if not is_stuck:
            assert not catching_up.done()
            release()
        await catching_up

    run(scenario)
