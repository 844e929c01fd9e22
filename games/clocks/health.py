"""How far behind the workers are."""

from datetime import datetime

from django.db.models import Min, QuerySet
from django.utils import timezone

from games.clocks.sweep import SET_ASIDE_FOR
from games.play.models import Game


def overdue_games() -> QuerySet[Game]:
    now = timezone.now()
    # The bound on `wake_at` lets its index serve, and still takes in the games that are set aside.
    return Game.objects.filter(wake_at__lte=now + SET_ASIDE_FOR, deadline__lt=now)


def oldest_overdue_turn() -> datetime | None:
    oldest: datetime | None = overdue_games().aggregate(oldest=Min("deadline"))["oldest"]
    return oldest
