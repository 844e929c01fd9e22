"""How one player is found by the others, and appears to them."""

from typing import Literal, TypedDict, cast
from uuid import UUID

from accounts.models import Account, AccountKind
from common.problems import NotFound

DELETED_NAME = "Deleted player"

PlayerKind = Literal["person", "guest", "bot", "deleted"]

# All that `present_player` reads.
PLAYER_FIELDS = ("id", "kind", "username", "display_name")


class PlayerBody(TypedDict):
    id: UUID
    username: str
    display_name: str
    kind: PlayerKind


def get_player(username: str) -> Account:
    player = Account.objects.named(username).first()
    if player is None:
        raise NotFound("No player has this name.")
    return player


def present_player(account: Account) -> PlayerBody:
    return {
        "id": account.id,
        "username": DELETED_NAME if account.kind == AccountKind.DELETED else account.username,
        "display_name": account.display_name,
        "kind": cast(PlayerKind, account.kind),
    }
