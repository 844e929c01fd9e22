"""What a game tells its players. The notices are saved with the change that gave rise to them."""

from games.play.models import GameStatus
from games.play.sitting import Sitting
from notifications.kinds import NoticeKind
from notifications.notices import draft_notice


def tell(sitting: Sitting, seat: int, kind: NoticeKind, **details: object) -> None:
    occupant = sitting.occupants[seat]
    if not occupant.bot:
        notice = draft_notice(account_id=occupant.id, kind=kind, subject=sitting.game.id, details=details)
        sitting.notices.append(notice)


def tell_of_ending(sitting: Sitting) -> None:
    status = sitting.game.status
    for seat, place in enumerate(sitting.state.places):
        tell(
            sitting,
            seat,
            NoticeKind.GAME_OVER,
            status=status,
            place=place if status == GameStatus.FINISHED else None,
        )
