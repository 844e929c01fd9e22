from accounts.models import Account
from games.lobbies.membership import leave_all_lobbies
from games.lobbies.models import Lobby


def export_lobbies(account: Account) -> list[dict[str, object]]:
    return [
        {
            "id": member.lobby_id,
            "name": member.lobby.name,
            "status": member.lobby.status,
            "is_host": member.lobby.host_id == account.id,
            "color": member.color or None,
            "game_id": member.lobby.game_id,
            "created_at": member.lobby.created_at,
        }
        for member in account.memberships.select_related("lobby")
    ]


def erase_lobbies(account: Account) -> None:
    """Open lobbies pass to another member. Those that nobody took over lose the name that they were given."""
    leave_all_lobbies(account=account)
    Lobby.objects.filter(host=account).update(name="")
    Lobby.kicked.through.objects.filter(account=account).delete()
