"""Blocks keep two players apart, whichever of them asked."""

from uuid import UUID

from django.db.models import Q

from accounts.locking import locked
from accounts.models import Account, Block
from accounts.players import get_player
from common.problems import Invalid


def kept_apart_from(account_id: UUID) -> set[UUID]:
    """Everyone whom this account has blocked, or who has blocked it."""
    pairs = Block.objects.filter(Q(blocker=account_id) | Q(blocked=account_id)).values_list(
        "blocker", "blocked"
    )
    return {other for pair in pairs for other in pair if other != account_id}


def block_player(*, account: Account, username: str) -> None:
    other = get_player(username)
    if other.id == account.id:
        raise Invalid("You cannot block yourself.", code="cannot_block_self")
    with locked(account):
        Block.objects.get_or_create(blocker=account, blocked=other)


def unblock_player(*, account: Account, username: str) -> None:
    account.blocks.filter(blocked=get_player(username)).delete()
