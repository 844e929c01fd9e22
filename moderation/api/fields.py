from datetime import timedelta
from typing import Any
from uuid import UUID

from rest_framework.serializers import UUIDField

from common.api.inputs import Input, Integer, Text
from moderation.models import MAX_REASON_LENGTH


class Id(UUIDField):
    def to_internal_value(self, data: Any) -> UUID:
        # The parent would take a number.
        if not isinstance(data, str):
            self.fail("invalid")
        return super().to_internal_value(data.strip())


class Seconds(Integer):
    def __init__(self, *, longest: timedelta) -> None:
        super().__init__(min_value=1, max_value=int(longest.total_seconds()))


class ReasonInput(Input):
    reason = Text(max_length=MAX_REASON_LENGTH, multiline=True, help_text="Goes into the audit log.")
