from django.contrib.auth.models import Group

from moderation.rights import MODERATORS
from tests.support.api import new_player, ok

PASSWORD = "a long way round"


def new_moderator(username=None, **fields):
    moderator = new_player(username, is_staff=True, **fields)
    moderator.account.groups.add(Group.objects.get(name=MODERATORS))
    return moderator


def id_of(player):
    return str(player.account.id)


def say(player, table, text):
    return ok(player.post(f"{table.path}/chat", {"text": text}), 201)["id"]


def report(reporter, **body):
    return ok(reporter.post("/reports", body), 201)


def act(moderator, path, reason="Rude to others.", **body):
    return moderator.post(f"/moderation{path}", {"reason": reason, **body})


def sanction(moderator, player, verb, **body):
    return act(moderator, f"/players/{id_of(player)}/{verb}", **body)


def told(player, kind="moderation"):
    """What the player's inbox says of this kind."""
    return [notice["text"] for notice in ok(player.get("/notices"))["results"] if notice["kind"] == kind]
