"""The keys of Web Push: this server's VAPID key (RFC 8292), and those that a browser hands over."""

import base64
import secrets
from functools import cache

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.conf import settings

from common.secret_files import read_or_create_secret

_PRIVATE_KEY_BYTES = 32
_POINT_BYTES = 65
_AUTH_SECRET_BYTES = 16


def vapid_private_key() -> ec.EllipticCurvePrivateKey:
    """Raises `ValueError` if the operator's key is not 32 bytes in base64url."""
    return _load_private_key(
        settings.LASTCARD_VAPID_PRIVATE_KEY
        or read_or_create_secret(
            settings.LASTCARD_DATA_DIR / "vapid-key", lambda: secrets.token_urlsafe(_PRIVATE_KEY_BYTES)
        )
    )


def vapid_public_key() -> str:
    return _encode(
        vapid_private_key().public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    )


def clean_browser_key(text: str) -> str:
    """A subscription's `p256dh` in base64url, or `ValueError`."""
    point = _decode(text, length=_POINT_BYTES)
    ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    return _encode(point)


def clean_auth_secret(text: str) -> str:
    """A subscription's `auth` in base64url, or `ValueError`."""
    return _encode(_decode(text, length=_AUTH_SECRET_BYTES))


@cache
def _load_private_key(text: str) -> ec.EllipticCurvePrivateKey:
    return ec.derive_private_key(int.from_bytes(_decode(text, length=_PRIVATE_KEY_BYTES)), ec.SECP256R1())


def _encode(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def _decode(text: str, *, length: int) -> bytes:
    bare = text.strip().rstrip("=")
    data = base64.b64decode(bare + "=" * (-len(bare) % 4), altchars=b"-_", validate=True)
    if len(data) != length:
        raise ValueError(f"Expected {length} bytes.")
    return data
