"""Secrets that are generated on first use and kept in a file."""

import contextlib
import os
import secrets
import tempfile
from collections.abc import Callable
from pathlib import Path


def read_or_create_secret(path: Path, generate: Callable[[], str] = lambda: secrets.token_urlsafe(50)) -> str:
    if not path.exists():
        # Linking a finished file into place means that processes starting together all read one secret.
        with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
            draft.write(generate())
            draft.flush()
            os.fsync(draft.fileno())
            with contextlib.suppress(FileExistsError):
                os.link(draft.name, path)
    return path.read_text().strip()
