"""SQL that is written out, or built once. It is for the queries that every job or page makes, and no others.

The ORM takes several times as long to build such a query as the database takes to answer it.
"""

from collections.abc import Callable, Iterator
from datetime import date, datetime
from functools import cache, cached_property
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
    names, every_row = _every_row(model)
    row = next(every_row.rows(*values, where=condition), None)
    return None if row is None else model.from_db(DEFAULT_DB_ALIAS, names, row)


@cache
def _every_row(model: type[Model]) -> tuple[list[str], "CompiledQuery"]:
    names = [field.attname for field in model._meta.concrete_fields]
    return names, CompiledQuery(lambda: model._base_manager.order_by().values_list(*names))


class CompiledQuery:
    """Built once a process. `build` gives a `values_list`, whose filters' values are replaced in order at each run."""

    def __init__(self, build: Callable[[], QuerySet[Any, Any]]) -> None:
        self._build = build

    def rows(self, *values: object, where: str = "", within: range | None = None) -> Iterator[Any]:
        """`where` is for a query that has no filter of its own."""
        compiler, sql, converters = self._compiled
        if where:
            sql = f"{sql} WHERE {where}"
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
