import io
import json
import logging

import pytest
from django.db import IntegrityError, connection
from django.test import Client

from accounts.models import Account
from operations.logs import NoRepeats, build_formatter

logger = logging.getLogger("operations.test")


@pytest.fixture
def log():
    """Gives the lines logged so far, parsed."""
    stream = io.StringIO()
    handler = logging.StreamHandler(stream)
    handler.setFormatter(build_formatter(as_json=True))
    logging.root.addHandler(handler)
    yield lambda: [json.loads(line) for line in stream.getvalue().splitlines()]
    logging.root.removeHandler(handler)


def test_a_failure_is_logged_with_its_request_id_and_without_its_path_query_or_token(ana, log):
    def fail(*_):
        raise RuntimeError("Broken")

    # Put together here, since a traceback quotes source lines.
    code = "secret".upper()
    with connection.execute_wrapper(fail):
        answer = ana.get(f"/invites/{code}?also={code}")

    assert answer.status_code == 500
    assert {line["request_id"] for line in log()} == {answer["X-Request-ID"]}
    assert "RuntimeError: Broken" in log()[0]["exception"]
    assert code not in str(log())
    assert ana.token not in str(log())


def test_a_refused_form_is_logged_without_its_path(db, log):
    Client(enforce_csrf_checks=True).post("/admin/SECRET/")

    assert "CSRF" in log()[0]["event"]
    assert "SECRET" not in str(log())


def test_requests_are_logged_by_route_only_when_asked(stranger, settings, log):
    stranger.get("/invites/SECRET")
    assert log() == []

    settings.LASTCARD_LOG_REQUESTS = True
    stranger.get("/invites/SECRET")

    [line] = log()
    assert (line["method"], line["status"]) == ("GET", 404)
    assert line["route"].startswith("/api/v1/invites/<")
    assert "SECRET" not in str(line)


@pytest.mark.parametrize(
    ("given", "is_kept"), [("from-a-proxy.1", True), ('"}{ forged', False), ("x" * 65, False)]
)
def test_a_proxys_request_id_is_kept_if_it_is_plain(client, given, is_kept):
    answer = client.get("/healthz", headers={"X-Request-ID": given})

    assert (answer["X-Request-ID"] == given) is is_kept


def test_passwords_in_urls_are_hidden(log):
    logger.warning("Cannot reach %s", "redis://:hunter2@cache:6379/0")

    assert log()[0]["event"] == "Cannot reach redis://:[hidden]@cache:6379/0"


@pytest.mark.postgres
def test_a_row_that_postgres_quotes_is_hidden(ana, log):
    try:
        Account.objects.create(id=ana.account.id, username="other")
    except IntegrityError:
        logger.exception("Refused")

    assert "duplicate key" in log()[0]["exception"]
    assert str(ana.account.id) not in log()[0]["exception"]


def test_a_repeated_message_gets_through_once_in_a_while(monkeypatch):
    no_repeats, passed = NoRepeats(), []
    for second in range(61):
        monkeypatch.setattr("operations.logs.time.monotonic", lambda second=second: second)
        if no_repeats.filter(logging.makeLogRecord({"msg": "Away"})):
            passed.append(second)

    assert passed == [0, 30, 60]
