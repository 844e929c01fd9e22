"""What playing a card does, and the call that goes with it. The referee has allowed each move."""

from games.engine.cards import COLOR_OF, PENALTY_OF, RANK_OF, REVERSE, SKIP, WILD_DRAW4, Card
from games.engine.legality import fitting_cards, opponents
from games.engine.moves import Move
from games.engine.scoring import end_round
from games.engine.state import WildFour, seats_in_play
from games.engine.table import Table, replaced


def play(table: Table, seat: int, move: Move) -> None:
    card = move.card
    assert card is not None
    _discard(table, seat, card, move)
    cards_left = len(table.hands[seat])
    if cards_left == 0:
        _go_out(table, seat, card)
    elif table.rules.seven_zero and RANK_OF[card] == "7":
        _swap_hands(table, seat, opponents(table, seat)[0] if move.target is None else move.target)
    elif table.rules.seven_zero and RANK_OF[card] == "0":
        _pass_hands(table, seat)
    else:
        if cards_left == 1:
            _judge_call(table, seat, called=move.uno)
        _take_effect(table, seat, card)


def call_uno(table: Table, seat: int, move: Move) -> None:
    table.catchable = None
    table.events.append({"type": "uno_called", "seat": seat})


def catch(table: Table, seat: int, move: Move) -> None:
    assert move.target is not None
    table.catchable = None
    table.events.append({"type": "uno_caught", "seat": seat, "target": move.target})
    table.penalize(move.target, table.rules.uno_penalty, "missed_uno")


def can_answer_penalty(table: Table, seat: int) -> bool:
    hand = table.hands[seat]
    return table.wild_four is not None or not fitting_cards(table, hand).isdisjoint(hand)


def accept_penalty(table: Table, seat: int) -> None:
    table.pay_pending(seat)
    table.skip(seat)


def _discard(table: Table, seat: int, card: Card, move: Move) -> None:
    hand = table.hands[seat]
    index = hand.index(card)
    hand = hand[:index] + hand[index + 1 :]
    table.set_hand(seat, hand)
    assert table.color is not None
    open_to_challenge = card == WILD_DRAW4 and table.rules.wild_four == "challenge"
    table.wild_four = WildFour(seat, table.color, hand) if open_to_challenge else None
    table.discard_pile += (table.top_card,)
    table.top_card = card
    table.color = COLOR_OF[card] or move.color
    table.pending_draw += PENALTY_OF.get(card, 0)
    if table.drew_on[seat] == table.color and table.drawn_card is None:
        table.drew_on = replaced(table.drew_on, seat, None)
    table.events.append({"type": "card_played", "seat": seat, "card": card, "color": str(table.color)})


def _judge_call(table: Table, seat: int, *, called: bool) -> None:
    if called:
        table.events.append({"type": "uno_called", "seat": seat})
    elif table.rules.uno_call == "catch":
        table.catchable = seat
    elif table.rules.uno_call == "auto_penalty":
        table.events.append({"type": "uno_missed", "seat": seat})
        table.penalize(seat, table.rules.uno_penalty, "missed_uno")


def _take_effect(table: Table, seat: int, card: Card) -> None:
    rank = RANK_OF[card]
    if rank == REVERSE:
        table.reverse()
    following = table.after(seat)
    if rank == SKIP or (rank == REVERSE and len(seats_in_play(table.seats)) == 2):
        table.skip(following)
    elif table.pending_draw and not can_answer_penalty(table, following):
        accept_penalty(table, following)
    else:
        table.begin_turn(following)


def _go_out(table: Table, seat: int, card: Card) -> None:
    if RANK_OF[card] == REVERSE:
        table.reverse()
    elif table.pending_draw:
        table.pay_pending(table.after(seat))
    end_round(table, winner=seat)


def _swap_hands(table: Table, seat: int, target: int) -> None:
    table.events.append({"type": "hands_swapped", "seat": seat, "target": target})
    _move_hands(table, {seat: target, target: seat})
    table.end_turn(seat)


def _pass_hands(table: Table, seat: int) -> None:
    table.events.append({"type": "hands_passed", "direction": str(table.direction)})
    _move_hands(table, {giver: table.after(giver) for giver in seats_in_play(table.seats)})
    table.end_turn(seat)


def _move_hands(table: Table, receivers: dict[int, int]) -> None:
    hands, drew_on = table.hands, table.drew_on
    for giver, receiver in receivers.items():
        hand = hands[giver]
        table.set_hand(receiver, hand)
        table.drew_on = replaced(table.drew_on, receiver, drew_on[giver])
        table.events.append(
            {"type": "hand_received", "seat": receiver, "count": len(hand), "cards": list(hand)}
        )
