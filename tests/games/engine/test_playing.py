"""Plays, draws, penalties and calls, beyond the worked cases."""

import pytest

from games.engine import legal_moves
from tests.games.engine.support import after, position, refusal, sizes, step

OTHERS = ("green-3 green-4", "blue-7 blue-8")


def test_legal_moves_list_a_card_once_a_wild_by_colour_and_a_seven_by_target():
    state = position("wild red-7 red-1 red-1 blue-2", *OTHERS, rules={"seven_zero": True})
    assert [move.to_json() for move in legal_moves(state, 0)] == [
        {"type": "play", "card": "red-1"},
        {"type": "play", "card": "red-7", "target": 1},
        {"type": "play", "card": "red-7", "target": 2},
        *({"type": "play", "card": "wild", "color": color} for color in ("red", "yellow", "green", "blue")),
        {"type": "draw"},
    ]


def test_fields_that_a_card_has_no_use_for_are_ignored():
    state = position("red-1 red-2 red-3", *OTHERS)
    assert step(state, 0, "red-1", color="blue", target=9, uno=True) == step(state, 0, "red-1")


@pytest.mark.parametrize(
    ("seat", "action", "fields", "code"),
    [
        (3, "draw", {}, "not_in_game"),
        (-1, "resign", {}, "not_in_game"),
        (1, "call_uno", {}, "nothing_to_call"),
        (1, "catch", {}, "nobody_to_catch"),
        (1, "timeout", {}, "not_your_turn"),
        (1, "choose_color", {"color": "red"}, "not_your_turn"),
        (0, "wild", {}, "card_not_in_hand"),
        (0, "blue-7", {}, "card_not_playable"),
        (0, "red-7", {}, "target_required"),
        (0, "red-7", {"target": 0}, "target_required"),
        (0, "red-7", {"target": -1}, "target_required"),
        (0, "challenge", {}, "move_not_allowed"),
        (0, "choose_color", {"color": "red"}, "move_not_allowed"),
        (0, "take_back", {}, "move_not_allowed"),
    ],
)
def test_the_first_code_that_applies_is_given(seat, action, fields, code):
    state = position("red-7 blue-7", *OTHERS, rules={"seven_zero": True})
    assert refusal(state, seat, action, **fields) == code


class TestDrawing:
    def test_deciding_on_a_drawn_card_is_still_the_same_turn(self):
        start = position("blue-1", *OTHERS, pile="red-9")
        state = after(start, 0, "draw")
        assert state.turn_number == start.turn_number
        assert refusal(state, 0, "draw") == "move_not_allowed"

    def test_going_again_is_a_new_turn(self):
        start = position("red-skip red-1 red-2", "green-3")
        state = after(start, 0, "red-skip")
        assert (state.turn, state.turn_number) == (0, start.turn_number + 1)

    def test_a_forced_play_counts_as_the_call(self):
        state = after(position("blue-1", *OTHERS, pile="red-9", rules={"force_play": True}), 0, "draw")
        assert (state.top_card, state.catchable, sizes(state)) == ("red-9", None, [1, 2, 2])

    def test_a_forced_wild_needs_its_own_call(self):
        state = after(position("blue-1", *OTHERS, pile="wild", rules={"force_play": True}), 0, "draw")
        assert after(state, 0, "wild", color="blue").catchable == 0

    def test_a_forced_seven_waits_only_if_there_are_several_targets(self):
        rules = {"force_play": True, "seven_zero": True}
        assert sizes(after(position("blue-1", OTHERS[0], pile="red-7", rules=rules), 0, "draw")) == [2, 1]
        state = after(position("blue-1", *OTHERS, pile="red-7", rules=rules), 0, "draw")
        assert [move.target for move in legal_moves(state, 0)] == [1, 2]

    @pytest.mark.parametrize(
        ("hand", "wild_four", "may_keep"),
        [("red-1", "challenge", True), ("blue-1", "challenge", False), ("red-1", "free", False)],
    )
    def test_a_forced_plus_four_may_be_kept_only_if_it_would_be_a_bluff(self, hand, wild_four, may_keep):
        start = position(hand, *OTHERS, pile="wild-draw4", rules={"force_play": True, "wild_four": wild_four})
        assert ("pass" in [move.type for move in legal_moves(after(start, 0, "draw"), 0)]) == may_keep

    def test_drawing_goes_on_past_an_enforced_plus_four(self):
        rules = {"draw": "until_playable", "wild_four": "enforced"}
        state = after(position("red-1", *OTHERS, pile="wild-draw4 red-9", rules=rules), 0, "draw")
        assert (state.drawn_card, sizes(state)) == ("red-9", [3, 2, 2])


