"""How the notices about games read, and whether they still hold."""

from collections.abc import Callable, Sequence
from uuid import UUID

from games.play.models import GameStatus, Seat
from games.play.selectors import waiting_seats
from notifications.kinds import NoticeKind
from notifications.models import Notice
from notifications.topics import Topic, register_topic, register_waiting_count


def register() -> None:
    _register(NoticeKind.YOUR_TURN, lambda notice: "It is your turn.", _turn_is_open)
    _register(NoticeKind.TIME_LOW, lambda notice: "Your time for this turn is running low.", _turn_is_open)
    _register(NoticeKind.GAME_STARTED, lambda notice: "Your game has started.", _game_is_active)
    _register(NoticeKind.PENALISED, _describe_penalty)
    _register(NoticeKind.REPLACED, _describe_replacement)
    _register(NoticeKind.GAME_OVER, _describe_ending)
    register_waiting_count(lambda account_id: waiting_seats().filter(account=account_id).count())


def _register(
    kind: NoticeKind,
    describe: Callable[[Notice], str],
    still_due: Callable[[Sequence[Notice]], set[UUID]] | None = None,
) -> None:
    register_topic(kind, Topic(describe, lambda notice: f"/games/{notice.subject}", "game_id", still_due))


def _describe_penalty(notice: Notice) -> str:
    strikes, max_strikes = notice.details["strikes"], notice.details["max_strikes"]
    return f"You missed a deadline and took penalty cards. That is strike {strikes} of {max_strikes}."


def _describe_replacement(notice: Notice) -> str:
    if notice.details["removed"]:
        return "You were removed from a game."
    return "A bot is standing in for you. You can take your seat back while the game lasts."


def _describe_ending(notice: Notice) -> str:
    status, place = notice.details["status"], notice.details["place"]
    if status != GameStatus.FINISHED:
        return f"Your game was {status}."
    return "You won your game." if place == 1 else f"Your game is over. You finished in place {place}."


def _turn_is_open(notices: Sequence[Notice]) -> set[UUID]:
    seats = waiting_seats().filter(game__in={notice.subject for notice in notices})
    turns = seats.values_list("game", "account", "game__turn_started_at")
    started_at = {(game, account): moment for game, account, moment in turns}
    return {
        notice.id
        for notice in notices
        # A notice from before this turn began is about a turn that has been taken.
        if (moment := started_at.get((notice.subject, notice.account_id))) and moment <= notice.created_at
    }


def _game_is_active(notices: Sequence[Notice]) -> set[UUID]:
    seats = Seat.objects.filter(
        game__in={notice.subject for notice in notices}, game_status=GameStatus.ACTIVE
    )
    active = set(seats.values_list("game", flat=True))
    return {notice.id for notice in notices if notice.subject in active}
