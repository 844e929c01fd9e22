"""What the player on turn can do besides playing a card. The referee has allowed each move."""

from games.engine.cards import WILDS, Card, Cards, Color, holds_color, most_held_color
from games.engine.legality import fitting_cards, opponents, swaps_hands
from games.engine.moves import Move, MoveType
from games.engine.playing import accept_penalty, play
from games.engine.scoring import block_round
from games.engine.state import seats_in_play
from games.engine.table import Table

WRONG_CHALLENGE_PENALTY = 2


def draw(table: Table, seat: int, move: Move) -> None:
    if table.pending_draw:
        accept_penalty(table, seat)
        return
    fitting = fitting_cards(table, table.hands[seat])
    cards = _lift_for_draw(table, fitting)
    table.give(seat, cards, "draw")
    if not cards:
        _find_nothing(table, seat)
    elif cards[-1] not in fitting:
        table.end_turn(seat)
    else:
        card = table.drawn_card = cards[-1]
        if table.rules.force_play and not _needs_choice(table, seat, card):
            play(table, seat, Move(MoveType.PLAY, card, uno=True))


def keep_drawn_card(table: Table, seat: int, move: Move) -> None:
    table.events.append({"type": "passed", "seat": seat})
    table.end_turn(seat)


def challenge(table: Table, seat: int, move: Move) -> None:
    assert table.wild_four is not None
    player, color_before, hand = table.wild_four
    bluff = holds_color(hand, color_before)
    table.events.append(
        {"type": "challenged", "seat": seat, "target": player, "bluff": bluff, "hand": list(hand)}
    )
    if bluff:
        table.pay_pending(player, "bluff")
        table.begin_turn(seat)
    else:
        table.pending_draw += WRONG_CHALLENGE_PENALTY
        table.pay_pending(seat, "wrong_challenge")
        table.skip(seat)


def choose_color(table: Table, seat: int, move: Move) -> None:
    assert move.color is not None
    _name_color(table, seat, move.color)


def time_out(table: Table, seat: int, move: Move) -> None:
    table.events.append({"type": "timed_out", "seat": seat})
    if table.color is None:
        _name_color(table, seat, most_held_color(table.hands[seat]))
    if table.pending_draw:
        table.pay_pending(seat)
    table.penalize(seat, table.rules.timeout_penalty, "timeout")
    table.end_turn(seat)


def _name_color(table: Table, seat: int, color: Color) -> None:
    table.color = color
    table.events.append({"type": "color_chosen", "seat": seat, "color": str(color)})


def _lift_for_draw(table: Table, fitting: frozenset[Card]) -> Cards:
    cards = last = table.lift(1)
    while table.rules.draw == "until_playable" and last and last[0] not in fitting:
        last = table.lift(1)
        cards += last
    return cards


def _needs_choice(table: Table, seat: int, card: Card) -> bool:
    if swaps_hands(table.rules, card, table.hands[seat]):
        return len(opponents(table, seat)) > 1
    return card in WILDS


def _find_nothing(table: Table, seat: int) -> None:
    table.empty_draws += 1
    if table.empty_draws >= len(seats_in_play(table.seats)):
        block_round(table)
    else:
        table.end_turn(seat)
