import re

from django.core import mail

from accounts.models import Account
from accounts.tasks import send_due_mail
from tests.support.api import Api, ok

PASSWORD = "plum tree at dusk"
NEW_PASSWORD = "seven yellow cards"
LONG_KEY = "0123456789abcdef" * 2


def sign_up(username, *, key=None, address="127.0.0.1", **fields):
    body = {"username": username, "password": PASSWORD, **fields}
    return Api().post("/accounts", body, key=key, REMOTE_ADDR=address)


def sign_in(name, password=PASSWORD, *, address="127.0.0.1", **options):
    return Api().post("/tokens", {"username": name, "password": password}, REMOTE_ADDR=address, **options)


def client_of(response):
    session = ok(response, 201)
    return Api(session["token"], Account.objects.get(id=session["account"]["id"]))


def signed_up(username, **fields):
    return client_of(sign_up(username, **fields))


def guest(username, **fields):
    return client_of(Api().post("/guests", {"username": username, **fields}))


def delivered():
    """Runs the worker's tick, and gives the mail that it sent."""
    mail.outbox.clear()
    send_due_mail()
    return list(mail.outbox)


def mailed_token():
    [message] = delivered()
    return re.search(r"#(\S+)", message.body)[1]


def verify():
    return ok(Api().post("/email-verifications", {"token": mailed_token()}))


def pointers(problem):
    return [error["pointer"] for error in problem["errors"]]
