"""All that is true of a game between two moves, secrets included."""

from enum import StrEnum
from typing import NamedTuple

from games.engine.cards import Card, Cards, Color
from games.engine.rules import Rules


class Status(StrEnum):
    ACTIVE = "active"
    FINISHED = "finished"
    ABANDONED = "abandoned"


class SeatStatus(StrEnum):
    PLAYING = "playing"
    STAND_IN = "stand_in"
    LEFT = "left"


class Direction(StrEnum):
    CLOCKWISE = "clockwise"
    COUNTERCLOCKWISE = "counterclockwise"

    @property
    def opposite(self) -> "Direction":
        return Direction.COUNTERCLOCKWISE if self is Direction.CLOCKWISE else Direction.CLOCKWISE


class WildFour(NamedTuple):
    """A +4 that can still be challenged, as things stood when it was played."""

    seat: int
    color_before: Color
    hand: Cards


class RoundResult(NamedTuple):
    """How a round ended. One that was cut short has no winner and no loser."""

    round: int
    winner: int | None
    blocked: bool
    hands: tuple[Cards, ...]
    points: tuple[int, ...]
    scored: tuple[int, ...]
    loser: int | None
    forfeit_roll: int | None


class State(NamedTuple):
    """A named tuple, since one is built for every move and a frozen dataclass is several times slower."""

    rules: Rules
    seed: bytes
    status: Status
    seats: tuple[SeatStatus, ...]
    departures: tuple[int, ...]  # The seats that have left or have a stand-in, earliest first.
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    places: tuple[int, ...]
    last_round: RoundResult | None
    round: int
    dealer: int
    hands: tuple[Cards, ...]  # Each kept sorted, so that its order tells nothing.
    draw_pile: Cards  # From the top down.
    discard_pile: Cards  # From the bottom up, without the top card.
    unseen_discards: int  # How many at the bottom of that pile were never shown.
    top_card: Card
    color: Color | None  # None until an opening wild is named.
    direction: Direction
    turn: int | None
    turn_number: int
    drawn_card: Card | None  # Just drawn by the player on turn, and playable.
    pending_draw: int
    wild_four: WildFour | None
    catchable: int | None
    drew_on: tuple[Color | None, ...]  # For each hand, the colour on which it last drew: a public hint.
    moves_in_round: int
    empty_draws: int  # Turns in a row that ended with a draw that found nothing.
    reshuffles: int


def seats_in_play(seats: tuple[SeatStatus, ...]) -> list[int]:
    return [seat for seat, status in enumerate(seats) if status is not SeatStatus.LEFT]


def next_seat(seats: tuple[SeatStatus, ...], seat: int, direction: Direction) -> int:
    step = 1 if direction is Direction.CLOCKWISE else -1
    seat = (seat + step) % len(seats)
    while seats[seat] is SeatStatus.LEFT:
        seat = (seat + step) % len(seats)
    return seat
