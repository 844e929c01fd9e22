from datetime import datetime
from typing import Annotated, TypedDict

from django.utils import timezone
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.access import SignedInView
from accounts.models import Account
from common.api.inputs import Input, Integer, read_body
from common.api.openapi import operation
from games.clocks import holidays


class HolidayInput(Input):
    days = Integer(min_value=1, max_value=holidays.DAYS_A_YEAR)
    starts_at = serializers.DateTimeField(required=False, allow_null=True, help_text="Now, unless given.")


class HolidayBody(TypedDict):
    starts_at: Annotated[datetime | None, "Null when no holiday is running or to come."]
    ends_at: datetime | None
    days_left: int


def present_holiday(account: Account) -> HolidayBody:
    now = timezone.now()
    is_declared = holidays.has_holiday(account, now)
    return {
        "starts_at": account.holiday_from if is_declared else None,
        "ends_at": account.holiday_until if is_declared else None,
        "days_left": holidays.days_left(account, at=now),
    }


class HolidayView(SignedInView):
    @operation("get_holiday", answer=HolidayBody)
    def get(self, request: Request) -> Response:
        """The caller's holiday, and what is left of their 30 days in any year."""
        return Response(present_holiday(self.account))

    @operation("declare_holiday", body=HolidayInput, answer=HolidayBody, status=201)
    def post(self, request: Request) -> Response:
        """Has the stand-in play in all of the caller's games, with no strikes and no loss of place."""
        holidays.declare_holiday(account=self.account, **read_body(request, HolidayInput))
        return Response(present_holiday(self.account), status=201)

    def replay(self, request: Request, reference: str) -> HolidayBody:
        self.account.refresh_from_db()
        return present_holiday(self.account)

    @operation("end_holiday", status=204)
    def delete(self, request: Request) -> Response:
        """Ends or cancels the holiday. The days not yet begun are given back."""
        holidays.end_holiday(account=self.account)
        return Response(status=204)
