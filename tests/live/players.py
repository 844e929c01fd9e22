"""People at a running service, who know only what its API tells them. Django need not be set up."""

import secrets

from prometheus_client.parser import text_string_to_metric_families

from tests.support.servers import wait_until

PASSWORD = "a long walk by the sea"
METRICS_TOKEN = "only-for-the-monitoring"


def body_of(answer):
    assert answer.is_success, answer.text
    return answer.json()


def sign_up(service, **fields):
    """A client signed in to a new account."""
    client = service.client()
    body = {"username": f"player_{secrets.randbelow(10**8):08}".translate(_NO_LEET), "password": PASSWORD}
    answer = body_of(client.post("/accounts", json={**body, **fields}))
    client.headers["Authorization"] = f"Bearer {answer['token']}"
    return client


# Digits can be read as letters, and a random name must never spell something that is refused.
_NO_LEET = str.maketrans("0123456789", "bdfghjmqvz")


def start_game(service, *, size=2, **lobby_settings):
    """The path of a game, and its players by seat, who met through an invite code."""
    host, *guests = players = [sign_up(service) for _ in range(size)]
    lobby = body_of(host.post("/lobbies", json={"max_players": size, **lobby_settings}))
    for guest in guests:
        lobby = body_of(guest.post("/lobbies/join", json={"invite_code": lobby["invite_code"]}))
    path = f"/games/{lobby['game_id']}"
    return path, sorted(players, key=lambda player: body_of(player.get(path))["you"]["seat"])


def take_turn(path, players):
    """Makes a move from `legal_moves`, a card if there is one, and gives the view after it."""
    player = players[body_of(players[0].get(path))["turn"]["seat"]]
    moves = body_of(player.get(path))["you"]["legal_moves"]
    move = secrets.choice([move for move in moves if move["type"] == "play"] or moves)
    return body_of(
        player.post(f"{path}/moves", json=move, headers={"Idempotency-Key": secrets.token_hex(16)})
    )


def wait_for_strike(path, player):
    """Waits until a worker has penalised a missed deadline."""
    wait_until(lambda: any(seat["strikes"] for seat in body_of(player.get(path))["seats"]), what="a strike")


def read_metrics(service):
    answer = service.get("/metrics", headers={"Authorization": f"Bearer {METRICS_TOKEN}"})
    return [sample for family in text_string_to_metric_families(answer.text) for sample in family.samples]
