from datetime import datetime, timedelta

import pytest

from accounts.quiet_hours import QuietHours

NIGHTS_IN_BERLIN = QuietHours.from_text("22:00 07:00 Europe/Berlin")


@pytest.mark.parametrize(
    ("start", "hours", "end"),
    [
        ("2030-01-07T12:00+01", 2, "2030-01-07T14:00+01"),
        ("2030-01-07T21:00+01", 2, "2030-01-08T08:00+01"),
        ("2030-01-08T03:00+01", 1, "2030-01-08T08:00+01"),
        ("2030-01-07T07:00+01", 31, "2030-01-09T08:00+01"),
        ("2030-03-30T21:00+01", 2, "2030-03-31T08:00+02"),
        ("2030-10-26T21:00+02", 2, "2030-10-27T08:00+01"),
    ],
)
def test_a_clock_stands_still_through_the_night_also_when_the_clocks_change(start, hours, end):
    deadline = NIGHTS_IN_BERLIN.add_waking_time(datetime.fromisoformat(start), timedelta(hours=hours))
    assert deadline == datetime.fromisoformat(end)


@pytest.mark.parametrize(
    ("moment", "waking"),
    [("2030-01-07T21:59+01", "2030-01-07T21:59+01"), ("2030-01-07T22:00+01", "2030-01-08T07:00+01")],
)
def test_a_message_waits_for_the_morning(moment, waking):
    assert NIGHTS_IN_BERLIN.next_waking_moment(datetime.fromisoformat(moment)) == datetime.fromisoformat(
        waking
    )