class TestPenalties:
    def test_a_free_plus_four_is_paid_at_once(self):
        start = position("wild-draw4 red-1 red-2", *OTHERS, rules={"wild_four": "free"})
        state = after(start, 0, "wild-draw4", color="blue")
        assert (state.turn, sizes(state)) == (2, [2, 6, 2])

    def test_an_enforced_plus_four_is_no_answer_while_the_colour_is_held(self):
        rules = {"stacking": "upward", "wild_four": "enforced"}
        state = after(position("red-draw2 red-1", "wild-draw4 red-2", "blue-1", rules=rules), 0, "red-draw2")
        assert (state.turn, sizes(state)) == (2, [1, 4, 1])

    def test_only_the_top_plus_four_is_judged_and_its_bluffer_takes_the_total(self):
        start = position("wild-draw4 blue-1", "wild-draw4 green-1", "blue-2", rules={"stacking": "same_type"})
        state = after(start, 0, "wild-draw4", color="green")
        state = after(after(state, 1, "wild-draw4", color="blue"), 2, "challenge")
        assert (state.turn, state.color, sizes(state)) == (2, "blue", [1, 9, 1])

    def test_the_verdict_is_recorded_before_an_automatic_penalty(self):
        start = position("wild-draw4 blue-1", *OTHERS, pile="red-1 red-2", rules={"uno_call": "auto_penalty"})
        challenged = step(after(start, 0, "wild-draw4", color="blue"), 1, "challenge").events[0]
        assert (challenged["bluff"], challenged["hand"]) == (False, ["blue-1"])

    def test_a_last_card_passes_on_the_whole_stack_with_no_answer(self):
        start = position("red-draw2 red-1", "blue-draw2", "green-draw2", rules={"stacking": "same_type"})
        state = after(after(start, 0, "red-draw2"), 1, "blue-draw2")
        assert (state.winners, sizes(state)) == ((1,), [1, 0, 5])

    def test_a_timeout_keeps_the_drawn_card_and_adds_the_penalty(self):
        start = position("blue-1", *OTHERS, pile="red-9", rules={"timeout_penalty": 3})
        state = after(after(start, 0, "draw"), 0, "timeout")
        assert (state.turn, state.top_card, state.drawn_card, sizes(state)) == (1, "red-5", None, [5, 2, 2])


class TestMovingHands:
    def test_with_one_opponent_the_target_may_be_left_out_but_not_be_wrong(self):
        start = position("red-7 red-1", OTHERS[0], rules={"seven_zero": True})
        assert after(start, 0, "red-7").hands == (("green-3", "green-4"), ("red-1",))
        assert refusal(start, 0, "red-7", target=0) == "target_required"

    def test_a_zero_follows_the_direction_past_empty_seats(self):
        start = position(
            "red-0 red-1", *OTHERS, "wild", direction="counterclockwise", rules={"seven_zero": True}
        )
        state = after(after(start, 3, "resign"), 0, "red-0")
        assert state.hands == (("green-3", "green-4"), ("blue-7", "blue-8"), ("red-1",), ())

    def test_a_play_that_moves_hands_needs_no_call(self):
        start = position("red-0 red-1", *OTHERS, rules={"seven_zero": True, "uno_call": "auto_penalty"})
        assert sizes(after(start, 0, "red-0")) == [2, 1, 2]


class TestTheCall:
    def test_an_automatic_penalty_comes_before_the_effect_of_the_card(self):
        start = position("red-draw2 red-1", *OTHERS, rules={"uno_call": "auto_penalty", "uno_penalty": 1})
        assert after(start, 0, "red-draw2").hands[0] == ("red-1", "yellow-1")

    def test_with_the_call_off_nobody_can_be_caught(self):
        assert (
            after(position("red-1 red-2", *OTHERS, rules={"uno_call": "off"}), 0, "red-1").catchable is None
        )

    def test_a_penalty_taken_at_once_leaves_the_window_open(self):
        assert after(position("red-draw2 red-1", *OTHERS), 0, "red-draw2").catchable == 0

    def test_nobody_catches_themselves(self):
        state = after(position("red-1 red-2", *OTHERS), 0, "red-1")
        assert refusal(state, 0, "catch", target=0) == "nobody_to_catch"

    @pytest.mark.parametrize(
        ("seat", "action", "catchable"),
        [(1, "timeout", None), (0, "resign", None), (1, "resign", 0), (0, "stand_in", 0), (1, "stand_in", 0)],
    )
    def test_what_closes_the_window(self, seat, action, catchable):
        state = after(position("red-1 red-2", *OTHERS), 0, "red-1")
        assert after(state, seat, action).catchable == catchable

    def test_a_draw_of_their_own_closes_the_window(self):
        state = after(position("red-skip blue-1", OTHERS[0]), 0, "red-skip")
        assert (state.catchable, after(state, 0, "draw").catchable) == (0, None)
