"""The normal bot saves its wilds, plays the colour that it holds most of, and never bluffs."""

from random import Random

from games.bots.basics import is_bluff, legal_plays
from games.engine import Move, MoveType, PlayerView
from games.engine.cards import COLOR_OF, WILDS, most_held_color
from games.engine.legality import CHALLENGE, DRAW, PASS

# Few hands of this size lack a colour, so a +4 out of one is worth a challenge.
SUSPICIOUS_HAND_SIZE = 8


def take_turn(view: PlayerView, rng: Random) -> Move:
    if view.color is None:
        return Move(MoveType.CHOOSE_COLOR, color=most_held_color(view.hand))
    if plays := [move for move in legal_plays(view) if not is_bluff(view, move.card)]:
        rng.shuffle(plays)
        return max(plays, key=lambda move: _preference(view, move))
    if view.wild_four is not None and view.card_counts[view.wild_four.seat] >= SUSPICIOUS_HAND_SIZE:
        return CHALLENGE
    return DRAW if view.drawn_card is None else PASS


def _preference(view: PlayerView, move: Move) -> tuple[bool, int, int]:
    assert move.card is not None
    color = move.color or COLOR_OF[move.card]
    held = sum(COLOR_OF[card] == color for card in view.hand)
    cards_received = 0 if move.target is None else view.card_counts[move.target]
    return move.card not in WILDS, held, -cards_received
