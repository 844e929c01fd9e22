import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import pytest
import uvicorn
from django.core.handlers.wsgi import WSGIHandler
from django.db import connections

from common.wsgi_bridge import WsgiBridge
from games.stream import hub
from games.stream.asgi import WithStreams
from tests.games.stream.support import bearer, listen
from tests.support.servers import free_port, wait_until


@pytest.fixture(scope="session")
def django_application():
    return WSGIHandler()


@pytest.fixture
def http(transactional_db, django_application, monkeypatch):
    """A client of a web server that runs in this process, on the tests' database, and looks at it often."""
    monkeypatch.setattr(hub, "SECONDS_BETWEEN_TICKS", 0.01)
    with ThreadPoolExecutor(1) as requests, ThreadPoolExecutor(1) as looks:
        streams = hub.Hub(request_threads=requests, own_thread=looks)
        application = WithStreams(
            WsgiBridge(django_application, threads=requests, max_body_size=1024), streams
        )
        config = uvicorn.Config(application, port=free_port(), lifespan="off", ws="none", log_config=None)
        server = uvicorn.Server(config)
        thread = threading.Thread(target=server.run, daemon=True)
        thread.start()
        wait_until(lambda: server.started, what="the server")
        address = f"http://127.0.0.1:{config.port}/api/v1"
        with httpx.Client(base_url=address, timeout=30, trust_env=False, verify=False) as client:
            yield client
        server.should_exit = True
        thread.join()
        for pool in (requests, looks):
            pool.submit(connections.close_all).result()


@pytest.fixture
def connect(http):
    """Opens a player's stream, which is closed after the test."""
    with ExitStack() as streams:
        yield lambda player: streams.enter_context(listen(http, headers=bearer(player)))
