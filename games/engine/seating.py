"""Leaving, stand-ins and abandonment. The referee has allowed each move."""

from games.engine.moves import Move, MoveType
from games.engine.playing import accept_penalty, can_answer_penalty
from games.engine.scoring import cut_game_short
from games.engine.state import SeatStatus, seats_in_play
from games.engine.table import Table, replaced


def leave(table: Table, seat: int, move: Move) -> None:
    table.events.append({"type": "player_left", "seat": seat, "removed": move.type == MoveType.REMOVE})
    _depart(table, seat, SeatStatus.LEFT)
    table.discard_pile = table.hands[seat] + table.discard_pile
    table.unseen_discards += len(table.hands[seat])
    table.set_hand(seat, ())
    table.empty_draws = 0
    if len(seats_in_play(table.seats)) == 1:
        cut_game_short(table, abandoned=False)
    elif seat == table.turn:
        table.drop_pending()
        table.end_turn(seat)
    elif table.wild_four is not None and table.wild_four.seat == seat:
        table.wild_four = None
        assert table.turn is not None
        if not can_answer_penalty(table, table.turn):
            accept_penalty(table, table.turn)


def stand_in(table: Table, seat: int, move: Move) -> None:
    table.events.append({"type": "stand_in_started", "seat": seat})
    _depart(table, seat, SeatStatus.STAND_IN)


def take_back(table: Table, seat: int, move: Move) -> None:
    table.events.append({"type": "seat_taken_back", "seat": seat})
    table.seats = replaced(table.seats, seat, SeatStatus.PLAYING)
    table.departures = tuple(other for other in table.departures if other != seat)


def abandon(table: Table, seat: int, move: Move) -> None:
    cut_game_short(table, abandoned=True)


def _depart(table: Table, seat: int, status: SeatStatus) -> None:
    table.seats = replaced(table.seats, seat, status)
    # A seat with a stand-in counts as having left when the stand-in took over.
    if seat not in table.departures:
        table.departures += (seat,)
