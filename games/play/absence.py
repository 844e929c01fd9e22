"""What happens when a player is away: strikes, stand-ins, removal and holidays."""

from collections.abc import Iterator
from datetime import datetime

from games.engine import Move, MoveType, SeatStatus
from games.play.clock import Absence
from games.play.models import Origin
from games.play.notices import tell
from games.play.sitting import Sitting
from notifications.kinds import NoticeKind


def time_out(sitting: Sitting) -> None:
    """The rule book's penalty and a strike, for the player on turn."""
    seat, clock = sitting.state.turn, sitting.game.clock
    assert seat is not None
    occupant = sitting.occupants[seat]
    sitting.apply(seat, Move(MoveType.TIMEOUT), Origin.SERVER)
    occupant.strikes += 1
    occupant.strikes_in_all += 1
    sitting.append_event({"type": "strike", "seat": seat, "strikes": occupant.strikes})
    tell(sitting, seat, NoticeKind.PENALISED, strikes=occupant.strikes, max_strikes=clock.max_strikes)
    if not sitting.is_active:
        return
    if occupant.strikes_in_all >= clock.max_strikes_in_all:
        remove(sitting, seat)
    elif occupant.strikes >= clock.max_strikes:
        treat_as_absent(sitting, seat)


def treat_as_absent(sitting: Sitting, seat: int) -> None:
    if sitting.game.on_absence == Absence.REMOVE:
        remove(sitting, seat)
    elif sitting.state.seats[seat] is SeatStatus.PLAYING:
        sitting.apply(seat, Move(MoveType.STAND_IN), Origin.SERVER)
        tell(sitting, seat, NoticeKind.REPLACED, removed=False)


def remove(sitting: Sitting, seat: int) -> None:
    sitting.apply(seat, Move(MoveType.REMOVE), Origin.SERVER)
    tell(sitting, seat, NoticeKind.REPLACED, removed=True)


def abandon_if_deserted(sitting: Sitting) -> None:
    if sitting.is_active and not sitting.present_people:
        sitting.apply(0, Move(MoveType.ABANDON), Origin.SERVER)


def follow_holidays(sitting: Sitting) -> None:
    """Brings the seats into line with the holidays on their accounts."""
    if not sitting.is_active:
        return
    for seat, occupant in enumerate(sitting.occupants):
        if occupant.bot or sitting.state.seats[seat] is SeatStatus.LEFT:
            continue
        on_holiday = sitting.accounts[occupant.id].is_on_holiday(sitting.now)
        if on_holiday != occupant.on_holiday:
            occupant.on_holiday = on_holiday
            sitting.record({"type": "holiday_started" if on_holiday else "holiday_ended", "seat": seat})


def coming_holiday_changes(sitting: Sitting) -> Iterator[datetime]:
    for account in sitting.accounts.values():
        for moment in (account.holiday_from, account.holiday_until):
            if moment and moment > sitting.now:
                yield moment
