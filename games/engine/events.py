"""What a move did, ready to store as JSON. Events hold secrets: show them only through `visible_event`."""

from typing import Literal, TypeAlias, TypedDict

from games.engine.cards import Card

DrawReason: TypeAlias = Literal["draw", "penalty", "bluff", "wrong_challenge", "missed_uno", "timeout"]


class Cut(TypedDict):
    type: Literal["cut"]
    seats: list[int]
    cards: list[Card]
    winner: int | None


class RoundStarted(TypedDict):
    type: Literal["round_started"]
    round: int
    dealer: int


class HandDealt(TypedDict):
    type: Literal["hand_dealt"]
    seat: int
    count: int
    cards: list[Card]


class CardFlipped(TypedDict):
    type: Literal["card_flipped"]
    card: Card
    opens: bool


class CardPlayed(TypedDict):
    type: Literal["card_played"]
    seat: int
    card: Card
    color: str


class CardsDrawn(TypedDict):
    type: Literal["cards_drawn"]
    seat: int
    count: int
    reason: DrawReason
    cards: list[Card]


class Passed(TypedDict):
    type: Literal["passed"]
    seat: int


class ColorChosen(TypedDict):
    type: Literal["color_chosen"]
    seat: int
    color: str


class Skipped(TypedDict):
    type: Literal["skipped"]
    seat: int


class Reversed(TypedDict):
    type: Literal["reversed"]
    direction: str


class HandsSwapped(TypedDict):
    type: Literal["hands_swapped"]
    seat: int
    target: int


class HandsPassed(TypedDict):
    type: Literal["hands_passed"]
    direction: str


class HandReceived(TypedDict):
    type: Literal["hand_received"]
    seat: int
    count: int
    cards: list[Card]


class UnoCalled(TypedDict):
    type: Literal["uno_called"]
    seat: int


class UnoMissed(TypedDict):
    type: Literal["uno_missed"]
    seat: int


class UnoCaught(TypedDict):
    type: Literal["uno_caught"]
    seat: int
    target: int


class Challenged(TypedDict):
    type: Literal["challenged"]
    seat: int
    target: int
    bluff: bool
    hand: list[Card]


class TimedOut(TypedDict):
    type: Literal["timed_out"]
    seat: int


class Reshuffled(TypedDict):
    type: Literal["reshuffled"]
    count: int


class PlayerLeft(TypedDict):
    type: Literal["player_left"]
    seat: int
    removed: bool


class StandInStarted(TypedDict):
    type: Literal["stand_in_started"]
    seat: int


class SeatTakenBack(TypedDict):
    type: Literal["seat_taken_back"]
    seat: int


class RoundEnded(TypedDict):
    type: Literal["round_ended"]
    round: int
    winner: int | None
    blocked: bool
    hands: list[list[Card]]
    points: list[int]
    scored: list[int]
    loser: int | None


class GameEnded(TypedDict):
    type: Literal["game_ended"]
    status: str
    winners: list[int]
    places: list[int]
    scores: list[int]


Event: TypeAlias = (
    Cut
    | RoundStarted
    | HandDealt
    | CardFlipped
    | CardPlayed
    | CardsDrawn
    | Passed
    | ColorChosen
    | Skipped
    | Reversed
    | HandsSwapped
    | HandsPassed
    | HandReceived
    | UnoCalled
    | UnoMissed
    | UnoCaught
    | Challenged
    | TimedOut
    | Reshuffled
    | PlayerLeft
    | StandInStarted
    | SeatTakenBack
    | RoundEnded
    | GameEnded
)
