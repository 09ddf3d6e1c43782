from datetime import datetime
from typing import ClassVar

from django.db import models
from django.utils import timezone

from accounts import _sql
from analysis.jobs._lines import SHARED_LINE, Line


class Status(models.TextChoices):
    QUEUED = "queued"
    RUNNING = "running"
    DONE = "done"
    FAILED = "failed"


class Job(models.Model):
    """A row that a worker must do something for. A subclass names that something with `registry.register`."""

    status = models.CharField(max_length=16, choices=Status, default=Status.QUEUED)
    # When a worker may next claim the row: the end of a wait while queued, the end of the lease while running.
    # Null once it is done or failed, and while a queued row is held back from the workers.
    due_at: "models.DateTimeField[datetime | None, datetime | None]" = models.DateTimeField(
        null=True, default=timezone.now, db_index=True
    )
    # Only ever rises, so a worker that lost its lease can't be mistaken for the one that holds it.
    attempt = models.PositiveIntegerField(default=0)
    # Attempts since a person last asked for this job, less those that a crash or the budget cut short.
    tries = models.PositiveSmallIntegerField(default=0)
    # Attempts whose lease ran out, which is all that is known of a worker's death.
    crashes = models.PositiveSmallIntegerField(default=0)
    error = models.TextField(blank=True)

    class Meta:
        abstract = True

    @property
    def is_pending(self) -> bool:
        return self.status in (Status.QUEUED, Status.RUNNING)

    def held(self) -> "models.QuerySet[Job]":
        """The row, for as long as this attempt holds it."""
        return type(self)._default_manager.filter(pk=self.pk, attempt=self.attempt, status=Status.RUNNING)

    def is_held(self) -> bool:
        return bool(_sql.rows(f"SELECT 1 FROM {self._meta.db_table} WHERE {self._held()}", self.pk, self.attempt))

    def _mark_done(self) -> bool:
        """False if this attempt no longer holds the row."""
        changes = f"status = '{Status.DONE}', due_at = NULL, error = ''"
        statement = f"UPDATE {self._meta.db_table} SET {changes} WHERE {self._held()}"
        return bool(_sql.changed(statement, self.pk, self.attempt))

    def _held(self) -> str:
        return f"{self._meta.pk.column} = %s AND attempt = %s AND status = '{Status.RUNNING}'"


class _FairJob(Job):
    """A job that takes turns with other people's. Plain `Job`s all stand in one line."""

    # The name of the line that it stands in, which is set when it is announced or released.
    line = models.CharField(max_length=40, default=SHARED_LINE.name, db_default=SHARED_LINE.name)

    class Meta:
        abstract = True
        indexes: ClassVar[tuple[models.Index, ...]] = (
            models.Index(fields=["line", "due_at"], condition=models.Q(due_at__isnull=False), name="%(class)s_turn"),
        )

    def own_line(self) -> Line:
        """Where it belongs when it is asked for by itself."""
        raise NotImplementedError
