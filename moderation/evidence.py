"""The copy that a report keeps: what the reporter could see, less their own cards."""

from collections.abc import Iterable
from typing import Annotated, TypedDict, cast

import orjson

from accounts.models import Account
from accounts.players import PlayerBody, present_player
from common.api.rendering import to_json
from games.chat.models import Message
from games.chat.presenters import MessageBody, present_message
from games.chat.rooms import Room
from games.chat.selectors import messages_in
from games.play.presenters import present_events, present_occupant
from games.play.schemas import EventBody
from games.play.selectors import entries_of
from games.play.sitting import Sitting

MESSAGES_OF_CONTEXT = 10
VERSIONS_OF_CONTEXT = 30


class EvidenceBody(TypedDict):
    """As things stood when the report was made."""

    player: PlayerBody | None
    game_name: str
    players: Annotated[list[PlayerBody], "Those in the game, by seat."]
    events: Annotated[list[EventBody], "The game's latest, as a spectator sees them."]
    messages: Annotated[list[MessageBody], "The reported message with those around it, or the latest."]


def gather_evidence(
    *, reporter: Account, player: Account | None, sitting: Sitting | None, message: Message | None
) -> EvidenceBody:
    evidence: EvidenceBody = {
        "player": present_player(player) if player else None,
        "game_name": "",
        "players": [],
        "events": [],
        "messages": [present_message(line) for line in _conversation(reporter, sitting, message)],
    }
    if sitting:
        evidence["game_name"] = sitting.game.name
        evidence["players"] = [present_occupant(sitting, occupant) for occupant in sitting.occupants]
        evidence["events"] = latest_events(sitting)
    return cast(EvidenceBody, orjson.loads(to_json(evidence)))


def latest_events(sitting: Sitting) -> list[EventBody]:
    entries = entries_of(sitting).filter(version__gt=sitting.game.version - VERSIONS_OF_CONTEXT)
    return present_events(sitting, entries, viewer_id=None)


def _conversation(reporter: Account, sitting: Sitting | None, message: Message | None) -> Iterable[Message]:
    if message:
        room = Room.of(message)
    elif sitting and reporter.id in sitting.accounts:
        room = Room(game_id=sitting.game.id)
    else:
        return []
    seen = messages_in(room, viewer=reporter)
    if message is None:
        return reversed(seen.order_by("-number")[: 2 * MESSAGES_OF_CONTEXT])
    before = seen.filter(number__lt=message.number).order_by("-number")[:MESSAGES_OF_CONTEXT]
    after = seen.filter(number__gt=message.number).order_by("number")[:MESSAGES_OF_CONTEXT]
    return [*reversed(before), message, *after]
