"""What bots of all levels share: they catch missed calls and never miss their own."""

from collections.abc import Callable
from enum import StrEnum
from random import Random

from games.bots import easy, hard, normal
from games.bots.basics import can_catch, with_call
from games.engine import Move, MoveType, PlayerView


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


_STRATEGIES: dict[Level, Callable[[PlayerView, Random], Move]] = {
    Level.EASY: easy.take_turn,
    Level.NORMAL: normal.take_turn,
    Level.HARD: hard.take_turn,
}


def choose_move(view: PlayerView, level: Level, rng: Random) -> Move | None:
    """A legal move, or None if it is not the bot's turn and there is nobody to catch.

    A catch comes first on turn too, and leaves the turn with the bot: ask again after it.
    """
    if can_catch(view):
        return Move(MoveType.CATCH, target=view.catchable)
    if view.seat is None or view.seat != view.turn:
        return None
    return with_call(view, _STRATEGIES[level](view, rng))
