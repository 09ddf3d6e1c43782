import argparse
import logging
import os
import signal
import threading
from contextlib import suppress

import django
from django.conf import settings
from django.db import DatabaseError, close_old_connections

from rubric_site.cli.exits import DONE, GATE_FAILED, exit_at_once, warn

logger = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--check", action="store_true", help="start nothing; exit 0 if one is running, or else 1")


def run(args: argparse.Namespace) -> int:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rubric_site.settings")
    django.setup()
    return _check() if args.check else _schedule()


def _check() -> int:
    from rubric_site.scheduling import scheduler_is_running

    with suppress(DatabaseError):
        if scheduler_is_running():
            return DONE
    warn("No scheduler is running, or the database can't be read.")
    return GATE_FAILED


def _schedule() -> int:
    from analysis.jobs.background import start_scheduled_threads
    from rubric_site.scheduling import beat, stand_down

    stopped = threading.Event()
    signal.signal(signal.SIGTERM, lambda *_: stopped.set())
    start_scheduled_threads()
    logger.info("The scheduler has started")
    while not stopped.is_set():
        try:
            close_old_connections()
            beat()
        except DatabaseError:
            logger.exception("The scheduler can't write to the database, and will try again")
        stopped.wait(settings.LEASE_SECONDS / 3)
    with suppress(DatabaseError):
        stand_down()
    exit_at_once(DONE)
