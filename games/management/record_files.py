"""Reading a record from a file, however an editor or a shell has saved it."""

import json
from pathlib import Path

from games.engine import Malformed, Record, parse_record

MAX_MEGABYTES = 10
MAX_BYTES = MAX_MEGABYTES * 1_000_000


def read_record(path: Path) -> Record:
    """Raise `Malformed`, with the cause in one line, for any file that does not hold a possible game."""
    return parse_record(_parse_json(_decode(_read_bytes(path))))


def _read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            # A pipe has no size to ask for, so the read itself is bounded.
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Malformed("", f"Cannot be read: {error.strerror}.") from None
    if len(content) > MAX_BYTES:
        raise Malformed("", f"Is larger than {MAX_MEGABYTES} MB.")
    return content


def _decode(content: bytes) -> str:
    # Every word that matters is ASCII, so a name saved in a legacy code page need not stop the replay.
    return content.decode(json.detect_encoding(content), errors="replace").lstrip("\ufeff")


def _parse_json(text: str) -> object:
    if not text.strip():
        raise Malformed("", "Is empty.")
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise Malformed("", f"Is not JSON. Line {error.lineno}, column {error.colno}: {error.msg}.") from None
    except RecursionError:
        raise Malformed("", "Is nested too deeply.") from None
    except ValueError:
        raise Malformed("", "Holds a number that is too long to read.") from None


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Parsers differ on which of two equal keys counts, and a record must mean the same to all of them."""
    fields: dict[str, object] = {}
    for key, value in pairs:
        if key in fields and fields[key] != value:
            raise Malformed("", f"Gives {json.dumps(key[:40])} two different values in one object.")
        fields[key] = value
    return fields
