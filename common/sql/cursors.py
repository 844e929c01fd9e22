"""A cursor for each fixed statement, kept for as long as its connection.

psycopg works out how to convert a statement's values and columns once for each cursor, and Django makes a
new cursor each time. For a short statement, that is more work than running it.
"""

import threading
from collections.abc import Sequence
from typing import Any

from django.db import DEFAULT_DB_ALIAS, InterfaceError, OperationalError, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.utils import CursorWrapper
from psycopg.types.datetime import TimestamptzLoader


class _Kept(threading.local):
    connection: object = None
    # psycopg knows a statement again only as the very same string, so that is kept too.
    cursors: dict[str, tuple[str, Any]]


_kept = _Kept()


def execute(sql: str, params: Sequence[Any]) -> CursorWrapper:
    """Runs one of a fixed set of statements. Read the result before running it again, and close nothing."""
    database = connections[DEFAULT_DB_ALIAS]
    database.ensure_connection()
    if _kept.connection is not database.connection:
        _kept.connection, _kept.cursors = database.connection, {}
    if sql not in _kept.cursors:
        _kept.cursors[sql] = sql, _new_cursor(database)
    sql, kept = _kept.cursors[sql]
    cursor = database.make_debug_cursor(kept) if database.queries_logged else database.make_cursor(kept)
    cursor.execute(sql, params)
    return cursor


def fetch(sql: str, params: Sequence[Any]) -> Any:
    """The rows of a query, which is asked again if the thread's connection died while it lay idle."""
    try:
        return execute(sql, params).fetchall()
    except (InterfaceError, OperationalError):
        database = connections[DEFAULT_DB_ALIAS]
        if database.in_atomic_block or database.connection is None or database.is_usable():
            raise
        database.close()
        return execute(sql, params).fetchall()


def _new_cursor(database: BaseDatabaseWrapper) -> Any:
    cursor = database.cursor().cursor
    if database.vendor == "postgresql":
        # Django's own loader is written in Python. The connection is in UTC, so this one agrees with it.
        cursor.adapters.register_loader("timestamptz", TimestamptzLoader)
    return cursor
