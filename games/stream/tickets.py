"""Tickets let `EventSource`, which cannot set a header, open a stream with no token in its URL.

A ticket is a token's id, signed and dated, so any web process can check it and nothing is stored.
"""

from datetime import timedelta

from django.core import signing

from accounts.models import Token

LIFETIME = timedelta(seconds=60)


def issue_ticket(*, token: Token) -> str:
    return _signer().sign(token.id.hex)


def token_of(ticket: str) -> Token | None:
    """The token, with its account, unless the ticket is forged or old or the token has been revoked."""
    try:
        token_id = _signer().unsign(ticket, max_age=LIFETIME)
    except signing.BadSignature:
        return None
    return Token.objects.select_related("account").filter(id=token_id).first()


def _signer() -> signing.TimestampSigner:
    return signing.TimestampSigner(salt="lastcard.stream.ticket")
