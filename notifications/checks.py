"""Tells an operator at start-up of settings that would make a channel fail later."""

from django.conf import settings
from django.core import checks

from notifications.channels import fcm
from notifications.channels.web_push_keys import vapid_private_key


def check_vapid_key(**kwargs: object) -> list[checks.CheckMessage]:
    if settings.LASTCARD_VAPID_PRIVATE_KEY:
        try:
            vapid_private_key()
        except ValueError:
            problem = "LASTCARD_VAPID_PRIVATE_KEY must be a P-256 private key: 32 bytes in base64url."
            return [checks.Error(problem, id="notifications.E001")]
    return []


def check_fcm(**kwargs: object) -> list[checks.CheckMessage]:
    if not settings.LASTCARD_FCM_CREDENTIALS_FILE or fcm.is_available():
        return []
    return [
        checks.Warning(
            "FCM is off, although LASTCARD_FCM_CREDENTIALS_FILE is set.",
            hint="Install the extra `fcm`, and name a service account's JSON key file that can be read.",
            id="notifications.W001",
        )
    ]
