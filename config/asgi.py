"""The web process: Django on a fixed pool of threads, with the heartbeat beside it."""

import asyncio
import os
from concurrent.futures import ThreadPoolExecutor

from django.conf import settings
from django.core.wsgi import get_wsgi_application

from common.wsgi_bridge import Receive, Scope, Send, WsgiBridge

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

_threads = ThreadPoolExecutor(settings.LASTCARD_WEB_THREADS, thread_name_prefix="web")
_django = WsgiBridge(
    get_wsgi_application(), threads=_threads, max_body_size=settings.DATA_UPLOAD_MAX_MEMORY_SIZE
)

from games.clocks.heartbeat import keep_beating  # noqa: E402 (Models can be imported only from here on.)


async def application(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "lifespan":
        await _run_background_tasks(receive, send)
    elif scope["type"] == "http":
        await _django(scope, receive, send)


async def _run_background_tasks(receive: Receive, send: Send) -> None:
    await receive()
    heartbeat = asyncio.create_task(keep_beating(_threads))
    await send({"type": "lifespan.startup.complete"})
    await receive()
    heartbeat.cancel()
    await send({"type": "lifespan.shutdown.complete"})
