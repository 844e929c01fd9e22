"""Wake-ups for open streams. They are only hints: a stream also catches up from the database."""

from collections.abc import Iterable, Mapping
from uuid import UUID

import orjson
from django.db import transaction

from common.optional_redis import shared_redis

CHANNEL = "lastcard:announcements"


def announce(event: str, data: Mapping[str, object], *, to: Iterable[UUID]) -> None:
    """Tells these accounts' streams of an event, once the transaction has committed."""
    message = orjson.dumps({"event": event, "data": data, "to": list(to)})

    def publish() -> None:
        shared_redis().attempt(lambda redis: redis.publish(CHANNEL, message))

    transaction.on_commit(publish)
