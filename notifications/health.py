from datetime import datetime

from django.db.models import Min
from django.db.models.functions import Greatest

from notifications.outbox.claims import due_deliveries
from notifications.outbox.dispatch import undispatched_notices


def oldest_unsent_notice() -> datetime | None:
    """Since when something has been waiting for a worker. What is held back on purpose does not count."""
    moments = [
        undispatched_notices().aggregate(since=Min("dispatch_at"))["since"],
        due_deliveries().aggregate(since=Min(Greatest("due_at", "address__held_until")))["since"],
    ]
    return min(filter(None, moments), default=None)
