"""Fixed statements for the few paths that run on every move.

Compiling a queryset costs more than running it. These helpers compile once, and still deal in ordinary model
instances with their fields' own conversions, on Postgres and SQLite alike. Everything else uses the ORM.
"""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import cache, cached_property
from itertools import groupby
from operator import attrgetter
from typing import Any, Generic, NamedTuple, TypeVar
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Field, Model
from django.db.models.base import ModelState

from common.cursors import execute, execute_many

Row = TypeVar("Row", bound=Model)

# Writes of one kind go down a pipeline, which is not worth setting up for a handful.
_FEWEST_SENT_TOGETHER = 5

# psycopg takes the values of these as they are.
_PLAIN_FIELDS = frozenset(
    {
        *(models.BooleanField, models.CharField, models.DateTimeField, models.TextField, models.UUIDField),
        *(models.PositiveSmallIntegerField, models.PositiveIntegerField, models.PositiveBigIntegerField),
        models.ForeignKey,
    }
)


def _database() -> BaseDatabaseWrapper:
    return connections[DEFAULT_DB_ALIAS]


@cache
def _fields(model: type[Model], names: tuple[str, ...] | None = None) -> tuple[Field[Any, Any], ...]:
    # Looking each name up makes a misspelled one an error, and not a column silently left out.
    named = None if names is None else {model._meta.get_field(name) for name in names}
    return tuple(field for field in model._meta.concrete_fields if named is None or field in named)


class _Loader(Generic[Row]):
    """Turns a run of columns into an instance."""

    def __init__(self, model: type[Row], only: tuple[str, ...] | None) -> None:
        self.model = model
        fields = _fields(model, only)
        self.names = [field.attname for field in fields]
        self.columns = [f'{model._meta.db_table}."{field.column}"' for field in fields]
        self.converters: list[tuple[int, Any, Callable[..., Any]]] = []
        for index, field in enumerate(fields):
            column = field.get_col(model._meta.db_table)
            converters = _database().ops.get_db_converters(column) + column.get_db_converters(_database())
            self.converters += [(index, column, convert) for convert in converters]

    def load(self, row: Sequence[Any], database: BaseDatabaseWrapper) -> Row:
        values = list(row)
        for index, column, convert in self.converters:
            values[index] = convert(values[index], column, database)
        # Built as unpickling builds one: `__init__` would send two signals and set each field in turn.
        instance = self.model.__new__(self.model)
        instance._state = ModelState()
        instance._state.adding, instance._state.db = False, database.alias
        vars(instance).update(zip(self.names, values, strict=True))
        return instance


class Select(Generic[Row]):
    """`SELECT ... FROM model <clauses>`. With `related`, the clauses join that foreign key's table."""

    def __init__(
        self,
        model: type[Row],
        clauses: str,
        *,
        only: tuple[str, ...] | None = None,
        related: str | None = None,
        lock: str = "",
    ) -> None:
        self._model, self._clauses, self._only, self._related, self._lock = (
            model,
            clauses,
            only,
            related,
            lock,
        )

    @cached_property
    def _compiled(self) -> tuple[str, _Loader[Row], _Loader[Any] | None]:
        own = _Loader(self._model, self._only)
        related_model: Any = self._related and self._model._meta.get_field(self._related).related_model
        joined = _Loader(related_model, None) if related_model else None
        columns = ", ".join(own.columns + (joined.columns if joined else []))
        lock = self._lock if _database().features.has_select_for_update else ""
        return f"SELECT {columns} FROM {self._model._meta.db_table} {self._clauses} {lock}", own, joined

    def all(self, *params: object) -> list[Row]:
        sql, own, joined = self._compiled
        database = _database()
        rows = execute(database, sql, [_adapt(param, database) for param in params]).fetchall()
        width = len(own.names)
        instances = [own.load(row[:width], database) for row in rows]
        if joined and self._related:
            for instance, row in zip(instances, rows, strict=True):
                setattr(instance, self._related, joined.load(row[width:], database))
        return instances

    def first(self, *params: object) -> Row | None:
        return next(iter(self.all(*params)), None)


def _adapt(param: object, database: BaseDatabaseWrapper) -> Any:
    if isinstance(param, datetime):
        return database.ops.adapt_datetimefield_value(param)
    return param.hex if isinstance(param, UUID) and not database.features.has_native_uuid_field else param


class Write(NamedTuple):
    """A statement that waits for `run` to send it."""

    sql: str
    params: list[Any]


def insert(instance: Model, *, on_conflict: str = "") -> Write:
    """An `INSERT`. A key that the database generates is not read back."""
    sql, fields = _insert_sql(type(instance))
    return Write(f"{sql} {on_conflict}", _values(instance, fields))


def update(instance: Model, field_names: tuple[str, ...]) -> Write:
    sql, fields = _update_sql(type(instance), field_names)
    return Write(sql, _values(instance, fields))


def insert_unless_present(instance: Model) -> bool:
    return bool(execute(_database(), *insert(instance, on_conflict="ON CONFLICT DO NOTHING")).rowcount)


def run(writes: Sequence[Write]) -> None:
    """Runs writes that each touch rows of their own. Postgres takes a few of them as one statement."""
    database = _database()
    # Each new mix of writes is a statement to prepare, so long lists are not worth joining.
    if database.vendor == "postgresql" and 1 < len(writes) <= 5:
        steps = ", ".join(f"step{number} AS ({write.sql})" for number, write in enumerate(writes[:-1]))
        params = [param for write in writes for param in write.params]
        writes = [Write(f"WITH {steps} {writes[-1].sql}", params)]
    for sql, alike in groupby(writes, key=attrgetter("sql")):
        rows = [write.params for write in alike]
        if len(rows) < _FEWEST_SENT_TOGETHER:
            for params in rows:
                execute(database, sql, params)
        else:
            execute_many(database, sql, rows)


@cache
def _insert_sql(model: type[Model]) -> tuple[str, list[Field[Any, Any]]]:
    fields = [field for field in _fields(model) if field is not model._meta.auto_field]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    return (
        f"INSERT INTO {model._meta.db_table} ({columns}) VALUES ({', '.join(['%s'] * len(fields))})",
        fields,
    )


@cache
def _update_sql(model: type[Model], field_names: tuple[str, ...]) -> tuple[str, list[Field[Any, Any]]]:
    fields, key = _fields(model, field_names), model._meta.pk
    assignments = ", ".join(f'"{field.column}" = %s' for field in fields)
    return f'UPDATE {model._meta.db_table} SET {assignments} WHERE "{key.column}" = %s', [*fields, key]


def _values(instance: Model, fields: Sequence[Field[Any, Any]]) -> list[Any]:
    database = _database()
    plain = _PLAIN_FIELDS if database.vendor == "postgresql" else ()
    values = [getattr(instance, field.attname) for field in fields]
    return [
        value if type(field) in plain else field.get_db_prep_save(value, database)
        for field, value in zip(fields, values, strict=True)
    ]
