"""A deletion that comes in the middle of another transaction waits for it, and neither dies in a deadlock."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from functools import partial

import pytest
from django.db import connection
from django.utils import timezone

from accounts.deletion import delete_account
from accounts.users import grant_premium
from analysis._own_ai import actions as own_ai
from analysis.disputes import actions as disputes
from analysis.disputes.models import Dispute, Rejudging
from analysis.jobs.runner import run_job
from analysis.operations.storage import delete_past_retention
from analysis.rewrites.actions import request_rewrite
from analysis.rewrites.models import Rewrite
from analysis.rewrites.offers import offers
from analysis.sessions.actions import delete_session
from analysis.sessions.models import PromptSession
from tests.support.own_ai import sound_answer
from tests.support.processes import PATIENCE_SECONDS, wait_for

pytestmark = [pytest.mark.only_on("postgresql"), pytest.mark.django_db(transaction=True)]


def has_locked_the_dispute(sql, parameters):
    return f'FROM "{Dispute._meta.db_table}"' in sql and "FOR UPDATE" in sql


def is_saving_a_result(sql, parameters):
    return sql.startswith("UPDATE") and ("'done'" in sql or "done" in parameters)


def open_dispute(session):
    dispute = Dispute.objects.create(
        session=session, report=session.current_report, dimension="context", email="owner@example.com"
    )
    disputes.confirm(dispute=dispute)
    return dispute


def upholding(session, staff):
    return partial(disputes.uphold, dispute=open_dispute(session), staff=staff, note=""), has_locked_the_dispute


def asking_for_rejudging(session, staff):
    dispute = open_dispute(session)
    decision = {"dispute": dispute, "staff": staff, "faulty": dispute.score.evidence_refs[:1], "note": ""}
    return partial(disputes.ask_for_rejudging, **decision), has_locked_the_dispute


def saving_a_rejudging(session, staff):
    ask, _ = asking_for_rejudging(session, staff)
    ask()
    return partial(run_job, Rejudging, Rejudging.objects.get().pk), is_saving_a_result


def saving_a_rewrite(session, staff):
    grant_premium(user=session.owner)
    rewrite = request_rewrite(session=session, turn=offers(session)[0].turn)
    return partial(run_job, Rewrite, rewrite.pk), is_saving_a_result


def answering(session):
    return partial(own_ai.take_answer, session, sound_answer(own_ai.brief_for(session).text))


DELETIONS = {
    "session": lambda session: delete_session(session=session),
    "account": lambda session: delete_account(user=session.owner),
    "retention": lambda session: delete_past_retention(),
}


def on_its_own_connection(work, after_each=lambda sql, parameters: None):
    def watch(execute, sql, parameters, many, context):
        result = execute(sql, parameters, many, context)
        after_each(sql, parameters)
        return result

    try:
        with connection.execute_wrapper(watch):
            work()
    finally:
        connection.close()


def someone_waits_for_a_lock():
    with connection.cursor() as cursor:
        cursor.execute("SELECT count(*) FROM pg_locks WHERE NOT granted")
        return cursor.fetchone()[0]


def interrupt(work, is_the_middle, other):
    in_the_middle, may_go_on = threading.Event(), threading.Event()

    def pause(sql, parameters):
        if is_the_middle(sql, parameters):
            in_the_middle.set()
            may_go_on.wait(PATIENCE_SECONDS)

    with ThreadPoolExecutor(2) as pool:
        first = pool.submit(on_its_own_connection, work, pause)
        assert in_the_middle.wait(PATIENCE_SECONDS)
        second = pool.submit(on_its_own_connection, other)
        wait_for(someone_waits_for_a_lock, "the other to wait")
        may_go_on.set()
    assert (first.exception(), second.exception()) == (None, None)


@pytest.mark.parametrize("deletion", DELETIONS)
@pytest.mark.parametrize("prepare", [upholding, asking_for_rejudging, saving_a_rejudging, saving_a_rewrite])
def test_both_finish(owner, staff, settings, caplog, prepare, deletion):
    caplog.set_level("INFO", "analysis.operations")
    session = owner.score()
    work, is_the_middle = prepare(session, staff.user)
    settings.RETENTION_DAYS = 1
    PromptSession.objects.update(created_at=timezone.now() - timedelta(days=2))
    interrupt(work, is_the_middle, partial(DELETIONS[deletion], session))
    assert not PromptSession.objects.exists()
    # The runner takes a failed save of a deleted row for no fault, so only its outcome shows a deadlock.
    jobs = [record.fields["outcome"] for record in caplog.records if record.msg == "job"]
    assert set(jobs) == {"done"}


@pytest.mark.parametrize("deletion", DELETIONS)
def test_a_deletion_waits_for_an_answer(owner, settings, deletion):
    session = owner.score()
    settings.RETENTION_DAYS = 1
    PromptSession.objects.update(created_at=timezone.now() - timedelta(days=2))
    interrupt(answering(session), is_saving_a_result, partial(DELETIONS[deletion], session))
    assert not PromptSession.objects.exists()


def test_a_double_tap_adds_one_report(owner):
    session = owner.score()
    interrupt(answering(session), is_saving_a_result, answering(PromptSession.objects.get()))
    assert session.reports.count() == 2


def test_an_answer_waits_for_a_worker_that_is_saving(owner):
    session = owner.upload()
    interrupt(partial(run_job, PromptSession, session.pk), is_saving_a_result, answering(session))
    assert (session.reports.count(), PromptSession.objects.get().current_report.judge) == (2, "own_ai")
