"""What the apps above tell this one about their notices, from `AppConfig.ready()`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from uuid import UUID

from notifications.kinds import NoticeKind
from notifications.models import Notice


@dataclass(frozen=True)
class Topic:
    """How one kind of notice is worded, where it leads, and how to tell whether it still holds."""

    describe: Callable[[Notice], str]
    """A plain sentence, from `notice.details` and `notice.actor` alone, with no queries."""
    path: Callable[[Notice], str]
    """Where the notice leads in the web client, such as "/games/ID"."""
    subject_field: str | None = None
    """The name under which clients get the subject: "game_id" or "lobby_id"."""
    still_due: Callable[[Sequence[Notice]], set[UUID]] | None = None
    """The ids of those of the notices that still hold. Without it, they always do."""


@dataclass
class Registry:
    topics: dict[str, Topic] = field(default_factory=dict)
    count_waiting: Callable[[UUID], int] = lambda account_id: 0


registry = Registry()


def register_topic(kind: NoticeKind, topic: Topic) -> None:
    registry.topics[kind] = topic


def register_waiting_count(count: Callable[[UUID], int]) -> None:
    """`count` takes an account's id and gives the number of games that wait on it."""
    registry.count_waiting = count
