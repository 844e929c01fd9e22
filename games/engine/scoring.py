"""The end of a round and of a game."""

from collections.abc import Sequence

from games.engine.cards import count_points
from games.engine.dealing import deal_next_round
from games.engine.shuffle import stream
from games.engine.state import RoundResult, Status, seats_in_play
from games.engine.table import Table


def end_round(table: Table, *, winner: int, blocked: bool = False) -> None:
    """Score the round, then end the game or deal the next."""
    result = _close_round(table, winner, blocked=blocked)
    scoring = table.rules.scoring
    if scoring == "single_round":
        # The winner goes ahead even of a hand that is worth nothing.
        _end_game(table, [-1 if seat == winner else points for seat, points in enumerate(result.points)])
    elif max(table.scores[seat] for seat in seats_in_play(table.seats)) < table.rules.target_score:
        deal_next_round(table)
    else:
        _end_game(table, table.scores if scoring == "lowest_total" else [-score for score in table.scores])


def block_round(table: Table) -> None:
    winner = min(seats_in_play(table.seats), key=lambda seat: _hand_weight(table, seat))
    end_round(table, winner=winner, blocked=True)


def cut_game_short(table: Table, *, abandoned: bool) -> None:
    """End the game in the middle of a round, for which nobody scores."""
    _close_round(table, winner=None, blocked=False)
    _end_game(table, [0] * len(table.seats), abandoned=abandoned)


def _hand_weight(table: Table, seat: int) -> tuple[int, int, int]:
    """The lightest hand wins a blocked round, and the heaviest loses any round."""
    return count_points(table.hands[seat]), len(table.hands[seat]), seat


def _close_round(table: Table, winner: int | None, *, blocked: bool) -> RoundResult:
    points = tuple(map(count_points, table.hands))
    scored = _round_scores(table, winner, points)
    loser = forfeit_roll = None
    if winner is not None:
        others = (seat for seat in seats_in_play(table.seats) if seat != winner)
        loser = max(others, key=lambda seat: _hand_weight(table, seat))
        if table.rules.forfeits:
            forfeit_roll = next(stream(table.seed, f"forfeit:{table.round}"))
    table.scores = tuple(score + more for score, more in zip(table.scores, scored, strict=True))
    table.last_round = RoundResult(
        table.round, winner, blocked, table.hands, points, scored, loser, forfeit_roll
    )
    table.turn = table.catchable = table.drawn_card = None
    table.drop_pending()
    table.events.append(
        {
            "type": "round_ended",
            "round": table.round,
            "winner": winner,
            "blocked": blocked,
            "hands": [list(hand) for hand in table.hands],
            "points": list(points),
            "scored": list(scored),
            "loser": loser,
        }
    )
    return table.last_round


def _round_scores(table: Table, winner: int | None, points: tuple[int, ...]) -> tuple[int, ...]:
    if winner is not None and table.rules.scoring == "lowest_total":
        return points
    return tuple(sum(points) - own if seat == winner else 0 for seat, own in enumerate(points))


def _end_game(table: Table, figures: Sequence[int], *, abandoned: bool = False) -> None:
    """Rank those who stayed by their figures, lowest first, and below them those who departed."""
    seats = range(len(table.seats))
    stayed = [seat for seat in seats if seat not in table.departures]
    places = {seat: 1 + sum(figures[other] < figures[seat] for other in stayed) for seat in stayed}
    places |= {seat: len(seats) - order for order, seat in enumerate(table.departures)}
    table.places = tuple(places[seat] for seat in seats)
    table.winners = () if abandoned else tuple(seat for seat in stayed if places[seat] == 1)
    table.status = Status.FINISHED if table.winners else Status.ABANDONED
    table.events.append(
        {
            "type": "game_ended",
            "status": str(table.status),
            "winners": list(table.winners),
            "places": list(table.places),
            "scores": list(table.scores),
        }
    )
