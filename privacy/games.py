"""What games, lobbies and holidays hold on a player: to hand over, or to erase."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from uuid import UUID

from django.db.models import F, Q

from accounts.models import Account
from games.lobbies.membership import leave_all_lobbies
from games.lobbies.models import Lobby
from games.play import store
from games.play.interventions import resign_everywhere
from games.play.models import Entry, Game, GameStatus, Origin
from games.play.presenters import present_game

_GAMES_IN_BATCH = 200


def export_games(account: Account) -> list[dict[str, object]]:
    """Each game as the player sees it, with the moves that they or their standing orders made."""
    moves = _moves_by_game(account)
    return [
        {**present_game(sitting, account.id), "moves": moves[sitting.game.id]}
        for batch in _batches_of_games(account)
        for sitting in store.open_games(batch)
    ]


def export_lobbies(account: Account) -> list[dict[str, object]]:
    colors = dict(account.memberships.values_list("lobby", "color"))
    lobbies = Lobby.objects.filter(Q(id__in=colors) | Q(host=account)).order_by("created_at")
    return [
        {**lobby, "color": colors.get(lobby["id"]) or None}
        for lobby in lobbies.values("id", "name", "status", "host_id", "game_id", "created_at")
    ]


def export_names_given(account: Account) -> list[str]:
    """Of lobbies and games, which the player may since have left."""
    lobbies, games = (model.objects.filter(named_by=account) for model in (Lobby, Game))
    return sorted({*lobbies.values_list("name", flat=True), *games.values_list("name", flat=True)})


def export_kicks(account: Account) -> list[UUID]:
    return list(Lobby.objects.filter(kicked=account).values_list("id", flat=True))


def export_holidays(account: Account) -> list[object]:
    return list(account.holidays.order_by("starts_at").values("starts_at", "days"))


def erase_games(account: Account) -> None:
    """Leaves every lobby and game. Seats and moves stay, since the others' records are made of them."""
    named_games = Game.objects.filter(named_by=account)
    # Locks are taken in the order that others take them: ended games, lobbies, running games.
    named_games.exclude(status=GameStatus.ACTIVE).update(name="", named_by=None)
    Lobby.objects.filter(named_by=account).update(name="", named_by=None)
    leave_all_lobbies(account=account)
    resign_everywhere(account_id=account.id)
    named_games.update(name="", named_by=None)
    Lobby.kicked.through.objects.filter(account=account).delete()
    account.holidays.all().delete()


def _moves_by_game(account: Account) -> defaultdict[UUID, list[dict[str, object]]]:
    entries = Entry.objects.filter(
        game__seats__account=account,
        game__seats__number=F("seat"),
        origin__in=[Origin.PLAYER, Origin.ORDERS],
    )
    moves: defaultdict[UUID, list[dict[str, object]]] = defaultdict(list)
    for game_id, version, at, move, origin in entries.order_by("version").values_list(
        "game", "version", "at", "move", "origin"
    ):
        moves[game_id].append({"version": version, "at": at, "move": move, "by": origin})
    return moves


def _batches_of_games(account: Account) -> Iterator[list[Game]]:
    games = iter(Game.objects.filter(seats__account=account).order_by("created_at", "id"))
    while batch := list(islice(games, _GAMES_IN_BATCH)):
        yield batch
