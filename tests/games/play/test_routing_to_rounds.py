from uuid import uuid4

import httpx
import pytest

from common.rounds import run_round
from config.asgi import application
from tests.support.loops import run_async


@pytest.mark.parametrize(("path", "rounds"), [("moves", 1), ("moves/", 1), ("take-back", 0)])
def test_the_web_process_serves_moves_in_rounds_and_nothing_else(monkeypatch, path, rounds):
    begun = []
    monkeypatch.setattr("common.round_queue.run_round", lambda jobs: (begun.append(jobs), run_round(jobs)))

    async def post():
        async with httpx.AsyncClient(transport=httpx.ASGITransport(application)) as client:
            return await client.post(f"http://localhost/api/v1/games/{uuid4()}/{path}")

    answer = run_async(post())

    assert (answer.status_code, len(begun)) == (401, rounds)
