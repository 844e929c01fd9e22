"""How rounds and games begin and end."""

import pytest

from games.engine import Rules, start_game
from games.engine.rules import MAX_MOVES_IN_ROUND
from tests.games.engine.support import after, cards_other_than, position, refusal, sizes, step

OTHERS = ("green-3 green-4", "blue-7 blue-8")
MATCH = {"scoring": "winner_takes"}
SEEDS = [bytes([number]) * 32 for number in range(40)]


def cut_value(card):
    rank = card.split("-")[-1]
    return int(rank) if rank.isdigit() else 0


class TestOpening:
    @pytest.mark.parametrize(("first_player", "seats_after_dealer"), [("dealer_left", 0), ("high_card", 1)])
    def test_the_highest_cut_wins_and_those_tied_cut_again(self, first_player, seats_after_dealer):
        for seed in SEEDS:
            state, events = start_game(Rules(first_player=first_player), 5, seed)
            contenders = [0, 1, 2, 3, 4]
            for cut in (event for event in events if event["type"] == "cut"):
                assert cut["seats"] == contenders
                values = dict(zip(contenders, map(cut_value, cut["cards"]), strict=True))
                contenders = [seat for seat in contenders if values[seat] == max(values.values())]
            assert contenders == [(state.dealer + seats_after_dealer) % 5]

    def test_a_random_start_has_no_cut_and_can_fall_on_anyone(self):
        starts = [start_game(Rules(first_player="random"), 3, seed) for seed in SEEDS]
        assert {start.state.dealer for start in starts} == {0, 1, 2}
        assert {start.events[0]["type"] for start in starts} == {"round_started"}

    @pytest.mark.parametrize(
        ("card", "turn", "held"), [("red-skip", 1, 1), ("red-draw2", 1, 3), ("red-7", 0, 1), ("red-0", 0, 1)]
    )
    def test_what_an_opening_card_does(self, card, turn, held):
        state = position(
            "blue-draw2", *OTHERS, dealer=2, pile=card, rules={"stacking": "upward", "seven_zero": True}
        )
        assert (state.turn, sizes(state), state.pending_draw) == (turn, [held, 2, 2], 0)

    def test_a_card_that_may_not_open_goes_under_the_draw_pile(self):
        assert position("red-1", *OTHERS, dealer=2, pile="wild-draw4 red-2").draw_pile[-1] == "wild-draw4"

    def test_naming_the_opening_colour_is_part_of_the_first_turn(self):
        start = position("red-1", *OTHERS, dealer=2, pile="wild")
        state = after(start, 0, "choose_color", color="green")
        assert (state.color, state.turn, state.turn_number) == ("green", 0, start.turn_number)
        assert refusal(start, 0, "choose_color") == "color_required"

    @pytest.mark.parametrize(
        ("hand", "color"), [("blue-1 green-1", "green"), ("blue-1", "blue"), ("wild", "red")]
    )
    def test_a_timeout_names_the_colour_held_most_before_the_penalty(self, hand, color):
        start = position(hand, *OTHERS, dealer=2, pile="wild yellow-1 yellow-2")
        assert after(start, 0, "timeout").color == color

    def test_an_unnamed_colour_passes_on_from_a_leaver(self):
        state = after(position("red-1", *OTHERS, dealer=2, pile="wild"), 0, "resign")
        assert (state.turn, state.color) == (1, None)


class TestBlockedRounds:
    @pytest.fixture
    def dry(self):
        return position("blue-1 blue-2", "green-3", cards_other_than("blue-1 blue-2 green-3 red-5"), pile="")

    def test_a_fruitless_draw_by_everyone_gives_the_round_to_the_lowest_hand_with_fewest_cards(self, dry):
        state = after(after(after(dry, 0, "draw"), 1, "draw"), 2, "draw")
        assert (state.winners, state.places, state.last_round.blocked) == ((1,), (2, 1, 3), True)
        assert state.scores == (0, 1240 - 5 - 3, 0)

    def test_a_timeout_breaks_the_run(self, dry):
        state = after(after(after(after(dry, 0, "draw"), 1, "timeout"), 2, "draw"), 0, "draw")
        assert state.status == "active"
        assert after(state, 1, "draw").status == "finished"

    def test_a_round_is_blocked_by_its_2000th_move(self, dry):
        state = after(after(dry, 0, "stand_in"), 0, "take_back")
        for _ in range(1999):
            state = after(state, state.turn, "timeout")
        assert state.status == "active"
        assert after(state, state.turn, "timeout").last_round.blocked

    def test_going_out_on_that_move_is_an_ordinary_win(self):
        start = position("red-1", *OTHERS)._replace(moves_in_round=MAX_MOVES_IN_ROUND - 1)
        state = after(start, 0, "red-1")
        assert (state.scores, state.last_round.blocked) == ((22, 0, 0), False)


class TestScoring:
    def test_equal_points_share_a_place_behind_the_winner(self):
        state = after(position("red-1", "red-0", "blue-0", "wild"), 0, "red-1")
        assert (state.winners, state.places) == ((0,), (1, 2, 2, 4))
        assert refusal(state, 1, "draw") == "game_over"

    def test_a_last_reverse_still_turns_the_direction(self):
        assert after(position("red-reverse", *OTHERS), 0, "red-reverse").direction == "counterclockwise"

    def test_the_next_round_is_dealt_at_once_by_the_next_seat_in_play(self):
        start = position("red-1", *OTHERS, "wild", dealer=3, turn=3, top_card="red-5", rules=MATCH)
        state, events = step(after(start, 0, "resign"), 3, "wild", color="red")
        assert (state.round, state.dealer, state.last_round.winner) == (2, 1, 3)
        assert [event["seat"] for event in events if event["type"] == "hand_dealt"] == [2, 3, 1]

    def test_reaching_the_target_wins_a_match(self):
        start = position("red-1", *OTHERS, scores=[478, 10, 400], rules=MATCH)
        state = after(start, 0, "red-1")
        assert (state.scores, state.places) == ((500, 10, 400), (1, 3, 2))

    def test_a_tie_for_the_lowest_total_shares_the_win(self):
        start = position("red-1", *OTHERS, scores=[7, 0, 490], rules={"scoring": "lowest_total"})
        assert after(start, 0, "red-1").winners == (0, 1)

    @pytest.mark.parametrize(
        ("hands", "loser"), [(("wild", "red-2"), 1), (("red-2 red-3", "blue-5"), 1), (("red-2", "blue-2"), 2)]
    )
    def test_the_loser_has_most_points_then_most_cards_then_the_higher_seat(self, hands, loser):
        assert after(position("red-1", *hands), 0, "red-1").last_round.loser == loser

    def test_forfeits_add_a_roll_and_change_nothing_else(self):
        plain, party = (
            step(position("red-1", *OTHERS, rules={"scoring": "winner_takes", "forfeits": on}), 0, "red-1")
            for on in (False, True)
        )
        assert plain.state.last_round.forfeit_roll is None
        assert isinstance(party.state.last_round.forfeit_roll, int)
        assert (plain.events, plain.state.draw_pile) == (party.events, party.state.draw_pile)
