"""Moves in different games, made in one transaction.

Only the plain case is made here: a new and legal move, in a game that nobody else holds. Any other is left
untouched, for its request to make alone. So no refusal, repeat or lock can hold up the rest.
"""

import logging
from typing import NamedTuple
from uuid import UUID

from django.db import transaction

from accounts.models import Account
from common.api import idempotency
from common.api.idempotency import Claim
from common.problems import Problem
from common.rounds import Shared
from games.engine import Move, Refusal
from games.play import store
from games.play.progress import AUTOMATIC_MOVES_IN_REQUEST, play_on, save_and_announce
from games.play.services import apply_own_move, seat_to_act_from
from games.play.sitting import Sitting

logger = logging.getLogger(__name__)


class Attempt(NamedTuple):
    game_id: UUID
    account: Account
    move: Move
    version: int | None
    claim: Claim | None


@Shared
def try_move(attempts: list[Attempt]) -> list[Sitting | None]:
    """The game after each move, or None if the move was not made."""
    first_in_game = {attempt.game_id: attempt for attempt in reversed(attempts)}
    # An error at the commit goes to every caller: the moves may be stored, so they must not be made again.
    with transaction.atomic():
        try:
            moved = _make(first_in_game)
        except Exception as error:
            # Alone, only the move at fault will fail, and be logged in full.
            logger.warning("Moves could not be made together (%s).", type(error).__name__)
            transaction.set_rollback(True)
            moved = {}
    return [moved.get(each.game_id) if first_in_game[each.game_id] is each else None for each in attempts]


def _make(attempts: dict[UUID, Attempt]) -> dict[UUID, Sitting]:
    taken = idempotency.take(attempt.claim for attempt in attempts.values() if attempt.claim)
    new = [game_id for game_id, each in attempts.items() if not each.claim or each.claim["id"] in taken]
    moved = {each.game.id: each for each in store.lock_free(new) if _play(each, attempts[each.game.id])}
    idempotency.give_back(taken - {claim["id"] for game_id in moved if (claim := attempts[game_id].claim)})
    save_and_announce(*moved.values())
    return moved


def _play(sitting: Sitting, attempt: Attempt) -> bool:
    try:
        apply_own_move(sitting, seat_to_act_from(sitting, attempt.account), attempt.move, attempt.version)
    except (Problem, Refusal):
        return False
    play_on(sitting, move_limit=AUTOMATIC_MOVES_IN_REQUEST)
    return True
