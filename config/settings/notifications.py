"""Notification channels, and the files that let links open a mobile app."""

from .environment import integer, text, url, words

_FCM_URL = "https://fcm.googleapis.com"
_UP_TO_A_DAY = (0, 24 * 3600)

# A message waits this long, so that someone who is at the table and moves at once is sent nothing.
LASTCARD_EMAIL_DELAY_SECONDS = integer("LASTCARD_EMAIL_DELAY_SECONDS", 300, between=_UP_TO_A_DAY)
LASTCARD_PUSH_DELAY_SECONDS = integer("LASTCARD_PUSH_DELAY_SECONDS", 5, between=_UP_TO_A_DAY)
LASTCARD_EMAIL_GAP_SECONDS = integer("LASTCARD_EMAIL_GAP_SECONDS", 1800, between=_UP_TO_A_DAY)

# Hosts, as NAME or NAME:PORT, that a player's URL may name although they are private or use plain HTTP.
LASTCARD_ALLOWED_PRIVATE_HOSTS = words("LASTCARD_ALLOWED_PRIVATE_HOSTS")

LASTCARD_VAPID_PRIVATE_KEY = text("LASTCARD_VAPID_PRIVATE_KEY")
LASTCARD_VAPID_SUBJECT = text("LASTCARD_VAPID_SUBJECT")

LASTCARD_FCM_CREDENTIALS_FILE = text("LASTCARD_FCM_CREDENTIALS_FILE")
LASTCARD_FCM_URL = url("LASTCARD_FCM_URL", schemes=("https", "http"), like=_FCM_URL) or _FCM_URL

LASTCARD_IOS_APP_IDS = words("LASTCARD_IOS_APP_IDS")
LASTCARD_ANDROID_PACKAGE = text("LASTCARD_ANDROID_PACKAGE")
LASTCARD_ANDROID_FINGERPRINTS = words("LASTCARD_ANDROID_FINGERPRINTS")
