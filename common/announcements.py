"""Wake-ups for open streams. They are only hints: a stream also catches up from the database."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import product
from uuid import UUID

import orjson
from django.db import transaction
from redis import Redis

from common.optional_redis import shared_redis

CHANNEL = "lastcard:announcements"

Listener = Callable[[bytes], object]

_local_listeners: list[Listener] = []


def announce(event: str, data: Mapping[str, object], *, to: Iterable[UUID]) -> None:
    """Tells these accounts' streams of an event, once the transaction has committed."""
    announce_each(event, [(data, to)])


def announce_each(event: str, news: Iterable[tuple[Mapping[str, object], Iterable[UUID]]]) -> None:
    """`announce` for several pairs of data and accounts, in one round trip to Redis."""
    messages = [orjson.dumps({"event": event, "data": data, "to": list(to)}) for data, to in news]

    def publish() -> None:
        if not shared_redis().attempt(lambda redis: _reaches_anyone(redis, messages)):
            for listener, message in product(tuple(_local_listeners), messages):
                listener(message)

    if messages:
        transaction.on_commit(publish)


def _reaches_anyone(redis: Redis, messages: list[bytes]) -> bool:
    if len(messages) == 1:
        return bool(redis.publish(CHANNEL, messages[0]))
    pipeline = redis.pipeline(transaction=False)
    for message in messages:
        pipeline.publish(CHANNEL, message)
    return any(pipeline.execute())


@contextmanager
def overhearing(listener: Listener) -> Iterator[None]:
    """Hands over this process's announcements that Redis took to nobody, on the thread that made each."""
    _local_listeners.append(listener)
    try:
        yield
    finally:
        _local_listeners.remove(listener)
