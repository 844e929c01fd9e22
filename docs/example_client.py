"""Plays a game of Lastcard against a bot, from `legal_moves` alone.

python3 docs/example_client.py http://127.0.0.1:8000
"""

import json
import secrets
import sys
import time
from typing import Any
from urllib.request import Request, urlopen

server = sys.argv[1].rstrip("/")
headers = {"Content-Type": "application/json"}


def call(path: str, body: dict[str, Any] | None = None) -> Any:
    """A GET or, with a body, a POST. A real client retries a failed POST with the same key."""
    data = None if body is None else json.dumps(body).encode()
    request = Request(f"{server}/api/v1{path}", data, {**headers, "Idempotency-Key": secrets.token_hex(16)})
    with urlopen(request) as answer:
        return json.load(answer)


guest = call("/guests", {"username": f"example_{int(time.time())}"})
headers["Authorization"] = f"Bearer {guest['token']}"

lobby = call("/lobbies", {"max_players": 2})
lobby = call(f"/lobbies/{lobby['id']}/bots", {"level": "easy"})
game = f"/games/{lobby['game_id']}"

view, told = call(game), 0
while True:
    events = f"{game}/events?after={told}"
    while events:
        page = call(events)
        for event in page["results"]:
            print(event["text"])
            told = event["version"]
        events = page["next"] and page["next"].partition("/api/v1")[2]
    if view["status"] != "active":
        break
    if moves := view["you"]["legal_moves"]:
        # Plays come first in the list. The call is ignored unless the play leaves one card.
        view = call(f"{game}/moves", {**moves[0], "uno": True, "version": view["version"]})
    else:
        time.sleep(1)
        view = call(game)
