"""What a moderator does to a game. None of it edits the state: each is a move of the server's."""

from datetime import timedelta
from typing import NamedTuple
from uuid import UUID

from django.db import transaction

from accounts.models import Account
from common.problems import Conflict
from games.chat import services as chat
from games.engine.cards import Cards
from games.play import interventions, store
from games.play.clock import MAX_TURN_SECONDS
from games.play.selectors import no_such_game
from games.play.sitting import Sitting
from games.ratings.services import take_back_ratings
from moderation.audit import check_duration, record, tell
from moderation.guards import lock_player, require_outsider, require_right
from moderation.models import Action, AuditEntry
from moderation.rights import Right

LONGEST_EXTENSION = timedelta(seconds=MAX_TURN_SECONDS)


class Look(NamedTuple):
    entry: AuditEntry
    version: int
    hands: tuple[Cards, ...]


@transaction.atomic
def remove_player(*, moderator: Account, game_id: UUID, player_id: UUID, reason: str) -> AuditEntry:
    _require(moderator, Right.REMOVE_PLAYER, game_id)
    player = lock_player(moderator, player_id)
    sitting = interventions.remove_player(game_id=game_id, account_id=player.id)
    chat.eject(game_id=game_id, account_id=player.id)
    entry = _record(Action.REMOVE_PLAYER, moderator, sitting, reason, player=player)
    tell(entry, [player])
    return entry


@transaction.atomic
def extend_deadline(*, moderator: Account, game_id: UUID, duration: timedelta, reason: str) -> AuditEntry:
    _require(moderator, Right.EXTEND_DEADLINE, game_id)
    check_duration(duration, longest=LONGEST_EXTENSION)
    sitting = interventions.extend_deadline(game_id=game_id, duration=duration)
    entry = _record(Action.EXTEND_DEADLINE, moderator, sitting, reason, duration=duration)
    tell(entry, sitting.accounts.values())
    return entry


@transaction.atomic
def annul_game(*, moderator: Account, game_id: UUID, reason: str) -> AuditEntry:
    _require(moderator, Right.ANNUL_GAME, game_id)
    sitting = interventions.annul_game(game_id=game_id)
    take_back_ratings(game_id=game_id)
    entry = _record(Action.ANNUL_GAME, moderator, sitting, reason)
    tell(entry, sitting.accounts.values())
    return entry


@transaction.atomic
def look_at_hands(*, moderator: Account, game_id: UUID, reason: str) -> Look:
    """The hands and nothing else. The players are not told, since that would warn a cheat."""
    _require(moderator, Right.LOOK_AT_HANDS, game_id)
    sitting = store.read(game_id)
    if sitting is None:
        raise no_such_game()
    if not sitting.is_active:
        raise Conflict("The game has ended.", code="game_over")
    entry = _record(Action.LOOK_AT_HANDS, moderator, sitting, reason)
    return Look(entry, sitting.game.version, sitting.state.hands)


def _require(moderator: Account, right: Right, game_id: UUID) -> None:
    require_right(moderator, right)
    require_outsider(moderator, game_id)


def _record(
    action: Action,
    moderator: Account,
    sitting: Sitting,
    reason: str,
    *,
    player: Account | None = None,
    duration: timedelta | None = None,
) -> AuditEntry:
    return record(
        action,
        moderator=moderator,
        reason=reason,
        player=player,
        game_id=sitting.game.id,
        duration=duration,
        others=Account.objects.filter(id__in=sitting.accounts),
    )
