"""The speeds that a quick match can have. They are few, so that the players who wait can find each other."""

from datetime import timedelta
from typing import NamedTuple

from django.db import models

from games.play.clock import Clock


class Pace(models.TextChoices):
    LIVE = "live"
    BRISK = "brisk"
    DAILY = "daily"
    RELAXED = "relaxed"


class Timing(NamedTuple):
    clock: Clock
    longest_wait: timedelta


# A ticket for a fast game expires soon, since whoever asked for it will not be watching for long.
TIMINGS = {
    Pace.LIVE: Timing(Clock(turn_seconds=30), timedelta(minutes=5)),
    Pace.BRISK: Timing(Clock(turn_seconds=5 * 60), timedelta(minutes=15)),
    Pace.DAILY: Timing(Clock(turn_seconds=24 * 3600), timedelta(days=3)),
    Pace.RELAXED: Timing(Clock(turn_seconds=3 * 24 * 3600), timedelta(days=7)),
}
