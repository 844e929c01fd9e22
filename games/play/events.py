"""The events that the service adds to the engine's. All of them are public."""

from collections.abc import Mapping, Sequence
from typing import Any

from games.engine import EventSpec

SERVICE_EVENTS: Mapping[str, EventSpec] = {
    "strike": EventSpec("A missed deadline counted against a player.", {"seat": "seat", "strikes": "int"}),
    "forfeit_dealt": EventSpec("The round's loser was dealt a forfeit.", {"seat": "seat", "forfeit": "text"}),
    "deadline_extended": EventSpec(
        "The player on turn got more time. `reason` is outage or moderator.",
        {"seat": "seat", "seconds": "int", "reason": "text"},
    ),
    "holiday_started": EventSpec(
        "A player went on holiday, and a stand-in plays for them.", {"seat": "seat"}
    ),
    "holiday_ended": EventSpec("A player came back from holiday.", {"seat": "seat"}),
    "game_annulled": EventSpec("A moderator voided the game.", {}),
}

_SENTENCES = {
    "strike": "That is strike {strikes} for {name}.",
    "forfeit_dealt": "A forfeit for {name}: {forfeit}",
    "holiday_started": "{name} went on holiday.",
    "holiday_ended": "{name} is back from holiday.",
    "game_annulled": "A moderator annulled the game.",
}
_EXTENSIONS = {
    "outage": "The server was away, so {name} got the time back.",
    "moderator": "A moderator gave {name} more time.",
}


def describe_service_event(event: Mapping[str, Any], names: Sequence[str]) -> str:
    is_extension = event["type"] == "deadline_extended"
    sentence = _EXTENSIONS[event["reason"]] if is_extension else _SENTENCES[event["type"]]
    return sentence.format(name=names[event["seat"]] if "seat" in event else "", **event)
