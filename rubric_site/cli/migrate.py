import argparse
import os

import django
from django.core.management import call_command
from django.db import OperationalError, connection

from rubric_site.cli.exits import DONE, UsageError

_LOCK = int.from_bytes(b"rubric")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It has none."""


def run(args: argparse.Namespace) -> int:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rubric_site.settings")
    django.setup()
    migrate()
    print("The database is up to date.")
    return DONE


def migrate() -> None:
    """On PostgreSQL, processes that start together take turns."""
    try:
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_lock(%s)", [_LOCK])
        call_command("migrate", interactive=False, verbosity=0)
    except OperationalError as error:
        raise UsageError(f"Can't open the database: {error}") from None
    finally:
        connection.close()  # which lets go of the lock
