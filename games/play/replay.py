"""An ended game step by step, with every hand shown. It tells nothing that the record does not."""

from collections.abc import Sequence

from games.engine import parse_record, replay_steps
from games.play.bodies import ReplayStepBody
from games.play.models import Entry
from games.play.presenters import player_names, present_event
from games.play.selectors import entries_of, record_of
from games.play.sitting import Sitting


def present_replay(sitting: Sitting, entries: Sequence[Entry]) -> list[ReplayStepBody]:
    """The steps for a run of consecutive entries."""
    steps = replay_steps(parse_record(record_of(sitting)))
    if not entries:
        return []
    state = next(steps).state
    for _ in range(entries_of(sitting).filter(version__lt=entries[0].version, seat__isnull=False).count()):
        state = next(steps).state
    names = player_names(sitting)
    shown: list[ReplayStepBody] = []
    for entry in entries:
        if entry.move is not None:
            state = next(steps).state
        shown.append(
            {
                "version": entry.version,
                "round": state.round,
                "events": [present_event(entry, event, event.get("seat"), names) for event in entry.events],
                "hands": state.hands,
                "seat_statuses": state.seats,
                "scores": state.scores,
                "top_card": state.top_card,
                "color": state.color,
                "direction": state.direction,
                "turn": state.turn,
                "pending_draw": state.pending_draw,
                "draw_pile": len(state.draw_pile),
            }
        )
    return shown
