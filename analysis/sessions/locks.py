"""Every transaction takes its locks in one order: the user, a job that hangs from a session, the session, a dispute.

A worker holds its job's row before anything else, so the others follow it. Counters come last.
"""

from typing import Any

from django.db import connection
from django.db.models import CASCADE, QuerySet

from accounts import _sql
from accounts.models import User
from analysis.jobs.models import Job


def lock_owner(owner_id: int) -> None:
    """One person's batches, single uploads and line change one at a time. In SQLite, so does everything."""
    if connection.features.has_select_for_update:
        _sql.rows(f"SELECT 1 FROM {User._meta.db_table} WHERE id = %s FOR NO KEY UPDATE", owner_id)


def lock_for_deletion(rows: QuerySet[Any]) -> None:
    """Waits out the workers that are saving a result for these rows or under them, which the cascade would miss."""
    if not connection.features.has_select_for_update:
        return
    for relation in rows.model._meta.related_objects:
        if relation.on_delete is CASCADE and relation.related_model is not rows.model:
            lock_for_deletion(relation.related_model._base_manager.filter(**{f"{relation.field.name}__in": rows}))
    if issubclass(rows.model, Job):
        list(rows.select_for_update().order_by("pk").values_list("pk"))


def lock_jobs_of(*, user: User, **signal: Any) -> None:
    lock_for_deletion(User.objects.filter(pk=user.pk))
