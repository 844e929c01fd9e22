"""What every kind of automatic play needs to read from a view."""

from games.engine import Move, MoveType, PlayerView
from games.engine.cards import WILD_DRAW4, Card, Cards, holds_color
from games.engine.state import next_seat


def legal_plays(view: PlayerView) -> list[Move]:
    return [move for move in view.legal_moves if move.type is MoveType.PLAY]


def is_bluff(view: PlayerView, card: Card | None) -> bool:
    return card == WILD_DRAW4 and view.rules.wild_four == "challenge" and holds_color(view.hand, view.color)


def can_catch(view: PlayerView) -> bool:
    return any(move.type is MoveType.CATCH for move in view.legal_moves)


def with_call(view: PlayerView, move: Move) -> Move:
    """The move, calling UNO if it is a play that leaves one card."""
    if move.type is MoveType.PLAY and len(view.hand) == 2 and view.rules.uno_call != "off":
        return move._replace(uno=True)
    return move


def seat_after(view: PlayerView) -> int:
    assert view.seat is not None
    return next_seat(view.seats, view.seat, view.direction)


def seat_before(view: PlayerView) -> int:
    assert view.seat is not None
    return next_seat(view.seats, view.seat, view.direction.opposite)


def without(hand: Cards, card: Card) -> Cards:
    index = hand.index(card)
    return hand[:index] + hand[index + 1 :]
