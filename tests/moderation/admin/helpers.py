from django.test import Client
from django.test.client import ClientHandler

REPORTS = "/admin/moderation/report/"
PLAYERS = "/admin/accounts/account/"
GAMES = "/admin/play/game/"
AUDIT_LOG = "/admin/moderation/auditentry/"
FORFEITS = "/admin/forfeits/forfeit/"

# Shared, because each new handler lists every static file.
_handler = ClientHandler(enforce_csrf_checks=False)


def browser(player=None):
    client = Client()
    client.handler = _handler
    if player:
        client.force_login(player.account)
    return client


def page_of(rows, object_id):
    return f"{rows}{object_id}/change/"


def html(response, status=200):
    assert response.status_code == status, response.content
    return response.text


def submit(client, page, action, reason="Rude to others.", **fields):
    return client.post(page, {"action": action, "reason": reason, **fields})


def listed(client, address):
    response = client.get(address)
    html(response)
    return [str(row.pk) for row in response.context["cl"].result_list]
