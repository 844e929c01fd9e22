"""What reading and writing both need to know of a model and of the database."""

from collections.abc import Iterable
from datetime import datetime
from functools import cache
from typing import Any
from uuid import UUID

import orjson
from django.db import connection
from django.db.models import Field, Model


@cache
def is_postgres() -> bool:
    return connection.vendor == "postgresql"


def fields_of(model: type[Model], names: Iterable[str] | None = None) -> list[Field[Any, Any]]:
    """The model's columns, or the named ones, in the table's order."""
    # Looking each name up makes a misspelled one an error, and not a column silently left out.
    named = None if names is None else {model._meta.get_field(name) for name in names}
    return [field for field in model._meta.concrete_fields if named is None or field in named]


def among(model: type[Model], name: str) -> str:
    """A test that a column is in a list. The list is one value, so the statement is the same for any."""
    [field] = fields_of(model, [name])
    column, array = f'{model._meta.db_table}."{field.column}"', f"{field.db_type(connection)}[]"
    if is_postgres():
        # The subquery hides the list's length, for which Postgres would plan the statement anew each time.
        return f"{column} = ANY((SELECT %s::{array})::{array})"
    return f"{column} IN (SELECT value FROM json_each(%s))"


def as_parameter(value: object) -> Any:
    """A list, for `among`, is of ids or of digests in hexadecimal."""
    if isinstance(value, list):
        items = orjson.dumps([item.hex if isinstance(item, UUID) else item for item in value]).decode()
        return f"{{{items[1:-1]}}}" if is_postgres() else items
    if is_postgres():
        return value
    if isinstance(value, datetime):
        return connection.ops.adapt_datetimefield_value(value)
    return value.hex if isinstance(value, UUID) else value
