from dataclasses import replace
from random import Random
from statistics import mean

import pytest

from benchmarks.waits import HABITS, THREE_ORDERS, count_waits, rank_hand
from games.bots import Orders, follow_orders
from games.engine import parse_move, player_view
from tests.games.engine.support import after, position, random_game

OTHERS = ("green-3 green-4", "blue-7 blue-8")


def ordered(state, orders=THREE_ORDERS, seat=0):
    move = follow_orders(player_view(state, seat), orders)
    return move and move.to_json()


def plan(*plays):
    return Orders(plan=tuple(parse_move({"type": "play", **play}) for play in plays))


@pytest.mark.parametrize(
    ("order", "state", "move"),
    [
        ("draw_when_stuck", position("blue-1", *OTHERS), {"type": "draw"}),
        (
            "play_drawn",
            after(position("red-1 red-2", *OTHERS, pile="red-9"), 0, "draw"),
            {"type": "play", "card": "red-9"},
        ),
        ("play_only_card", position("red-1 red-1 blue-1", *OTHERS), {"type": "play", "card": "red-1"}),
    ],
)
def test_each_order_acts_alone_and_only_when_set(order, state, move):
    assert ordered(state, Orders(**{order: True})) == move
    assert ordered(state, replace(THREE_ORDERS, **{order: False})) is None


def test_a_real_choice_waits():
    assert ordered(position("red-1 red-2", *OTHERS)) is None


def test_orders_call_uno_and_name_the_colour_held_most():
    move = ordered(position("wild blue-1", *OTHERS))
    assert move == {"type": "play", "card": "wild", "color": "blue", "uno": True}


def test_a_seven_waits_only_if_there_are_several_targets():
    rules = {"seven_zero": True}
    assert ordered(position("red-7 blue-1", *OTHERS, rules=rules)) is None
    assert ordered(position("red-7 blue-1", OTHERS[0], rules=rules))["target"] == 1


def test_orders_never_bluff():
    drawn = after(position("red-1", *OTHERS, pile="wild-draw4"), 0, "draw")
    assert ordered(drawn) is None
    assert ordered(position("wild-draw4 red-1", *OTHERS), plan({"card": "wild-draw4"})) is None


def test_orders_wait_while_an_opponent_can_be_caught():
    state = after(position("red-1 red-2", *OTHERS), 0, "red-1")
    assert ordered(state, seat=1) is None
    assert ordered(after(state, 0, "call_uno"), seat=1) == {"type": "draw"}


def test_orders_wait_while_a_plus_four_can_be_challenged():
    state = after(position("wild-draw4 red-1 red-2", *OTHERS), 0, "wild-draw4", color="red")
    assert ordered(state, seat=1) is None


def test_orders_leave_the_opening_colour_to_the_player():
    assert ordered(position("red-1", *OTHERS, dealer=2, pile="wild")) is None


def test_the_first_legal_play_of_a_plan_is_made():
    orders = plan(
        {"card": "red-9"}, {"card": "blue-1"}, {"card": "wild", "color": "green"}, {"card": "red-1"}
    )
    move = ordered(position("red-1 blue-1 wild", *OTHERS), orders)
    assert move == {"type": "play", "card": "wild", "color": "green"}


def test_a_planned_swap_with_a_leaver_is_passed_over():
    state = after(position("red-7 red-1 red-2", *OTHERS, rules={"seven_zero": True}), 2, "resign")
    assert ordered(state, plan({"card": "red-7", "target": 2}, {"card": "red-1"}))["card"] == "red-1"


def test_orders_make_only_legal_moves_and_only_on_turn():
    made = 0
    for number in range(10):
        for _, (state, _) in random_game(number):
            for seat in {0, state.turn or 0}:
                view = player_view(state, seat)
                if move := follow_orders(view, replace(THREE_ORDERS, plan=rank_hand(view))):
                    made += 1
                    assert seat == state.turn
                    assert move._replace(uno=False) in view.legal_moves
    assert made > 100


def test_three_orders_leave_at_most_25_waits_in_a_round():
    rng = Random(1)
    assert mean(count_waits(HABITS[1], rng) for _ in range(200)) <= 25
