"""Web processes tell the database that they are alive. A gap in their beats is an outage."""

import asyncio
import logging
from concurrent.futures import Executor
from datetime import datetime, timedelta

from django.db import Error, close_old_connections, transaction
from django.utils import timezone

from games.clocks.models import Heartbeat, Outage

SECONDS_BETWEEN_BEATS = 0.5
SHORTEST_OUTAGE = timedelta(seconds=5)

logger = logging.getLogger(__name__)


@transaction.atomic
def beat() -> None:
    """Notes that moves can be taken. The outage, if there was one, commits with the beat that ends it."""
    heartbeat = lock_heartbeat()
    now = timezone.now()
    gap = now - heartbeat.beat_at
    if gap >= SHORTEST_OUTAGE:
        Outage.objects.create(duration=gap, ended_at=now)
    if gap > timedelta():
        heartbeat.beat_at = now
        heartbeat.save()


def lock_heartbeat() -> Heartbeat:
    """Whoever records an outage holds this lock, so outages commit in the order of their ids."""
    locked = Heartbeat.objects.select_for_update()
    return locked.get_or_create(id=Heartbeat.ONLY_ID, defaults={"beat_at": timezone.now()})[0]


def last_beat() -> datetime | None:
    return Heartbeat.objects.values_list("beat_at", flat=True).first()


async def keep_beating(threads: Executor) -> None:
    """Beats on the threads that serve requests, so a process too stuck to take a move falls silent."""
    while True:
        await asyncio.get_running_loop().run_in_executor(threads, _try_to_beat)
        await asyncio.sleep(SECONDS_BETWEEN_BEATS)


def _try_to_beat() -> None:
    try:
        beat()
    except Error as error:
        logger.warning("The heartbeat could not reach the database (%s).", type(error).__name__)
        close_old_connections()
