"""The secret key, hosts, proxies, passwords and cross-origin access."""

from urllib.parse import urlsplit

from common.secret_files import read_or_create_secret

from . import environment
from .environment import env

SECRET_KEY = env.str("LASTCARD_SECRET_KEY", "") or read_or_create_secret(environment.DATA_DIR / "secret-key")

ALLOWED_HOSTS = [
    urlsplit(environment.PUBLIC_URL).hostname or "",
    "127.0.0.1",
    "localhost",
    "[::1]",
    *env.list("LASTCARD_ALLOWED_HOSTS", default=[]),
]

# How many proxies of the operator's stand in front. X-Forwarded-For is believed that far and no further.
LASTCARD_PROXY_COUNT = env.int("LASTCARD_PROXY_COUNT", 0)
LASTCARD_RATE_LIMITS = env.bool("LASTCARD_RATE_LIMITS", True)

AUTH_USER_MODEL = "accounts.Account"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.Argon2PasswordHasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]

# The API takes bearer tokens and no cookies, so other origins have nothing to borrow.
CORS_URLS_REGEX = r"^/api/"
CORS_ALLOWED_ORIGINS = env.list("LASTCARD_CORS_ORIGINS", default=[])
CORS_ALLOW_ALL_ORIGINS = not CORS_ALLOWED_ORIGINS
CORS_ALLOW_HEADERS = ["authorization", "content-type", "idempotency-key", "if-none-match", "last-event-id"]
CORS_EXPOSE_HEADERS = ["ETag", "Idempotent-Replayed", "Retry-After", "X-Request-ID"]
