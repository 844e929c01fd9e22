import subprocess
import sys

from games.play.models import Game


def test_the_example_client_plays_a_game_to_its_end(live_server, request):
    client = request.config.rootpath / "docs" / "example_client.py"

    run = subprocess.run(
        [sys.executable, client, live_server.url], capture_output=True, text=True, timeout=120
    )

    assert (run.returncode, run.stderr) == (0, "")
    assert run.stdout.splitlines()[-1].endswith("won the game.")
    assert Game.objects.get().status == "finished"
