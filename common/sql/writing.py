"""Rows to the database. Postgres takes any number of them, for any tables, as one statement."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import orjson
from django.db import connection, models
from django.db.models import Field, Model

from common.sql.cursors import execute
from common.sql.dialect import among, as_parameter, fields_of, is_postgres

# By column name, and ready for the database.
Values = dict[str, Any]

# Postgres reads the values of these from JSON as they are.
_PLAIN_FIELDS = frozenset(
    {
        *(models.BooleanField, models.CharField, models.DateTimeField, models.TextField, models.UUIDField),
        *(models.PositiveSmallIntegerField, models.PositiveIntegerField, models.PositiveBigIntegerField),
        *(models.ForeignKey, models.JSONField),
    }
)


class Write(NamedTuple):
    """A row that waits for `run` to send it."""

    statement: "_Statement"
    values: Values


class _Statement(ABC):
    def __init__(self, model: type[Model], fields: Sequence[Field[Any, Any]]) -> None:
        self._model, self._table, self._fields = model, model._meta.db_table, fields
        self._rows_from_json = f"json_populate_recordset(NULL::{self._table}, %s)"

    def of(self, values: Mapping[str, Any]) -> Write:
        """`values` are by attribute name, as in `vars(instance)`."""
        row = {
            field.column: values[field.attname] if field.attname in values else self._value_left_out(field)
            for field in self._fields
        }
        for field in self._converted_fields:
            row[field.column] = field.get_db_prep_save(row[field.column], connection)
        return Write(self, row)

    @abstractmethod
    def _value_left_out(self, field: Field[Any, Any]) -> Any: ...

    @cached_property
    def _converted_fields(self) -> list[Field[Any, Any]]:
        return [field for field in self._fields if not (is_postgres() and type(field) in _PLAIN_FIELDS)]

    @property
    @abstractmethod
    def sql(self) -> str:
        """For a list of rows on Postgres, and for a single one on SQLite."""

    @abstractmethod
    def params_for_all(self, rows: list[Values]) -> list[Any]: ...


class Insert(_Statement):
    """With `replacing`, a row takes the place of one that has the same values in those unique fields.

    Fields left out take their defaults. A key that the database generates is not read back.
    """

    def __init__(self, model: type[Model], *, replacing: tuple[str, ...] = ()) -> None:
        super().__init__(model, [field for field in fields_of(model) if field is not model._meta.auto_field])
        self._unique = fields_of(model, replacing)

    def _value_left_out(self, field: Field[Any, Any]) -> Any:
        return field.get_default()

    @cached_property
    def sql(self) -> str:
        columns = _listed("{}", self._fields)
        if is_postgres():
            rows = f"SELECT {columns} FROM {self._rows_from_json}"
        else:
            rows = f"VALUES ({_listed('%s', self._fields)})"
        insert = f"INSERT INTO {self._table} ({columns}) {rows}"
        if not self._unique:
            return insert
        assignments = _listed(
            "{0} = excluded.{0}", [each for each in self._fields if each not in self._unique]
        )
        return f"{insert} ON CONFLICT ({_listed('{}', self._unique)}) DO UPDATE SET {assignments}"

    def params_for_all(self, rows: list[Values]) -> list[Any]:
        if self._unique:
            # One statement may not replace a row twice.
            rows = list({tuple([row[field.column] for field in self._unique]): row for row in rows}.values())
        return [orjson.dumps(rows).decode()]

    def unless_present(self, rows: Sequence[Mapping[str, Any]]) -> list[Any]:
        """Inserts at once, in order, the rows that break no unique constraint. Gives the ids of those."""
        sql, prepared = f"{self.sql} ON CONFLICT DO NOTHING", [self.of(row).values for row in rows]
        if is_postgres():
            return [
                row[0] for row in execute(f"{sql} RETURNING id", self.params_for_all(prepared)).fetchall()
            ]
        pairs = zip(rows, prepared, strict=True)
        return [row["id"] for row, values in pairs if execute(sql, list(values.values())).rowcount]


class Update(_Statement):
    """Sets the named fields of the row that has the same `key`, whose first field must be an indexed id."""

    def __init__(
        self, model: type[Model], field_names: tuple[str, ...], *, key: tuple[str, ...] = ("id",)
    ) -> None:
        self._key = [field for name in key for field in fields_of(model, [name])]
        self._changing = fields_of(model, field_names)
        super().__init__(model, [*self._changing, *self._key])

    def _value_left_out(self, field: Field[Any, Any]) -> Any:
        # A default would overwrite what is stored.
        raise KeyError(field.attname)

    @cached_property
    def sql(self) -> str:
        equals = "{0} = new.{0}" if is_postgres() else "{0} = %s"
        update = f"UPDATE {self._table} SET {_listed(equals, self._changing)}"
        match = _listed(f"{self._table}.{equals}", self._key, separator=" AND ")
        if not is_postgres():
            return f"{update} WHERE {match}"
        # Postgres expects a hundred rows of any JSON, and without the list would scan a small table for them.
        in_list = among(self._model, self._key[0].name)
        return f"{update} FROM {self._rows_from_json} AS new WHERE {match} AND {in_list}"

    def params_for_all(self, rows: list[Values]) -> list[Any]:
        return [orjson.dumps(rows).decode(), as_parameter([row[self._key[0].column] for row in rows])]


def run(writes: Iterable[Write]) -> None:
    """Two writes may touch the same row only if the second is an insert that replaces it."""
    if not is_postgres():
        for statement, values in writes:
            execute(statement.sql, list(values.values()))
        return
    rows: defaultdict[_Statement, list[Values]] = defaultdict(list)
    for statement, values in writes:
        rows[statement].append(values)
    if rows:
        steps = ", ".join(f"step{number} AS ({statement.sql})" for number, statement in enumerate(rows))
        params = [param for statement, its in rows.items() for param in statement.params_for_all(its)]
        execute(f"WITH {steps} SELECT", params)


def _listed(template: str, fields: Iterable[Field[Any, Any]], *, separator: str = ", ") -> str:
    return separator.join(template.format(f'"{field.column}"') for field in fields)
