"""Blocks keep two players apart, whichever of them asked."""

from uuid import UUID

from django.db.models import Q

from accounts.models import Block


def kept_apart_from(account_id: UUID) -> set[UUID]:
    """Everyone whom this account has blocked, or who has blocked it."""
    pairs = Block.objects.filter(Q(blocker=account_id) | Q(blocked=account_id)).values_list(
        "blocker", "blocked"
    )
    return {other for pair in pairs for other in pair if other != account_id}
