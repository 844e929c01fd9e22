"""What writing and reading a backup agree on."""

from collections.abc import Iterable
from typing import Any, TypedDict

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import Field, Model

FORMAT = 1
MANIFEST = "manifest.json"
TABLES = "tables/"
SECRETS = "secrets/"
REPLACED_SUFFIX = ".before-restore"
BATCH = 1000

MigrationKey = tuple[str, str]


class BackupError(Exception):
    """A reason for not going on, in a sentence."""


class Table(TypedDict):
    columns: list[str]
    rows: int
    last_id: int | None


class Manifest(TypedDict):
    format: int
    migrations: list[MigrationKey]
    tables: dict[str, Table]


def models_after(migrations: Iterable[MigrationKey]) -> list[type[Model]]:
    """The model of each table that these migrations make, many-to-many ones included."""
    state = MigrationLoader(None).project_state(list(migrations))
    models = state.apps.get_models(include_auto_created=True)
    return [model for model in models if model._meta.managed and not model._meta.proxy]


def stored_fields(model: type[Model]) -> list[Field[Any, Any]]:
    return [field for field in model._meta.local_concrete_fields if not field.generated]


def last_id(model: type[Model]) -> int | None:
    """Where the table's sequence stands. That is past its highest id if the newest rows were deleted."""
    if model._meta.auto_field is None:
        return None
    table, column = model._meta.db_table, model._meta.auto_field.column
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = %s", [table])
        else:
            cursor.execute("SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, %s))", [table, column])
        value: int | None = cursor.fetchone()[0]
    return value or None


def set_last_id(model: type[Model], value: int | None) -> None:
    if model._meta.auto_field is None or value is None:
        return
    table, column = model._meta.db_table, model._meta.auto_field.column
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence (name, seq) VALUES (%s, %s)", [table, value])
        else:
            cursor.execute("SELECT setval(pg_get_serial_sequence(%s, %s), %s)", [table, column, value])
