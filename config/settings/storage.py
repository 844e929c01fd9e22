"""Postgres and Redis or, in the embedded mode, SQLite."""

from typing import Any

from . import environment
from .environment import env, flag

REDIS_URL = environment.REDIS_URL


def _postgres(url: str) -> dict[str, Any]:
    database: dict[str, Any] = env.db_url_config(url)
    prepare = flag("LASTCARD_PREPARED_STATEMENTS", True)
    database["OPTIONS"] = {
        "connect_timeout": 2,
        # Connections are kept, so one whose server has vanished must be noticed.
        "keepalives_idle": 10,
        "keepalives_interval": 2,
        "tcp_user_timeout": 15_000,
        "server_side_binding": True,
        "prepare_threshold": 2 if prepare else None,
        **database.get("OPTIONS", {}),
    }
    database["DISABLE_SERVER_SIDE_CURSORS"] = True
    return database


def _sqlite() -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": environment.DATA_DIR / "lastcard.sqlite3",
        "OPTIONS": {
            # SQLite has no row locks. Taking the write lock at BEGIN gives the same one-at-a-time order.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }


_database = _postgres(environment.DATABASE_URL) if environment.DATABASE_URL else _sqlite()

# Every thread belongs to a fixed pool, so keeping its connection bounds their number.
DATABASES = {"default": {**_database, "CONN_MAX_AGE": None}}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
