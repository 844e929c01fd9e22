from games.play.models import Game
from tests.support.api import ok
from tests.support.games import start_game


def finish_game(winner, *losers, rated=True, **settings):
    """The losers resign in the order given, so the first of them comes last."""
    table = start_game(winner, *losers, **settings)
    Game.objects.filter(id=table.id).update(is_rated=rated)
    for seat in range(1, len(table.players)):
        table.move(seat, "resign")
    return table


def profile(player, viewer=None):
    return ok((viewer or player).get(f"/players/{player.account.username}"))
