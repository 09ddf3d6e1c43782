"""Without Celery there is one worker, and so one core. A long import for the built-in judge gets the others too."""

import gc
import os

import django

from analysis.jobs._claims import count_due
from analysis.jobs._lines import Sort, Weight
from analysis.jobs._worker import Worker, skip_waiting_for_disk
from analysis.operations._child import Child

# A shorter one is done before a child could start.
LONG_BACKLOG = 90
_MOST_CORES = 4  # SQLite takes one writer at a time


def spare_cores() -> int:
    return min(os.cpu_count() or 1, _MOST_CORES) - 1


def help_with_backlog() -> None:
    if count_due(f"{Weight.LIGHT} {Sort.BULK_COMPUTING}", up_to=LONG_BACKLOG) >= LONG_BACKLOG:
        with Child(set_up=django.setup) as child:
            child.call(_work_through_backlog)


def _work_through_backlog() -> None:
    gc.freeze()  # as a web process does
    skip_waiting_for_disk()
    Worker(threads=1, only=Sort.BULK_COMPUTING).run_light_jobs()
