"""Events as plain sentences. Events hold no names, so a renamed or deleted player reads rightly."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

from games.engine.cards import COLOR_OF, DRAW2, RANK_OF, WILD, WILD_DRAW4, WILDS, Card

Fields: TypeAlias = Mapping[str, Any]
Names: TypeAlias = Sequence[str]

_RANK_WORDS = {DRAW2: "+2", WILD: "wild", WILD_DRAW4: "wild +4"}
_DRAW_REASONS = {
    "penalty": " as a penalty",
    "bluff": " for bluffing",
    "wrong_challenge": " for a wrong challenge",
    "missed_uno": " for missing the call",
    "timeout": " for missing the deadline",
}
# The events whose sentence has one form. {seat}, {target} and {dealer} become names.
_TEMPLATES = {
    "round_started": "Round {round} began, with {dealer} dealing.",
    "passed": "{seat} passed.",
    "color_chosen": "{seat} chose {color}.",
    "skipped": "{seat} was skipped.",
    "reversed": "Play now goes {direction}.",
    "hands_swapped": "{seat} swapped hands with {target}.",
    "hands_passed": "Every hand was passed on {direction}.",
    "uno_called": "{seat} called UNO.",
    "uno_missed": "{seat} did not call UNO.",
    "uno_caught": "{seat} caught {target}, who had not called UNO.",
    "timed_out": "{seat} ran out of time.",
    "reshuffled": "The discards were shuffled into a new draw pile.",
    "stand_in_started": "A stand-in took over for {seat}.",
    "seat_taken_back": "{seat} took their seat back.",
}


def describe_event(event: Fields, names: Names) -> str:
    """Tell an event, private fields included: pass what `visible_event` returned for the reader."""
    if template := _TEMPLATES.get(event["type"]):
        named = {key: names[event[key]] for key in ("seat", "target", "dealer") if key in event}
        return template.format_map({**event, **named})
    return _TELLERS[event["type"]](event, names)


def _card(card: Card) -> str:
    rank = _RANK_WORDS.get(RANK_OF[card], RANK_OF[card])
    return rank if card in WILDS else f"{COLOR_OF[card]} {rank}"


def _series(words: Sequence[str]) -> str:
    return f"{', '.join(words[:-1])} and {words[-1]}" if len(words) > 1 else "".join(words)


def _amount(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def _shown(cards: Sequence[Card] | None) -> str:
    return f": {_series([_card(card) for card in cards])}" if cards else ""


def _cut(event: Fields, names: Names) -> str:
    pairs = zip(event["seats"], event["cards"], strict=True)
    cuts = _series([f"{names[seat]} cut a {_card(card)}" for seat, card in pairs])
    outcome = "Those tied cut again" if event["winner"] is None else f"{names[event['winner']]} won the cut"
    return f"{cuts}. {outcome}."


def _hand_dealt(event: Fields, names: Names) -> str:
    return f"{names[event['seat']]} was dealt {_amount(event['count'], 'card')}{_shown(event.get('cards'))}."


def _hand_received(event: Fields, names: Names) -> str:
    return f"{names[event['seat']]} now holds {_amount(event['count'], 'card')}{_shown(event.get('cards'))}."


def _card_flipped(event: Fields, names: Names) -> str:
    outcome = "opened the discard pile" if event["opens"] else "was flipped, and went under the draw pile"
    return f"A {_card(event['card'])} {outcome}."


def _card_played(event: Fields, names: Names) -> str:
    choice = f" and chose {event['color']}" if event["card"] in WILDS else ""
    return f"{names[event['seat']]} played a {_card(event['card'])}{choice}."


def _cards_drawn(event: Fields, names: Names) -> str:
    name, reason = names[event["seat"]], _DRAW_REASONS.get(event["reason"], "")
    if not event["count"]:
        return f"{name} found no card to draw{reason}."
    return f"{name} drew {_amount(event['count'], 'card')}{reason}{_shown(event.get('cards'))}."


def _challenged(event: Fields, names: Names) -> str:
    player = names[event["target"]]
    verdict = "a bluff" if event["bluff"] else "no bluff"
    hand = f" {player} held{_shown(event['hand'])}." if event.get("hand") else ""
    return f"{names[event['seat']]} challenged {player}'s +4, and it was {verdict}.{hand}"


def _player_left(event: Fields, names: Names) -> str:
    return f"{names[event['seat']]} {'was removed from the game' if event['removed'] else 'resigned'}."


def _round_ended(event: Fields, names: Names) -> str:
    number, winner = event["round"], event["winner"]
    if winner is None:
        return f"Round {number} was cut short, and nobody scored."
    if event["blocked"]:
        outcome = f"Round {number} was blocked, and {names[winner]} won it with the lowest hand."
    else:
        outcome = f"{names[winner]} won round {number}."
    scored = enumerate(event["scored"])
    gains = _series([f"{names[seat]} scored {_amount(points, 'point')}" for seat, points in scored if points])
    return f"{outcome} {gains}." if gains else outcome


def _game_ended(event: Fields, names: Names) -> str:
    winners = [names[seat] for seat in event["winners"]]
    if not winners:
        return "The game was abandoned."
    return f"{_series(winners)} {'won the game' if len(winners) == 1 else 'shared the win'}."


_TELLERS: dict[str, Callable[[Fields, Names], str]] = {
    "cut": _cut,
    "hand_dealt": _hand_dealt,
    "hand_received": _hand_received,
    "card_flipped": _card_flipped,
    "card_played": _card_played,
    "cards_drawn": _cards_drawn,
    "challenged": _challenged,
    "player_left": _player_left,
    "round_ended": _round_ended,
    "game_ended": _game_ended,
}
