"""The web processes: uvicorn, on sockets that the supervisor holds open across their restarts."""

import contextlib
import errno
import gc
import http.client
import logging
import os
import resource
import socket
import sys
from functools import partial

import uvicorn
from django.conf import settings
from django.core.management import CommandError
from django.db import connection

from operations.processes.supervisor import Child

BACKLOG = 4096
MOST_OPEN_FILES = 65536
# A full collection walks every open stream, and stops them all meanwhile. This makes it rare.
NEW_OBJECTS_BETWEEN_COLLECTIONS = 20_000


def web_children() -> list[Child]:
    _allow_many_streams()
    listeners = _listen(settings.LASTCARD_WEB_PROCESSES or _default_count())
    config = uvicorn.Config(
        "config.asgi:application",
        http="httptools",
        ws="none",
        lifespan="on",
        backlog=BACKLOG,
        log_config=None,
        # Paths hold invite codes, and only LASTCARD_PROXY_COUNT says which proxies to believe.
        access_log=False,
        proxy_headers=False,
        server_header=False,
        # Longer than a proxy keeps its side open, so that it never sends on a closing connection.
        timeout_keep_alive=130,
        # Streams end at the signal. A request that takes longer than this is safe to retry.
        timeout_graceful_shutdown=1,
    )
    config.load()
    return [
        Child(f"web-{number}", partial(_serve, config, listener), listener)
        for number, listener in enumerate(listeners, start=1)
    ]


def is_answering(listener: socket.socket) -> bool:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    with contextlib.closing(http.client.HTTPConnection(host, port, timeout=1)) as probe:
        try:
            probe.request("GET", "/healthz")
            return probe.getresponse().status == http.HTTPStatus.OK
        except (OSError, http.client.HTTPException):
            return False


def _serve(config: uvicorn.Config, listener: socket.socket) -> None:
    gc.set_threshold(NEW_OBJECTS_BETWEEN_COLLECTIONS)
    server = uvicorn.Server(config)
    # Cutting the open streams is how every shutdown goes, and uvicorn would report each as a failure.
    logging.getLogger("uvicorn.error").addFilter(lambda record: not server.should_exit)
    server.run(sockets=[listener])


def _default_count() -> int:
    if connection.vendor == "sqlite":
        return 1
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _listen(count: int) -> list[socket.socket]:
    host, port = settings.LASTCARD_HOST, settings.LASTCARD_PORT
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listen = partial(socket.create_server, (host, port), family=family, backlog=BACKLOG)
    try:
        # Claiming the port outright shows that it is free, even of another Lastcard that would share it.
        alone = listen()
        if count == 1 or sys.platform != "linux":
            return [alone] * count
        alone.close()
        # Linux deals connections out evenly among these. On one socket, the first to wake takes them all.
        return [listen(reuse_port=True) for _ in range(count)]
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(f"Port {port} is already in use. Free it, or set PORT to another.") from None
        raise CommandError(f"Cannot listen on LASTCARD_HOST and PORT: {error.strerror}.") from None


def _allow_many_streams() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MOST_OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, MOST_OPEN_FILES)
    with contextlib.suppress(OSError, ValueError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
