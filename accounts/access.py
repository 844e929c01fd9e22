"""Who is calling, and the two kinds of view: public and signed in."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, ClassVar

from django.utils import timezone
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.permissions import SAFE_METHODS, IsAuthenticated
from rest_framework.request import Request

from accounts.locking import locked
from accounts.models import Account, Token
from accounts.tokens import use_token
from common.api.views import ApiView
from common.problems import Forbidden, Unauthenticated
from common.rate_limits import RateLimit

# By account and not by address, so that a family on one connection never shares an allowance.
WRITES = RateLimit("writes", "600/minute")

# Strangers share one space of keys, so only a key too long to guess or to collide is honoured.
MIN_ANONYMOUS_KEY_LENGTH = 32


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Account, Token]:
        scheme, _, secret = request.META.get("HTTP_AUTHORIZATION", "").strip().partition(" ")
        if scheme.lower() != "bearer":
            raise Unauthenticated("Sign in, then send the header Authorization: Bearer TOKEN.")
        token = use_token(secret.strip())
        if token is None:
            raise Unauthenticated("This token is not valid any more. Sign in again.", code="invalid_token")
        return token.account, token


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerAuthentication
    name = "token"

    def get_security_definition(self, auto_schema: object) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}


def require_good_standing(account: Account) -> None:
    if account.banned_at:
        raise Forbidden("This account is banned. You can still export or delete it.", code="account_banned")
    if account.is_suspended(timezone.now()):
        until = f"{account.suspended_until:%Y-%m-%d %H:%M} UTC"
        raise Forbidden(f"This account is suspended until {until}.", code="account_suspended")


def require_unmuted(account: Account) -> None:
    """For whatever shows a player's own words to others."""
    if account.is_muted(timezone.now()):
        until = f"{account.muted_until:%Y-%m-%d %H:%M} UTC"
        raise Forbidden(f"A moderator has muted you until {until}.", code="account_muted")


@contextmanager
def in_good_standing(account: Account) -> Iterator[None]:
    """A transaction that no ban or deletion can overtake. It comes before the locks of lobbies and games."""
    with locked(account):
        require_good_standing(account)
        yield


def optional_caller(request: Request) -> Account | None:
    """For a public view whose answer depends on who asks, if they say."""
    try:
        return BearerAuthentication().authenticate(request)[0]
    except Unauthenticated:
        return None


class PublicView(ApiView):
    def idempotency_owner(self, request: Request, key: str) -> str | None:
        return _anonymous_owner(key)


class SignedInView(ApiView):
    authentication_classes = [BearerAuthentication]
    permission_classes = [IsAuthenticated]

    # The methods that a banned or suspended player may still call.
    open_to_sanctioned: ClassVar[tuple[str, ...]] = ()

    # The methods that take no token, so that `account` and `token` are left unset.
    open_to_strangers: ClassVar[tuple[str, ...]] = ()

    account: Account
    token: Token

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        if request.method in self.open_to_strangers:
            return
        super().initial(request, *args, **kwargs)
        assert isinstance(request.auth, Token)
        self.token, self.account = request.auth, request.auth.account
        if ("GET" if request.method == "HEAD" else request.method) not in self.open_to_sanctioned:
            require_good_standing(self.account)
        if request.method not in SAFE_METHODS:
            WRITES.hit(self.account.id)

    def idempotency_owner(self, request: Request, key: str) -> str | None:
        return _anonymous_owner(key) if request.method in self.open_to_strangers else str(self.account.id)


def _anonymous_owner(key: str) -> str | None:
    return "anonymous" if len(key) >= MIN_ANONYMOUS_KEY_LENGTH else None
