"""The one allowlist of what a viewer may see, of a state and of an event.

A viewer is a seat, or None for a spectator. Nothing else may build what is sent to one.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from games.engine.cards import Card, Cards, Color
from games.engine.legality import legal_moves
from games.engine.moves import Move
from games.engine.rules import Rules
from games.engine.state import Direction, RoundResult, SeatStatus, State, Status


class OpenWildFour(NamedTuple):
    """What the table knows of a +4 that can still be challenged."""

    seat: int
    color_before: Color


class PlayerView(NamedTuple):
    rules: Rules
    status: Status
    round: int
    dealer: int
    seat: int | None
    hand: Cards
    legal_moves: tuple[Move, ...]
    drawn_card: Card | None
    card_counts: tuple[int, ...]
    scores: tuple[int, ...]
    seats: tuple[SeatStatus, ...]
    top_card: Card
    color: Color | None
    direction: Direction
    turn: int | None
    pending_draw: int
    catchable: int | None
    draw_pile: int
    discard_pile: int
    winners: tuple[int, ...]
    places: tuple[int, ...]
    last_round: RoundResult | None
    # What an attentive player remembers of the public events.
    seen_discards: Cards
    drew_on: tuple[Color | None, ...]
    wild_four: OpenWildFour | None


def player_view(state: State, seat: int | None) -> PlayerView:
    if seat is not None and not 0 <= seat < len(state.seats):
        # A negative index would quietly show somebody else's hand.
        raise ValueError(f"There is no seat {seat}.")
    wild_four = state.wild_four
    return PlayerView(
        rules=state.rules,
        status=state.status,
        round=state.round,
        dealer=state.dealer,
        seat=seat,
        hand=() if seat is None else state.hands[seat],
        legal_moves=() if seat is None else tuple(legal_moves(state, seat)),
        drawn_card=state.drawn_card if seat == state.turn else None,
        card_counts=tuple(map(len, state.hands)),
        scores=state.scores,
        seats=state.seats,
        top_card=state.top_card,
        color=state.color,
        direction=state.direction,
        turn=state.turn,
        pending_draw=state.pending_draw,
        catchable=state.catchable,
        draw_pile=len(state.draw_pile),
        discard_pile=len(state.discard_pile),
        winners=state.winners,
        places=state.places,
        last_round=state.last_round,
        seen_discards=state.discard_pile[state.unseen_discards :],
        drew_on=state.drew_on,
        wild_four=None if wild_four is None else OpenWildFour(wild_four.seat, wild_four.color_before),
    )


@dataclass(frozen=True)
class EventSpec:
    """The fields of one type of event, each with its kind; a trailing "?" allows null.

    The private ones go to the event's own `seat` alone.
    """

    description: str
    public: Mapping[str, str]
    private: Mapping[str, str] = field(default_factory=dict)


EVENT_FIELDS: Mapping[str, EventSpec] = {
    "cut": EventSpec(
        "Each of `seats` cut the card at the same place in `cards`. With no winner, those tied cut again.",
        {"seats": "seats", "cards": "cards", "winner": "seat?"},
    ),
    "round_started": EventSpec("A round began.", {"round": "int", "dealer": "seat"}),
    "hand_dealt": EventSpec(
        "A player was dealt a hand.", {"seat": "seat", "count": "int"}, private={"cards": "cards"}
    ),
    "card_flipped": EventSpec(
        "A first card was flipped. Unless it `opens`, it went under the draw pile.",
        {"card": "card", "opens": "bool"},
    ),
    "card_played": EventSpec(
        "A card was played, and `color` became the active colour.",
        {"seat": "seat", "card": "card", "color": "color"},
    ),
    "cards_drawn": EventSpec(
        "A player took cards. `reason` is draw, penalty, bluff, wrong_challenge, missed_uno or timeout.",
        {"seat": "seat", "count": "int", "reason": "text"},
        private={"cards": "cards"},
    ),
    "passed": EventSpec("A player kept the card just drawn.", {"seat": "seat"}),
    "color_chosen": EventSpec("An opening wild got its colour.", {"seat": "seat", "color": "color"}),
    "skipped": EventSpec("A player lost their turn.", {"seat": "seat"}),
    "reversed": EventSpec("The direction of play turned.", {"direction": "direction"}),
    "hands_swapped": EventSpec("A 7 swapped two hands.", {"seat": "seat", "target": "seat"}),
    "hands_passed": EventSpec("A 0 passed every hand on.", {"direction": "direction"}),
    "hand_received": EventSpec(
        "A player got a new hand through a 7 or a 0.",
        {"seat": "seat", "count": "int"},
        private={"cards": "cards"},
    ),
    "uno_called": EventSpec("A player called UNO.", {"seat": "seat"}),
    "uno_missed": EventSpec("A player missed the call, and is punished at once.", {"seat": "seat"}),
    "uno_caught": EventSpec(
        "`seat` caught `target`, who had missed the call.", {"seat": "seat", "target": "seat"}
    ),
    "challenged": EventSpec(
        "`seat` challenged the +4 of `target`, and is shown the hand that it was played from.",
        {"seat": "seat", "target": "seat", "bluff": "bool"},
        private={"hand": "cards"},
    ),
    "timed_out": EventSpec("A player missed their deadline.", {"seat": "seat"}),
    "reshuffled": EventSpec("The discards became a new draw pile.", {"count": "int"}),
    "player_left": EventSpec("A player resigned, or was `removed`.", {"seat": "seat", "removed": "bool"}),
    "stand_in_started": EventSpec("A bot began to play for an absent player.", {"seat": "seat"}),
    "seat_taken_back": EventSpec("A player took their seat back from the stand-in.", {"seat": "seat"}),
    "round_ended": EventSpec(
        "A round ended, with `points` left in each hand and `scored` added to each score.",
        {
            "round": "int",
            "winner": "seat?",
            "blocked": "bool",
            "hands": "hands",
            "points": "ints",
            "scored": "ints",
            "loser": "seat?",
        },
    ),
    "game_ended": EventSpec(
        "The game ended. `status` is finished or abandoned.",
        {"status": "text", "winners": "seats", "places": "ints", "scores": "ints"},
    ),
}


def visible_event(event: Mapping[str, Any], seat: int | None) -> dict[str, Any]:
    spec = EVENT_FIELDS[event["type"]]
    names = ["type", *spec.public]
    if spec.private and seat == event["seat"]:
        names += spec.private
    return {name: event[name] for name in names}
