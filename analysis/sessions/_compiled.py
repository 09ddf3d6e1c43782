"""Queries that are built once a process. Building one costs several times more than running it."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection
from django.db.models import QuerySet
from django.db.models.sql.compiler import SQLCompiler


class CompiledQuery:
    """`build` gives a `values_list`. Each value in its filters is a stand-in, replaced in order at each run."""

    def __init__(self, build: Callable[[], QuerySet[Any, Any]]) -> None:
        self._build = build

    def rows(self, *values: object, within: range | None = None) -> Iterator[Any]:
        compiler, sql, converters = self._compiled
        if within is not None:
            sql, values = f"{sql} LIMIT %s OFFSET %s", (*values, len(within), within.start)
        with connection.cursor() as cursor:
            cursor.execute(sql, values)  # type: ignore[arg-type]
            return compiler.apply_converters(cursor.fetchall(), converters)

    @cached_property
    def _compiled(self) -> tuple[SQLCompiler, str, Any]:
        compiler = self._build().query.get_compiler(DEFAULT_DB_ALIAS)
        sql, _ = compiler.as_sql()
        return compiler, sql, compiler.get_converters([column for column, *_ in compiler.select])
