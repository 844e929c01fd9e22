"""The least of an HTTP client, since the load generator shares its cores with what it measures."""

import asyncio
from collections.abc import Callable
from typing import Any, Self

import httptools

from benchmarks.harness.report import Failure


class Connection(asyncio.Protocol):
    """One request at a time, on a connection that is kept open."""

    _transport: asyncio.Transport
    _answer: asyncio.Future[bytes]

    def __init__(self) -> None:
        self._parser = httptools.HttpResponseParser(self)
        self._body = b""
        self._listener: Callable[[bytes], None] | None = None

    @classmethod
    async def open(cls, port: int) -> Self:
        transport, connection = await asyncio.get_running_loop().create_connection(cls, "127.0.0.1", port)
        connection._transport = transport
        return connection

    def get(self, path: str, token: str) -> asyncio.Future[bytes]:
        """The body of the answer. Any status but 200 is a `Failure`."""
        return self._send(f"GET {_head(path, token)}\r\n".encode())

    def post(self, path: str, token: str, body: bytes, *, key: str) -> asyncio.Future[bytes]:
        headers = f"Idempotency-Key: {key}\r\nContent-Type: application/json\r\nContent-Length: {len(body)}"
        return self._send(f"POST {_head(path, token)}{headers}\r\n\r\n".encode() + body)

    def listen(self, path: str, token: str, listener: Callable[[bytes], None]) -> asyncio.Future[bytes]:
        """Hands each piece of an endless answer to the listener. Done once the first has come."""
        self._listener = listener
        return self.get(path, token)

    def close(self) -> None:
        self._transport.close()

    @property
    def is_open(self) -> bool:
        return not self._transport.is_closing()

    def _send(self, request: bytes) -> asyncio.Future[bytes]:
        self._answer, self._body = asyncio.get_running_loop().create_future(), b""
        self._transport.write(request)
        return self._answer

    def data_received(self, data: bytes) -> None:
        self._parser.feed_data(data)

    def on_body(self, piece: bytes) -> None:
        if self._listener and self._parser.get_status_code() == 200:
            self._listener(piece)
            self._finish(piece)
        else:
            self._body += piece

    def on_message_complete(self) -> None:
        status = self._parser.get_status_code()
        self._finish(self._body if status == 200 else Failure(f"The answer was {status}: {self._body!r}"))

    def connection_lost(self, error: Exception | None) -> None:
        self._finish(Failure("The server closed a connection."))

    def _finish(self, outcome: bytes | Failure) -> None:
        answer: Any = getattr(self, "_answer", None)
        if answer and not answer.done():
            (answer.set_exception if isinstance(outcome, Failure) else answer.set_result)(outcome)


def _head(path: str, token: str) -> str:
    return f"/api/v1{path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {token}\r\n"
