"""SQL that is written out. It is for the queries that every job or page makes, and no others.

The ORM takes several times as long to build such a query as the database takes to answer it.
"""

from datetime import date, datetime
from typing import Any, TypeVar
from uuid import UUID

from django.db import connection
from django.db.models import Model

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


def _for_database(value: object) -> object:
    if isinstance(value, datetime):
        return connection.ops.adapt_datetimefield_value(value)
    if isinstance(value, date):
        return connection.ops.adapt_datefield_value(value)
    return value.hex if isinstance(value, UUID) else value
