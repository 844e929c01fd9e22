"""The embedded mode's broker: kombu's filesystem transport, made safe for several processes."""

import time
import uuid
from pathlib import Path
from typing import Any

from kombu.transport import filesystem, virtual
from kombu.utils.json import dumps


class Channel(filesystem.Channel):
    # Nothing is broadcast, so bindings can stay in memory, not in a file that starting processes race for.
    supports_fanout = False
    get_table = virtual.Channel.get_table  # type: ignore[assignment]

    def _put(self, queue: str, payload: Any, **kwargs: Any) -> None:  # type: ignore[override]
        """Kombu writes in place, and a worker that takes the file before it is whole dies of it."""
        draft = Path(self.data_folder_out) / f"{time.time_ns()}_{uuid.uuid4()}"
        draft.write_text(dumps(payload), encoding="utf-8")
        draft.rename(f"{draft}.{queue}.msg")


class Transport(filesystem.Transport):
    Channel = Channel

    def drain_events(self, connection: Any, timeout: float | None = None, **kwargs: Any) -> None:
        """Returns soon even when idle, since a worker sees a signal to stop only between two calls."""
        super().drain_events(connection, timeout=min(timeout or 0.25, 0.25))
