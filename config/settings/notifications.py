"""Notification channels, and the files that let links open a mobile app."""

from .environment import env

# A message waits this long, so that someone who is at the table and moves at once is sent nothing.
LASTCARD_EMAIL_DELAY_SECONDS = env.int("LASTCARD_EMAIL_DELAY_SECONDS", 300)
LASTCARD_PUSH_DELAY_SECONDS = env.int("LASTCARD_PUSH_DELAY_SECONDS", 5)
LASTCARD_EMAIL_GAP_SECONDS = env.int("LASTCARD_EMAIL_GAP_SECONDS", 1800)

# Hosts, as NAME or NAME:PORT, that a player's URL may name although they are private or use plain HTTP.
LASTCARD_ALLOWED_PRIVATE_HOSTS = env.list("LASTCARD_ALLOWED_PRIVATE_HOSTS", default=[])

LASTCARD_VAPID_PRIVATE_KEY = env.str("LASTCARD_VAPID_PRIVATE_KEY", "")
LASTCARD_VAPID_SUBJECT = env.str("LASTCARD_VAPID_SUBJECT", "")

LASTCARD_FCM_CREDENTIALS_FILE = env.str("LASTCARD_FCM_CREDENTIALS_FILE", "")
LASTCARD_FCM_URL = env.str("LASTCARD_FCM_URL", "") or "https://fcm.googleapis.com"

LASTCARD_IOS_APP_IDS = env.list("LASTCARD_IOS_APP_IDS", default=[])
LASTCARD_ANDROID_PACKAGE = env.str("LASTCARD_ANDROID_PACKAGE", "")
LASTCARD_ANDROID_FINGERPRINTS = env.list("LASTCARD_ANDROID_FINGERPRINTS", default=[])
