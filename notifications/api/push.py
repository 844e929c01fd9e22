from typing import Annotated, TypedDict

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.access import PublicView, SignedInView
from common.api.inputs import Input, Text, read_body, read_query
from common.api.openapi import operation
from common.api.paging import Page, PageQuery, paginate
from notifications.addresses import push_registrations_of, register_fcm, register_web_push, unregister_push
from notifications.channels import fcm
from notifications.channels.web_push_keys import clean_auth_secret, clean_browser_key, vapid_public_key
from notifications.kinds import Channel
from notifications.presenters import PushRegistrationBody, present_push_registration
from notifications.url_guard import MAX_URL_LENGTH


class WebPushKeysInput(Input):
    p256dh = Text(max_length=100)
    auth = Text(max_length=30)

    def validate_p256dh(self, text: str) -> str:
        try:
            return clean_browser_key(text)
        except ValueError:
            raise serializers.ValidationError("Give an uncompressed P-256 point, in base64url.") from None

    def validate_auth(self, text: str) -> str:
        try:
            return clean_auth_secret(text)
        except ValueError:
            raise serializers.ValidationError("Give 16 bytes, in base64url.") from None


class WebPushInput(Input):
    """What a browser's `PushSubscription.toJSON()` gives."""

    endpoint = Text(max_length=MAX_URL_LENGTH)
    keys = WebPushKeysInput()
    expirationTime = serializers.FloatField(required=False, allow_null=True, help_text="Ignored.")  # noqa: N815


class FcmInput(Input):
    registration_token = Text(max_length=1000)


class PushServicesBody(TypedDict):
    vapid_public_key: Annotated[str, "The `applicationServerKey` for Web Push, in base64url."]
    fcm: Annotated[bool, "Whether this server can send through FCM."]


class PushServicesView(PublicView):
    @operation("get_push_services", answer=PushServicesBody)
    def get(self, request: Request) -> Response:
        """What a client needs to know before it registers for pushes."""
        body: PushServicesBody = {"vapid_public_key": vapid_public_key(), "fcm": fcm.is_available()}
        return Response(body)


class PushRegistrationsView(SignedInView):
    open_to_sanctioned = ("GET",)

    @operation("list_push_registrations", query=PageQuery, answer=Page[PushRegistrationBody])
    def get(self, request: Request) -> Response:
        """Your devices that get pushes."""
        page = paginate(
            request,
            read_query(request, PageQuery),
            push_registrations_of(self.account),
            order=("created_at", "id"),
            present=lambda addresses: [present_push_registration(address) for address in addresses],
        )
        return Response(page)


class WebPushView(SignedInView):
    open_to_sanctioned = ("DELETE",)

    @operation("register_web_push", body=WebPushInput, answer=PushRegistrationBody)
    def put(self, request: Request) -> Response:
        """Sends pushes to this browser, for as long as the calling token lives."""
        body = read_body(request, WebPushInput)
        address = register_web_push(token=self.token, endpoint=body["endpoint"], keys=body["keys"])
        return Response(present_push_registration(address))

    @operation("unregister_web_push", status=204)
    def delete(self, request: Request) -> Response:
        """Stops Web Push for the calling token."""
        unregister_push(token=self.token, channel=Channel.WEB_PUSH)
        return Response(status=204)


class FcmView(SignedInView):
    open_to_sanctioned = ("DELETE",)

    @operation("register_fcm", body=FcmInput, answer=PushRegistrationBody)
    def put(self, request: Request) -> Response:
        """Sends pushes to this Android or iOS app, for as long as the calling token lives."""
        address = register_fcm(token=self.token, **read_body(request, FcmInput))
        return Response(present_push_registration(address))

    @operation("unregister_fcm", status=204)
    def delete(self, request: Request) -> Response:
        """Stops FCM for the calling token."""
        unregister_push(token=self.token, channel=Channel.FCM)
        return Response(status=204)
