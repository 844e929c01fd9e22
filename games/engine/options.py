"""The options and presets as a lobby form shows them, and the parsing of what that form sends."""

from dataclasses import asdict, dataclass, replace
from typing import Any, Literal

from games.engine.parsing import read_boolean, read_choice, read_integer, read_object
from games.engine.rules import CLASSIC, MAX_DEALT_CARDS, MAX_PLAYERS, MIN_PLAYERS, PRESETS, Rules


@dataclass(frozen=True)
class Choice:
    value: str
    label: str
    description: str


@dataclass(frozen=True)
class Condition:
    """Holds while `option` has one of `values`."""

    option: str
    values: tuple[str, ...]


@dataclass(frozen=True)
class Option:
    name: str
    label: str
    description: str
    kind: Literal["choice", "boolean", "integer"]
    default: str | bool | int
    choices: tuple[Choice, ...] = ()
    minimum: int | None = None
    maximum: int | None = None
    applies_when: Condition | None = None

    def read(self, value: object) -> str | bool | int:
        if self.kind == "choice":
            return read_choice(value, self.name, {choice.value: choice.value for choice in self.choices})
        if self.kind == "boolean":
            return read_boolean(value, self.name)
        assert self.minimum is not None
        assert self.maximum is not None
        return read_integer(value, self.name, self.minimum, self.maximum)

    def to_json(self) -> dict[str, Any]:
        condition = self.applies_when
        return {
            **asdict(self),
            "choices": [asdict(choice) for choice in self.choices],
            "applies_when": condition and {"option": condition.option, "values": list(condition.values)},
        }


@dataclass(frozen=True)
class PresetInfo:
    name: str
    label: str
    description: str


def _choice(name: str, label: str, description: str, *choices: Choice) -> Option:
    return Option(name, label, description, "choice", getattr(CLASSIC, name), choices)


def _boolean(name: str, label: str, description: str) -> Option:
    return Option(name, label, description, "boolean", getattr(CLASSIC, name))


def _integer(
    name: str, label: str, description: str, minimum: int, maximum: int, when: Condition | None = None
) -> Option:
    return Option(name, label, description, "integer", getattr(CLASSIC, name), (), minimum, maximum, when)


OPTIONS: tuple[Option, ...] = (
    _choice(
        "stacking",
        "Stacking",
        "Whether a draw card can be answered with your own, passing the total on.",
        Choice("off", "Off", "A draw card cannot be answered with another."),
        Choice("same_type", "Same type", "A +2 goes on a +2, and a +4 on a +4."),
        Choice("upward", "Upward", "A +2 goes on a +2, and a +4 on either."),
    ),
    _choice(
        "draw",
        "Drawing",
        "How many cards a draw takes.",
        Choice("one", "One card", "Draw one card."),
        Choice("until_playable", "Until playable", "Keep drawing until a playable card comes."),
    ),
    _boolean("force_play", "Forced play", "A playable card that you draw must be played."),
    _boolean("seven_zero", "7-0", "A 7 swaps hands with a player you choose, and a 0 passes every hand on."),
    _choice(
        "wild_four",
        "Wild +4",
        "What happens when you play a +4 while holding the active colour.",
        Choice("challenge", "Open to challenge", "It is a bluff, which the next player may challenge."),
        Choice("enforced", "Refused", "The +4 cannot be played."),
        Choice("free", "Allowed", "A +4 can always be played, and never challenged."),
    ),
    _choice(
        "uno_call",
        "Calling UNO",
        "What happens when you go down to one card without calling.",
        Choice("catch", "Punished if caught", "Others can catch you until the next player moves."),
        Choice("auto_penalty", "Punished at once", "You take the penalty straight away."),
        Choice("off", "Off", "No call is needed."),
    ),
    _integer(
        "uno_penalty",
        "Missed call penalty",
        "Cards taken for a missed call.",
        minimum=1,
        maximum=6,
        when=Condition("uno_call", ("catch", "auto_penalty")),
    ),
    _integer(
        "timeout_penalty", "Timeout penalty", "Cards taken for a missed deadline.", minimum=1, maximum=6
    ),
    _choice(
        "first_card",
        "Opening card",
        "What may open the discard pile.",
        Choice("official", "Official", "Any card but a +4, and its action applies."),
        Choice("number_only", "Numbers only", "Cards are flipped until a number comes."),
    ),
    _choice(
        "first_player",
        "First player",
        "Who starts the first round.",
        Choice("dealer_left", "Dealer's left", "The highest cut deals, and the next player starts."),
        Choice("high_card", "Highest card", "The highest cut starts."),
        Choice("random", "Random", "A random player starts, with no cut."),
    ),
    _integer(
        "hand_size",
        "Hand size",
        f"Cards dealt to each player. At most {MAX_DEALT_CARDS} can be dealt in all.",
        minimum=2,
        maximum=15,
    ),
    _choice(
        "scoring",
        "Scoring",
        "How the game ends.",
        Choice("single_round", "One round", "The first player out wins."),
        Choice(
            "winner_takes",
            "First to the target",
            "A round's winner scores all the other hands. The first to reach the target wins.",
        ),
        Choice(
            "lowest_total",
            "Lowest total",
            "Everyone scores their own hand. When someone reaches the target, the lowest total wins.",
        ),
    ),
    _integer(
        "target_score",
        "Target score",
        "The score that ends a game of several rounds.",
        minimum=50,
        maximum=2000,
        when=Condition("scoring", ("winner_takes", "lowest_total")),
    ),
    _boolean("forfeits", "Forfeits", "Each round's loser is dealt a harmless party forfeit."),
)

PRESET_INFO: tuple[PresetInfo, ...] = (
    PresetInfo("classic", "Classic", "The official rules, for one round."),
    PresetInfo("online", "Online", "Stacking, 7-0, and drawing until a card fits, which is then played."),
    PresetInfo("party", "Party", "A +4 stacks on any draw card, a number opens, the loser gets a forfeit."),
)

_OPTIONS_BY_NAME = {option.name: option for option in OPTIONS}


def parse_rules(overrides: object, *, base: Rules = CLASSIC) -> Rules:
    """`base` with the options of a JSON object laid over it."""
    given = read_object(overrides, "", _OPTIONS_BY_NAME)
    changes: dict[str, Any] = {name: _OPTIONS_BY_NAME[name].read(value) for name, value in given.items()}
    return replace(base, **changes)


def parse_preset(name: object) -> Rules:
    return read_choice(name, "", PRESETS)


def describe_rules() -> dict[str, Any]:
    return {
        "options": [option.to_json() for option in OPTIONS],
        "presets": [{**asdict(info), "rules": PRESETS[info.name].to_json()} for info in PRESET_INFO],
        "limits": {
            "min_players": MIN_PLAYERS,
            "max_players": MAX_PLAYERS,
            "max_dealt_cards": MAX_DEALT_CARDS,
        },
    }
