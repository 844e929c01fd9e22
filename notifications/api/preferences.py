from typing import Any

from rest_framework.request import Request
from rest_framework.response import Response

from accounts.access import SignedInView
from common.api.inputs import Boolean, Input, read_body
from common.api.openapi import operation
from notifications.kinds import Channel, NoticeKind
from notifications.preferences import NotificationPreferencesBody, change_preferences, present_preferences


class NoticeKindsInput(Input):
    def get_fields(self) -> dict[str, Any]:
        return {kind: Boolean(required=False) for kind in NoticeKind.values}


class ChannelPreferencesInput(Input):
    enabled = Boolean(required=False)
    kinds = NoticeKindsInput(required=False)


class NotificationPreferencesInput(Input):
    def get_fields(self) -> dict[str, Any]:
        return {channel: ChannelPreferencesInput(required=False) for channel in Channel.values}


class PreferencesView(SignedInView):
    open_to_sanctioned = ("GET", "PATCH")

    @operation("get_notification_preferences", answer=NotificationPreferencesBody)
    def get(self, request: Request) -> Response:
        """Which kinds of notice you are sent on each channel. The inbox gets them all."""
        return Response(present_preferences(self.account))

    @operation(
        "change_notification_preferences",
        body=NotificationPreferencesInput,
        answer=NotificationPreferencesBody,
    )
    def patch(self, request: Request) -> Response:
        """Changes the channels and kinds that you name, and keeps the rest."""
        change_preferences(account=self.account, changes=read_body(request, NotificationPreferencesInput))
        return Response(present_preferences(self.account))
