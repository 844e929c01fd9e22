"""What a line of the log holds, and what it never does: paths, queries, local variables, rows, passwords."""

import logging
import re
import time
from contextvars import ContextVar

import structlog
from django.http import HttpRequest
from structlog.typing import EventDict, Processor

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)

_URL_PASSWORD = re.compile(r"(://[^\s:/@]*:)[^\s/]+@")
# Postgres quotes the values of the row that it refused, up to the blank line that ends the message.
_ROW_DETAILS = re.compile(r"^(DETAIL|CONTEXT): .*?(?=\n\n|\Z)", re.MULTILINE | re.DOTALL)


def route_of(request: HttpRequest) -> str:
    """The pattern that a request matched. Its path may hold an invite code or a token."""
    match = getattr(request, "resolver_match", None)
    return f"/{match.route}" if match else "unmatched"


def build_formatter(*, as_json: bool) -> logging.Formatter:
    renderer: Processor = (
        structlog.processors.JSONRenderer()
        if as_json
        else structlog.dev.ConsoleRenderer(colors=False, exception_formatter=structlog.dev.plain_traceback)
    )
    return structlog.stdlib.ProcessorFormatter(
        pass_foreign_args=True,
        foreign_pre_chain=[
            structlog.stdlib.add_log_level,
            structlog.stdlib.add_logger_name,
            structlog.processors.TimeStamper(fmt="iso"),
            structlog.stdlib.ExtraAdder(allow=["method", "route", "status", "milliseconds"]),
            structlog.processors.format_exc_info,
            _add_request,
            _redact,
        ],
        processors=[structlog.stdlib.ProcessorFormatter.remove_processors_meta, renderer],
    )


def _add_request(logger: object, level: str, line: EventDict) -> EventDict:
    record, values = line["_record"], line.pop("positional_args", ())
    identifier = request_id.get()
    # Django reports a failed request by its path, and only after the middleware has returned.
    if isinstance(request := getattr(record, "request", None), HttpRequest):
        identifier = request.META.get("REQUEST_ID")
        if isinstance(values, tuple) and values:
            arguments = (route_of(request) if str(value).startswith("/") else value for value in values)
            line["event"] = record.msg % tuple(arguments)
    if identifier:
        line["request_id"] = identifier
    return line


def _redact(logger: object, level: str, line: EventDict) -> EventDict:
    for key in line.keys() & {"event", "exception"}:
        line[key] = _ROW_DETAILS.sub(r"\1: [hidden]", _URL_PASSWORD.sub(r"\1[hidden]@", line[key]))
    return line


class NoRepeats(logging.Filter):
    """Lets each kind of message through once in a while."""

    SECONDS = 30

    def __init__(self) -> None:
        super().__init__()
        self._quiet_until: dict[tuple[str, int], float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        kind, now = (record.pathname, record.lineno), time.monotonic()
        if now < self._quiet_until.get(kind, now):
            return False
        self._quiet_until[kind] = now + self.SECONDS
        return True
