"""Idempotency keys. A key is claimed in the transaction of its work, so both happen or neither."""

import hashlib
from collections.abc import Callable, Collection, Iterable
from datetime import timedelta
from http import HTTPStatus
from typing import TypedDict
from uuid import UUID

import orjson
from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac
from rest_framework.request import Request
from rest_framework.response import Response

from common.api.parsing import read_json
from common.models import IdempotencyKey
from common.problems import Invalid, KeyReused
from common.sql import Insert

KEY_LIFETIME = timedelta(days=30)
MAX_KEY_LENGTH = 255

_insert = Insert(IdempotencyKey)


class Created(Response):
    """An answer that names what was made, so that a repeat can be answered with the same thing."""

    def __init__(self, data: object, *, reference: object, status: int = 201) -> None:
        super().__init__(data, status=status)
        self.reference = str(reference)


def read_key(request: Request) -> str | None:
    key: str = request.META.get("HTTP_IDEMPOTENCY_KEY", "").strip()
    if len(key) > MAX_KEY_LENGTH:
        raise Invalid(f"An Idempotency-Key has at most {MAX_KEY_LENGTH} characters.")
    return key or None


class Claim(TypedDict):
    """A request's key, as it is stored."""

    id: UUID
    fingerprint: UUID


def claim_for(request: Request, *, owner: str, key: str) -> Claim:
    return {"id": _digest(owner, request.path_info, key), "fingerprint": _fingerprint(request)}


def take(claims: Iterable[Claim]) -> set[UUID]:
    """The ids of those that were free. A copy of a request that is still running is waited for."""
    # In one order, so that two callers with the same keys cannot deadlock.
    in_order = sorted(claims, key=lambda claim: claim["id"].int)
    return set(_insert.unless_present(in_order)) if in_order else set()


def give_back(ids: Collection[UUID]) -> None:
    """For keys taken in this transaction, whose work was not done after all."""
    if ids:
        IdempotencyKey.objects.filter(id__in=ids).delete()


def apply_once(claim: Claim, *, first: Callable[[], Response], repeat: Callable[[str], object]) -> Response:
    with transaction.atomic():
        if take([claim]):
            response = first()
            _note_outcome(claim, response)
            return response
        earlier = IdempotencyKey.objects.get(id=claim["id"])
    if earlier.fingerprint != claim["fingerprint"]:
        raise KeyReused("This Idempotency-Key was used with another body. Use a new key for a new request.")
    return Response(repeat(earlier.reference), status=earlier.status, headers={"Idempotent-Replayed": "true"})


def prune_keys() -> int:
    return IdempotencyKey.objects.filter(created_at__lt=timezone.now() - KEY_LIFETIME).delete()[0]


def _note_outcome(claim: Claim, response: Response) -> None:
    """A key is stored as answered by 200, with no reference."""
    status, reference = response.status_code, response.reference if isinstance(response, Created) else ""
    if reference or status != HTTPStatus.OK:
        IdempotencyKey.objects.filter(id=claim["id"]).update(status=status, reference=reference)


def _digest(*parts: str) -> UUID:
    return UUID(bytes=hashlib.sha256(orjson.dumps(parts)).digest()[:16])


def _fingerprint(request: Request) -> UUID:
    # Keyed, because a body may hold a password.
    body = orjson.dumps(read_json(request), option=orjson.OPT_SORT_KEYS)
    return UUID(bytes=salted_hmac("idempotency", body, algorithm="sha256").digest()[:16])
