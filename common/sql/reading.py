"""Rows to model instances."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection
from django.db.models import Model
from django.db.models.base import ModelState

from common.sql.cursors import fetch
from common.sql.dialect import among, as_parameter, fields_of

Row = TypeVar("Row", bound=Model)


class _Loader(Generic[Row]):
    """Turns a run of columns into an instance."""

    def __init__(self, model: type[Row], only: tuple[str, ...] | None) -> None:
        self.model = model
        fields = fields_of(model, only)
        self.names = [field.attname for field in fields]
        self.columns = [f'{model._meta.db_table}."{field.column}"' for field in fields]
        self.converters: list[tuple[str, Any, Callable[..., Any]]] = []
        for field in fields:
            column = field.get_col(model._meta.db_table)
            converters = connection.ops.get_db_converters(column) + column.get_db_converters(connection)
            self.converters += [(field.attname, column, convert) for convert in converters]

    def load(self, row: Sequence[Any]) -> Row:
        # Built as unpickling builds one: `__init__` would send two signals and set each field in turn.
        instance = self.model.__new__(self.model)
        instance.__dict__ = values = dict(zip(self.names, row, strict=False))
        for name, column, convert in self.converters:
            values[name] = convert(values[name], column, connection)
        instance._state = ModelState()
        instance._state.adding, instance._state.db = False, DEFAULT_DB_ALIAS
        return instance


@dataclass
class Select(Generic[Row]):
    """`SELECT ... FROM model <clauses>`. With `related`, the clauses join that foreign key's table.

    With `by`, it finds the rows whose field of that name is in a list.
    """

    model: type[Row]
    clauses: str = ""
    _: KW_ONLY
    by: str | None = None
    only: tuple[str, ...] | None = None
    related: str | None = None
    lock: str = ""

    def all(self, *params: object) -> list[Row]:
        if self.by and not params[-1]:
            return []
        rows = fetch(self._sql, list(map(as_parameter, params)))
        instances = list(map(self._own.load, rows))
        if self._joined and self.related:
            width = len(self._own.names)
            for instance, row in zip(instances, rows, strict=True):
                instance._state.fields_cache = {self.related: self._joined.load(row[width:])}
        return instances

    @cached_property
    def _sql(self) -> str:
        columns = ", ".join(self._own.columns + (self._joined.columns if self._joined else []))
        where = f"WHERE {among(self.model, self.by)}" if self.by else ""
        lock = self.lock if connection.features.has_select_for_update else ""
        return f"SELECT {columns} FROM {self.model._meta.db_table} {self.clauses} {where} {lock}"

    @cached_property
    def _own(self) -> _Loader[Row]:
        return _Loader(self.model, self.only)

    @cached_property
    def _joined(self) -> _Loader[Any] | None:
        model: Any = self.related and self.model._meta.get_field(self.related).related_model
        return _Loader(model, None) if model else None
