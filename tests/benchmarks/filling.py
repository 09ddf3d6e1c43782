"""Fills a site's database quickly, with every row that scoring leaves. It runs inside `manage.py shell`."""

import json
import random
from itertools import product
from uuid import uuid4

from django.conf import settings
from django.db import connection, transaction
from django.urls import reverse

from accounts.models import User
from analysis.engine.session import Session
from analysis.history.models import Entry, Words
from analysis.imports.models import Conversation, Version
from analysis.jobs.runner import run_job
from analysis.sessions.actions import submit_session
from analysis.sessions.models import PromptSession, StoredReport, Transcript
from analysis.sharing.actions import share_card
from analysis.sharing.models import Share, new_token
from tests.benchmarks.workload import some_sessions
from tests.support.site import Browser

SESSIONS_EACH = 100
VISITING_ACCOUNTS = 100
# For each table, the columns of `copies` that its fields take. Its other fields stay as in the original.
CHANGES = {
    PromptSession: {"id": "session", "owner": "owner", "current_report": "number"},
    Transcript: {"session": "session"},
    StoredReport: {"id": "number", "session": "session"},
    Entry: {"id": "number", "session": "session"},
    Words: {"entry": "number"},
    Conversation: {"id": "number", "owner": "owner", "session": "session"},
    Version: {"session": "session", "conversation": "number"},
    Share: {"session": "session", "token": "token"},
}
IS_ORIGINAL = {
    PromptSession: "source.id = copies.original",
    Words: f"source.entry_id = (SELECT id FROM {Entry._meta.db_table} WHERE session_id = copies.original)",
}


def fill(count):
    """One account's sessions are scored and shared, then copied to others. Prints where visitors can go, as JSON."""
    owners = User.objects.bulk_create(User(email=f"owner{n}@example.com") for n in range(count // SESSIONS_EACH))
    with transaction.atomic():  # which also keeps the site's own workers away
        for upload in some_sessions(SESSIONS_EACH):
            session = submit_session(owner=owners[0], upload=Session.model_validate(upload))
            run_job(PromptSession, session.pk)
            share_card(session=session)
        _copy_sessions(owners[1:])
    if connection.vendor == "postgresql":
        connection.cursor().execute("VACUUM ANALYZE")  # as autovacuum soon would
    assert Share.objects.count() == Words.objects.count() == count
    visitors = random.Random(0).sample(owners, min(len(owners), VISITING_ACCOUNTS))
    print(json.dumps({"visitors": [_places_for(owner) for owner in visitors], "bytes": _database_bytes()}))


def _copy_sessions(owners):
    """In SQL, because the ORM would take minutes. Owners take turns, so that nobody's rows lie together on disk."""
    key = PromptSession._meta.pk
    originals = [key.get_db_prep_value(pk, connection) for pk in PromptSession.objects.values_list("pk", flat=True)]
    rows = [
        (number, original, key.get_db_prep_value(uuid4(), connection), owner.pk, new_token())
        for number, (original, owner) in enumerate(product(originals, owners), start=len(originals) + 1)
    ]
    uuid = key.db_type(connection)
    with connection.cursor() as cursor:
        cursor.execute(f"CREATE TEMP TABLE copies (number int, original {uuid}, session {uuid}, owner int, token text)")
        cursor.executemany("INSERT INTO copies VALUES (%s, %s, %s, %s, %s)", rows)
        for model, changes in CHANGES.items():
            table, fields = model._meta.db_table, model._meta.concrete_fields
            columns = ", ".join(f'"{field.column}"' for field in fields)
            values = ", ".join(
                f"copies.{changes[field.name]}" if field.name in changes else f'source."{field.column}"'
                for field in fields
            )
            is_original = IS_ORIGINAL.get(model, "source.session_id = copies.original")
            cursor.execute(
                f"INSERT INTO {table} ({columns}) SELECT {values} "
                f"FROM copies CROSS JOIN {table} AS source WHERE {is_original} ORDER BY copies.number"
            )


def _places_for(owner):
    shares = Share.objects.filter(session__owner=owner).values_list("session_id", "token")
    return {
        "cookie": f"{settings.SESSION_COOKIE_NAME}={Browser(owner).cookies[settings.SESSION_COOKIE_NAME].value}",
        "report": [reverse("sessions:detail", args=[session_id]) for session_id, _ in shares],
        "list": [reverse("sessions:list")],
        "share": [reverse("sharing:public", args=[token]) for _, token in shares],
    }


def _database_bytes():
    on_sqlite = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    with connection.cursor() as cursor:
        cursor.execute(on_sqlite if connection.vendor == "sqlite" else "SELECT pg_database_size(current_database())")
        return cursor.fetchone()[0]
