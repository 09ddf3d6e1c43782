from functools import partial
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import F, QuerySet

from analysis.jobs._lines import Line
from analysis.jobs.queue import ring


def release(held: QuerySet[Any], line: Line) -> None:
    """Puts held jobs in the line, oldest first. A thread that answers for one goes on to the rest."""
    for pk in held.values_list("pk", flat=True)[: settings.IMPORT_AT_ONCE]:
        transaction.on_commit(partial(ring, held.model, pk))
    held.update(line=line.name, due_at=F("created_at"))
