from django.db import models
from django.utils import timezone


class IdempotencyKey(models.Model):
    """A `POST` that was applied. It holds digests and no personal data."""

    id = models.UUIDField(primary_key=True, help_text="A digest of the key, its owner and the path.")
    fingerprint = models.UUIDField(help_text="A keyed digest of the body.")
    status = models.PositiveSmallIntegerField(default=200)
    reference = models.TextField(blank=True, help_text="What the request made, if anything.")
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return str(self.id)
