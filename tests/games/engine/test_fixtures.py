"""Games and states that earlier versions wrote. Add to these files, and never regenerate them."""

import json

import pytest

from games.engine import apply_move, decode_state, find_false_claims, parse_record, replay_steps
from games.engine.errors import Malformed
from games.engine.storage import STATE_FORMAT
from tests.games.engine.support import FIXTURES

STORED = json.loads((FIXTURES / "states.json").read_text())


def load_record(name):
    return parse_record(json.loads((FIXTURES / "records" / name).read_text()))


@pytest.mark.parametrize("name", sorted(path.name for path in (FIXTURES / "records").iterdir()))
def test_a_recorded_game_still_gives_its_result(name):
    record = load_record(name)
    *_, last = replay_steps(record)
    assert last.state.status != "active"
    assert find_false_claims(record, last.state) == []


@pytest.mark.parametrize("stored", STORED, ids=lambda stored: stored["name"])
def test_a_stored_state_still_loads_and_plays_to_its_result(stored):
    record = load_record(stored["record"])
    state = decode_state(stored["state"])
    for seat, move in record.moves[stored["after_moves"] :]:
        state = apply_move(state, seat, move).state
    assert find_false_claims(record, state) == []


def test_a_state_from_a_later_version_is_not_guessed_at():
    with pytest.raises(Malformed, match="format"):
        decode_state(STORED[0]["state"] | {"format": STATE_FORMAT + 1})
