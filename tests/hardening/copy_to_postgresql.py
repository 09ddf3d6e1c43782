"""Copies an SQLite database into the empty one at DATABASE_URL, with just the migrations that the first has had.

python -m tests.hardening.copy_to_postgresql FILE
"""

import os
import sqlite3
import sys

import django
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor


def copy(source):
    executor = MigrationExecutor(connection)
    applied = source.execute("SELECT app, name FROM django_migrations ORDER BY id").fetchall()
    plan = [(executor.loader.graph.nodes[migration], False) for migration in applied]
    models = executor.migrate(applied, plan).apps.get_models(include_auto_created=True)
    tables = source.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    with transaction.atomic(), connection.cursor() as cursor:  # Foreign keys are checked at the commit.
        for table in {name for (name,) in tables} - {"django_migrations", "sqlite_sequence"}:
            rows = source.execute(f'SELECT * FROM "{table}"')
            columns = ", ".join(f'"{name}"' for name, *_ in rows.description)
            # COPY reads each value as its column's type, so SQLite's text and 0 or 1 need no converting.
            with cursor.copy(f'COPY "{table}" ({columns}) FROM STDIN') as target:
                for row in rows:
                    target.write_row(row)
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "rubric_site.settings"
    django.setup()
    copy(sqlite3.connect(sys.argv[1]))
