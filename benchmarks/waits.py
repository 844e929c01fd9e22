"""How often a four-player classic round waits for a person: `python -m benchmarks.waits`.

A wait is a turn in which a player must come to the table. One visit covers all that they then do in a
row, such as drawing a card and playing it, or going again once everyone else has been skipped.
"""

import argparse
import sys
from dataclasses import dataclass, replace
from random import Random
from statistics import mean, stdev

from games.bots import Level, Orders, choose_move, follow_orders
from games.engine import PRESETS, Move, MoveType, PlayerView, apply_move, player_view, start_game
from games.engine.cards import COLOR_OF, WILDS

PLAYERS = 4
THREE_ORDERS = Orders(draw_when_stuck=True, play_drawn=True, play_only_card=True)


@dataclass(frozen=True)
class Habit:
    name: str
    orders: Orders
    leaves_plan: bool = False


HABITS = (
    Habit("no orders", Orders()),
    Habit("the first three orders", THREE_ORDERS),
    Habit("those, and a plan after each visit", THREE_ORDERS, leaves_plan=True),
)


def rank_hand(view: PlayerView) -> tuple[Move, ...]:
    """A plan that ranks the whole hand: the colour held most first, and wilds last."""
    colors = [COLOR_OF[card] for card in view.hand]
    ranked = sorted(view.hand, key=lambda card: (card in WILDS, -colors.count(COLOR_OF[card])))
    return tuple(Move(MoveType.PLAY, card) for card in ranked)


def count_waits(habit: Habit, rng: Random) -> int:
    state = start_game(PRESETS["classic"], PLAYERS, rng.randbytes(32)).state
    orders = [habit.orders] * PLAYERS
    waits, present = 0, None
    while (seat := state.turn) is not None:
        view = player_view(state, seat)
        ordered = follow_orders(view, orders[seat])
        if ordered is None and present != seat:
            waits, present = waits + 1, seat
        move = ordered or choose_move(view, Level.NORMAL, rng)
        assert move is not None
        state = apply_move(state, seat, move).state
        if state.turn != seat:
            # A plan is for one turn, and only a player who is at the table can leave the next.
            plan = rank_hand(player_view(state, seat)) if habit.leaves_plan and present == seat else ()
            orders[seat], present = replace(habit.orders, plan=plan), None
    return waits


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3000, help="rounds for each habit")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()

    for habit in HABITS:
        rng, waits = Random(arguments.seed), []
        for done in range(arguments.rounds):
            waits.append(count_waits(habit, rng))
            if done % 250 == 0:
                print(f"{done}/{arguments.rounds}", end="\r", file=sys.stderr, flush=True)
        margin = 1.96 * stdev(waits) / len(waits) ** 0.5
        print(f"{habit.name:<35} {mean(waits):.1f} ± {margin:.1f} waits a round", flush=True)


if __name__ == "__main__":
    main()
