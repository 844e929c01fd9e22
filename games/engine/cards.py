"""The deck. A card is its written name, and all else about it is looked up here."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import TypeAlias

from games.engine.parsing import read_choice

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]


class Color(StrEnum):
    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"


SKIP = "skip"
REVERSE = "reverse"
DRAW2 = "draw2"
WILD = "wild"
WILD_DRAW4 = "wild-draw4"

COLORS = tuple(Color)
NUMBERS = tuple("0123456789")
ACTIONS = (SKIP, REVERSE, DRAW2)
WILDS = (WILD, WILD_DRAW4)

_FACES: dict[Card, tuple[Color | None, str]] = {
    **{f"{color}-{rank}": (color, rank) for color in COLORS for rank in NUMBERS + ACTIONS},
    **{wild: (None, wild) for wild in WILDS},
}

CARD_NAMES: Cards = tuple(_FACES)
COLOR_OF: Mapping[Card, Color | None] = {card: color for card, (color, _) in _FACES.items()}
RANK_OF: Mapping[Card, str] = {card: rank for card, (_, rank) in _FACES.items()}
POINTS_OF: Mapping[Card, int] = {
    card: int(rank) if rank in NUMBERS else 20 if rank in ACTIONS else 50 for card, rank in RANK_OF.items()
}
COPIES_OF: Mapping[Card, int] = {
    card: 4 if rank in WILDS else 1 if rank == "0" else 2 for card, rank in RANK_OF.items()
}
PENALTY_OF: Mapping[Card, int] = {**{f"{color}-{DRAW2}": 2 for color in COLORS}, WILD_DRAW4: 4}
DECK: Cards = tuple(card for card in CARD_NAMES for _ in range(COPIES_OF[card]))

_ORDER = {card: index for index, card in enumerate(CARD_NAMES)}
_CARDS_BY_NAME = {card: card for card in CARD_NAMES}
_COLORS_BY_NAME = {color.value: color for color in COLORS}


def sort_cards(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=_ORDER.__getitem__))


def count_points(cards: Iterable[Card]) -> int:
    return sum(map(POINTS_OF.__getitem__, cards))


def holds_color(cards: Iterable[Card], color: Color | None) -> bool:
    return color is not None and color in map(COLOR_OF.__getitem__, cards)


def most_held_color(cards: Iterable[Card]) -> Color:
    """Ties go to red, yellow, green and blue, in that order."""
    return max(COLORS, key=[COLOR_OF[card] for card in cards].count)


def read_card(value: object, field: str) -> Card:
    return read_choice(value, field, _CARDS_BY_NAME, "a card, such as red-5, blue-skip or wild-draw4")


def read_color(value: object, field: str) -> Color:
    return read_choice(value, field, _COLORS_BY_NAME)
