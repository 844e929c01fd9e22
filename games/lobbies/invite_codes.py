"""Invite codes, made to be read aloud: ACF-3K7-QXM."""

import re
import secrets

# No two of these look or sound alike. Nine of them give 2 * 10^11 codes.
ALPHABET = "2345679ACFHKMQRWXY"
LENGTH = 9


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def read_code(typed: str) -> str:
    """The stored form of a code typed in any case, with any spaces or dashes, or pasted as its link."""
    return re.sub(r"[\W_]", "", typed.rstrip("/").rpartition("/join/")[2]).upper()


def show_code(code: str) -> str:
    return "-".join(code[start : start + 3] for start in range(0, len(code), 3))
