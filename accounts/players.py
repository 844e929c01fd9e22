"""How one player appears to the others."""

from typing import Literal, TypedDict, cast
from uuid import UUID

from accounts.models import Account, AccountKind

DELETED_NAME = "Deleted player"

PlayerKind = Literal["person", "guest", "bot", "deleted"]

# All that `present_player` reads.
PLAYER_FIELDS = ("id", "kind", "username", "display_name")


class PlayerBody(TypedDict):
    id: UUID
    username: str
    display_name: str
    kind: PlayerKind


def present_player(account: Account) -> PlayerBody:
    return {
        "id": account.id,
        "username": DELETED_NAME if account.kind == AccountKind.DELETED else account.username,
        "display_name": account.display_name,
        "kind": cast(PlayerKind, account.kind),
    }
