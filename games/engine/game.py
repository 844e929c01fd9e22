"""The engine as a function: a state and a move in, the next state and its events out."""

from collections.abc import Callable

from games.engine import playing, seating, turns
from games.engine.dealing import choose_dealer, deal
from games.engine.moves import Move, MoveType
from games.engine.referee import check_move
from games.engine.rules import MAX_MOVES_IN_ROUND, Rules, check_table
from games.engine.scoring import block_round
from games.engine.state import State
from games.engine.table import Step, Table

_EFFECTS: dict[MoveType, Callable[[Table, int, Move], None]] = {
    MoveType.PLAY: playing.play,
    MoveType.DRAW: turns.draw,
    MoveType.PASS: turns.keep_drawn_card,
    MoveType.CHALLENGE: turns.challenge,
    MoveType.CHOOSE_COLOR: turns.choose_color,
    MoveType.TIMEOUT: turns.time_out,
    MoveType.CALL_UNO: playing.call_uno,
    MoveType.CATCH: playing.catch,
    MoveType.RESIGN: seating.leave,
    MoveType.REMOVE: seating.leave,
    MoveType.STAND_IN: seating.stand_in,
    MoveType.TAKE_BACK: seating.take_back,
    MoveType.ABANDON: seating.abandon,
}
_TURN_MOVES = frozenset({MoveType.PLAY, MoveType.DRAW, MoveType.PASS, MoveType.CHALLENGE, MoveType.TIMEOUT})
_UNCOUNTED_MOVES = frozenset({MoveType.STAND_IN, MoveType.TAKE_BACK})


def start_game(rules: Rules, players: int, seed: bytes) -> Step:
    check_table(rules, players)
    table = Table.seated(rules, players, seed)
    choose_dealer(table)
    deal(table)
    return table.freeze()


def apply_move(state: State, seat: int, move: Move) -> Step:
    """Make a move, or raise `Refusal`. A move that ends a round of a match also deals the next."""
    check_move(state, seat, move)
    table = Table(*state)
    takes_turn = move.type in _TURN_MOVES
    if takes_turn and table.catchable != seat:
        table.catchable = None
    if move.type not in _UNCOUNTED_MOVES:
        table.moves_in_round += 1

    _EFFECTS[move.type](table, seat, move)

    # Any turn but another fruitless draw breaks a run of them.
    if takes_turn and table.empty_draws == state.empty_draws:
        table.empty_draws = 0
    if table.moves_in_round >= MAX_MOVES_IN_ROUND and table.turn is not None:
        block_round(table)
    return table.freeze()
