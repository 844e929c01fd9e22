import uuid

from django.conf import settings
from django.db import models
from django.utils import timezone

from notifications.kinds import NoticeKind


class Notice(models.Model):
    """A line of a player's inbox. A newer notice of the same kind and subject takes the older one's place."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    account = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="notices", db_index=False
    )
    kind = models.CharField(max_length=20, choices=NoticeKind)
    subject = models.UUIDField(help_text="The game, lobby, report or action that the notice is about.")
    actor = models.ForeignKey(
        settings.AUTH_USER_MODEL, on_delete=models.CASCADE, null=True, related_name="+", db_index=False
    )
    details = models.JSONField(default=dict)
    created_at = models.DateTimeField(default=timezone.now)
    read_at = models.DateTimeField(null=True)
    dispatch_at = models.DateTimeField(
        null=True, help_text="When to hand it to the channels; null once done."
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["account", "kind", "subject"], name="notice_per_subject")
        ]
        indexes = [
            models.Index(
                fields=["dispatch_at"],
                condition=models.Q(dispatch_at__isnull=False),
                name="notice_to_dispatch",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.kind} for {self.account_id}"
