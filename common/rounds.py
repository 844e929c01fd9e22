"""Requests that arrive together take turns on one thread, so that they can share their statements.

Each runs as a greenlet, through Django like any other, until it calls a `Shared` function. When all have got
that far, the function is called once for all of them. Nothing else switches from one to another.
"""

import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, TypeVar

from django.db import connection
from greenlet import getcurrent, greenlet

Item = TypeVar("Item")
Result = TypeVar("Result")


class _Member(greenlet):
    """A job of a round, as opposed to a greenlet that some library made."""


class Shared(Generic[Item, Result]):
    """Wraps a function from a list of items to the list of their results, for callers with one item each.

    Outside a round the list has one item. What the function raises is raised to every caller.
    """

    def __init__(self, function: Callable[[list[Item]], Sequence[Result]]) -> None:
        self.for_all = function

    def __call__(self, item: Item) -> Result:
        member = getcurrent()
        # The members of a round have one connection, so none may give way in the middle of a transaction.
        if not isinstance(member, _Member) or connection.in_atomic_block:
            return self.for_all([item])[0]
        assert member.parent is not None
        result: Result = member.parent.switch(self, item)
        return result


@Shared
def _pause(lengths: list[float]) -> list[None]:
    time.sleep(min(lengths))
    return [None] * len(lengths)


def pause(seconds: float) -> None:
    """For a member that must try again later. The thread sleeps only once no other member can go on."""
    _pause(seconds)


def run_round(jobs: Iterable[Callable[[], None]]) -> None:
    """Runs every job to its end. A job must catch its own errors."""
    waiting: defaultdict[Shared[Any, Any], dict[_Member, Any]] = defaultdict(dict)

    def note(member: _Member, call: Any) -> None:
        if not member.dead:
            shared, item = call
            waiting[shared][member] = item

    for job in jobs:
        member = _Member(job)
        note(member, member.switch())
    while waiting:
        shared = next((each for each in waiting if each is not _pause), _pause)
        items = waiting.pop(shared)
        try:
            results = shared.for_all(list(items.values()))
        except Exception as error:
            for member in items:
                note(member, member.throw(error))
        else:
            for member, result in zip(items, results, strict=True):
                note(member, member.switch(result))
