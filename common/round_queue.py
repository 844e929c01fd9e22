"""Gathers jobs on the event loop into rounds, and hands each round to a thread."""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

from common.rounds import run_round

MOST_IN_ROUND = 32
# A round that takes longer than this is probably waiting for a lock, and the next starts beside it.
SECONDS_OF_PATIENCE = 0.05
# After a round of several, more are likely on their way. Without this, the first of them would go alone.
SECONDS_TO_GATHER = 0.001
# A job that has run for this long is stuck on something of its own, and no sign of a backlog.
SECONDS_UNTIL_STUCK = 2.0

Result = TypeVar("Result")
_Job = tuple[Callable[[], Any], asyncio.Future[Any]]


class RoundQueue:
    """A job starts at once if no round is running. Otherwise it joins the next, so rounds grow with load."""

    def __init__(self, spare_threads: Executor) -> None:
        # Keeping to one thread keeps to one Postgres process, whose memory is then in the processor's cache.
        self._own_thread = ThreadPoolExecutor(1, thread_name_prefix="rounds")
        self._own_round: asyncio.Future[None] | None = None
        self._spare_threads = spare_threads
        self._waiting: deque[_Job] = deque()
        self._unfinished: set[asyncio.Future[Any]] = set()
        self._starter: asyncio.Task[None] | None = None

    def submit(self, job: Callable[[], Result]) -> asyncio.Future[Result]:
        outcome = asyncio.get_running_loop().create_future()
        self._waiting.append((job, outcome))
        self._unfinished.add(outcome)
        outcome.add_done_callback(self._unfinished.discard)
        if self._starter is None or self._starter.done():
            self._starter = asyncio.create_task(self._start_rounds())
        return outcome

    async def catch_up(self) -> None:
        """Returns once every job that was submitted before it has ended, or is stuck."""
        if earlier := self._unfinished.copy():
            await self.submit(lambda: None)
            await asyncio.wait(earlier, timeout=SECONDS_UNTIL_STUCK)

    async def _start_rounds(self) -> None:
        while self._waiting:
            jobs = [self._waiting.popleft() for _ in range(min(len(self._waiting), MOST_IN_ROUND))]
            await asyncio.wait([self._start(jobs)], timeout=SECONDS_OF_PATIENCE)
            if len(jobs) > 1 and len(self._waiting) < MOST_IN_ROUND:
                await asyncio.sleep(SECONDS_TO_GATHER)

    def _start(self, jobs: list[_Job]) -> asyncio.Future[None]:
        loop = asyncio.get_running_loop()
        # A generator, so that a job which is given up while it waits for a thread is never begun.
        members = (partial(_do, loop, job, outcome) for job, outcome in jobs if not outcome.cancelled())
        if self._own_round and not self._own_round.done():
            return loop.run_in_executor(self._spare_threads, run_round, members)
        self._own_round = loop.run_in_executor(self._own_thread, run_round, members)
        return self._own_round


def _do(loop: asyncio.AbstractEventLoop, job: Callable[[], Result], outcome: asyncio.Future[Result]) -> None:
    def settle(setter: Callable[[Any], None], value: object) -> None:
        if not outcome.cancelled():
            setter(value)

    try:
        result = job()
    except Exception as error:
        loop.call_soon_threadsafe(settle, outcome.set_exception, error)
    else:
        loop.call_soon_threadsafe(settle, outcome.set_result, result)
