"""SQL that is written out, or built once. It is for the queries that every job or page makes, and no others.

The ORM takes several times as long to build such a query as the database takes to answer it.
"""

from collections.abc import Callable, Iterator
from datetime import date, datetime
from functools import cached_property
from typing import Any, TypeVar
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connection
from django.db.models import Model, QuerySet
from django.db.models.sql.compiler import SQLCompiler

Row = TypeVar("Row", bound=Model)


def rows(statement: str, *values: object) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(statement, [_for_database(value) for value in values])
        return list(cursor.fetchall())


def changed(statement: str, *values: object) -> int:
    """Runs a write, and gives how many rows it reached."""
    with connection.cursor() as cursor:
        cursor.execute(statement, [_for_database(value) for value in values])
        return int(cursor.rowcount)


def found(model: type[Row], condition: str, *values: object) -> Row | None:
    statement = f"SELECT * FROM {model._meta.db_table} WHERE {condition}"
    return next(iter(model._default_manager.raw(statement, [_for_database(value) for value in values])), None)


class CompiledQuery:
    """Built once a process. `build` gives a `values_list`, whose filters' values are replaced in order at each run."""

    def __init__(self, build: Callable[[], QuerySet[Any, Any]]) -> None:
        self._build = build

    def rows(self, *values: object, within: range | None = None) -> Iterator[Any]:
        compiler, sql, converters = self._compiled
        if within is not None:
            sql, values = f"{sql} LIMIT %s OFFSET %s", (*values, len(within), within.start)
        return compiler.apply_converters(rows(sql, *values), converters)

    @cached_property
    def _compiled(self) -> tuple[SQLCompiler, str, Any]:
        compiler = self._build().query.get_compiler(DEFAULT_DB_ALIAS)
        sql, _ = compiler.as_sql()
        return compiler, sql, compiler.get_converters([column for column, *_ in compiler.select])


def _for_database(value: object) -> Any:
    if isinstance(value, datetime):
        return connection.ops.adapt_datetimefield_value(value)
    if isinstance(value, date):
        return connection.ops.adapt_datefield_value(value)
    return value.hex if isinstance(value, UUID) else value
