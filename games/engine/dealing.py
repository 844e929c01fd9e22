"""The start of a round: the cut, the deal and the opening card."""

from itertools import count

from games.engine.cards import (
    COLOR_OF,
    DECK,
    DRAW2,
    NUMBERS,
    PENALTY_OF,
    RANK_OF,
    REVERSE,
    SKIP,
    WILD_DRAW4,
    Card,
    sort_cards,
)
from games.engine.rules import Rules
from games.engine.shuffle import below, shuffled, stream
from games.engine.state import Direction, next_seat, seats_in_play
from games.engine.table import Table


def choose_dealer(table: Table) -> None:
    players = len(table.seats)
    if table.rules.first_player == "random":
        table.dealer = below(stream(table.seed, "dealer"), players)
    elif table.rules.first_player == "high_card":
        table.dealer = (_cut(table) - 1) % players
    else:
        table.dealer = _cut(table)


def deal(table: Table) -> None:
    """Deal a card at a time, clockwise from the dealer's left, and open the discard pile."""
    table.events.append({"type": "round_started", "round": table.round, "dealer": table.dealer})
    deck = shuffled(DECK, table.seed, f"deal:{table.round}")
    players = len(table.seats)
    order = sorted(seats_in_play(table.seats), key=lambda seat: (seat - table.dealer - 1) % players)
    dealt = len(order) * table.rules.hand_size
    table.hands = ((),) * players
    for first, seat in enumerate(order):
        hand = sort_cards(deck[first : dealt : len(order)])
        table.set_hand(seat, hand)
        table.events.append({"type": "hand_dealt", "seat": seat, "count": len(hand), "cards": list(hand)})
    table.draw_pile = deck[dealt:]
    open_discard_pile(table)


def deal_next_round(table: Table) -> None:
    table.round += 1
    table.direction = Direction.CLOCKWISE
    table.dealer = next_seat(table.seats, table.dealer, Direction.CLOCKWISE)
    table.discard_pile = ()
    table.drew_on = (None,) * len(table.seats)
    table.unseen_discards = table.moves_in_round = table.empty_draws = table.reshuffles = 0
    deal(table)


def may_open(rules: Rules, card: Card) -> bool:
    return RANK_OF[card] in NUMBERS if rules.first_card == "number_only" else card != WILD_DRAW4


def open_discard_pile(table: Table) -> None:
    """Flip the first card and start play. The draw pile must hold a card that may open."""
    card = table.top_card = _flip(table)
    table.color = COLOR_OF[card]
    starter = table.after(table.dealer)
    if RANK_OF[card] == REVERSE:
        table.reverse()
        table.begin_turn(table.dealer)
    elif RANK_OF[card] == DRAW2:
        table.penalize(starter, PENALTY_OF[card], "penalty")
        table.skip(starter)
    elif RANK_OF[card] == SKIP:
        table.skip(starter)
    else:
        table.begin_turn(starter)


def _flip(table: Table) -> Card:
    while True:
        (card,) = table.lift(1)
        opens = may_open(table.rules, card)
        table.events.append({"type": "card_flipped", "card": card, "opens": opens})
        if opens:
            return card
        table.draw_pile += (card,)


def _cut(table: Table) -> int:
    seats = seats_in_play(table.seats)
    attempts = count(1)
    while len(seats) > 1:
        cards = shuffled(DECK, table.seed, f"cut:{next(attempts)}")[: len(seats)]
        values = [int(RANK_OF[card]) if RANK_OF[card] in NUMBERS else 0 for card in cards]
        highest = [seat for seat, value in zip(seats, values, strict=True) if value == max(values)]
        winner = highest[0] if len(highest) == 1 else None
        table.events.append({"type": "cut", "seats": seats, "cards": list(cards), "winner": winner})
        seats = highest
    return seats[0]
