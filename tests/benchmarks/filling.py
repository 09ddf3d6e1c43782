"""Fills a site's database quickly, with every row that scoring leaves. It runs inside `manage.py shell`."""

import json
import random
from copy import copy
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


def fill(count):
    """One account's sessions are scored and shared, then copied to others. Prints where visitors can go, as JSON."""
    owners = User.objects.bulk_create(User(email=f"owner{n}@example.com") for n in range(count // SESSIONS_EACH))
    for upload in some_sessions(SESSIONS_EACH):
        session = submit_session(owner=owners[0], upload=Session.model_validate(upload))
        run_job(PromptSession, session.pk)
        share_card(session=session)
    originals = [_rows_of(session) for session in owners[0].prompt_sessions.all()]
    # A session each in turn, so that nobody's rows lie together on the disk.
    for number, rows in enumerate(originals, start=1):
        copies = [_copied(rows, owner, pk=number * count + owner.pk) for owner in owners[1:]]
        with transaction.atomic():
            for of_one_table in zip(*copies, strict=True):
                type(of_one_table[0]).objects.bulk_create(of_one_table)
    if connection.vendor == "postgresql":
        connection.cursor().execute("VACUUM ANALYZE")  # as autovacuum soon would
    assert Share.objects.count() == Words.objects.count() == count
    visitors = random.Random(0).sample(owners, min(len(owners), VISITING_ACCOUNTS))
    print(json.dumps({"visitors": [_places_for(owner) for owner in visitors], "bytes": _database_bytes()}))


def _rows_of(session):
    entry, version = Entry.objects.get(session=session), Version.objects.get(session=session)
    report = StoredReport.objects.get(session=session)
    transcript, words = Transcript.objects.get(session=session), Words.objects.get(entry=entry)
    return session, transcript, report, entry, words, Conversation.objects.get(session=session), version


def _copied(rows, owner, *, pk):
    session, transcript, report, entry, words, conversation, version = copies = [copy(row) for row in rows]
    session.pk = uuid4()
    session.owner = conversation.owner = owner
    report.pk = entry.pk = conversation.pk = pk
    transcript.session = report.session = entry.session = conversation.session = version.session = session
    session.current_report, words.entry, version.conversation = report, entry, conversation
    return *copies, Share(session=session, token=new_token())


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
