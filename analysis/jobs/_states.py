"""Where an unfinished job stands. People see only its `status`; the state also depends on `due_at`."""

from enum import StrEnum

from django.db.models import Q
from django.utils import timezone

from analysis.jobs.models import Status


class State(StrEnum):
    HELD = "held"  # hidden from the workers until it is released, as when it waits for quota
    DUE = "due"  # waits for its turn, which includes a job whose worker died
    POSTPONED = "postponed"  # waits out a fault or the budget
    RUNNING = "running"  # a worker has a lease on it

    @property
    def rows(self) -> Q:
        now = timezone.now()
        return {
            State.HELD: Q(status=Status.QUEUED, due_at=None),
            State.DUE: Q(due_at__lte=now),
            State.POSTPONED: Q(status=Status.QUEUED, due_at__gt=now),
            State.RUNNING: Q(status=Status.RUNNING, due_at__gt=now),
        }[self]
