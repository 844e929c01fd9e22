"""Answers as JSON, and errors as problem documents."""

import logging
from collections.abc import Iterable, Mapping
from http import HTTPStatus
from typing import Any, NotRequired, TypedDict

import orjson
from django.core.exceptions import RequestDataTooBig, SuspiciousOperation
from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpResponse
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from common import problems

PROBLEM_JSON = "application/problem+json"

logger = logging.getLogger(__name__)


class ProblemDocument(TypedDict):
    """An error, as RFC 9457 describes it. Programs go by `code`; `detail` is for people."""

    type: str
    title: str
    status: int
    code: str
    detail: str
    errors: NotRequired[list[problems.FieldError]]


def to_json(data: object) -> bytes:
    return orjson.dumps(data, option=orjson.OPT_UTC_Z)


class JsonRenderer(BaseRenderer):
    media_type = "application/json"
    format = "json"
    charset = None

    def render(
        self,
        data: Any,
        accepted_media_type: str | None = None,
        renderer_context: Mapping[str, Any] | None = None,
    ) -> bytes:
        return b"" if data is None else to_json(data)


class AlwaysJson(DefaultContentNegotiation):
    """There is one format, so `Accept` has nothing to choose from."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type


def problem_response(problem: problems.Problem) -> HttpResponse:
    document: ProblemDocument = {
        "type": "about:blank",
        "title": HTTPStatus(problem.status).phrase,
        "status": problem.status,
        "code": problem.code,
        "detail": problem.detail,
    }
    if problem.errors:
        document["errors"] = problem.errors
    return HttpResponse(
        to_json(document), status=problem.status, content_type=PROBLEM_JSON, headers=problem.headers
    )


def as_problem(error: Exception) -> problems.Problem | None:
    """The problem that an error stands for, or None if it is a fault of ours."""
    match error:
        case problems.Problem():
            return error
        case Http404():
            return problems.NotFound("There is nothing at this address.")
        case RequestDataTooBig():
            return problems.TooLarge("The body is over the limit of 64 KiB.")
        case SuspiciousOperation():
            return problems.Invalid("The request's Host header or query is not one that this server accepts.")
        case OperationalError() | InterfaceError():
            logger.warning("The database failed: %s", type(error.__cause__ or error).__name__)
            return problems.Unavailable("The database is not answering. Try again shortly.", retry_after=1)
    return None
