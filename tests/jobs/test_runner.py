import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from analysis.engine.retry import MAX_TRIES
from analysis.jobs.background import run_due_jobs
from analysis.jobs.registry import WORK
from analysis.jobs.runner import CRASHED, attempt, claim, run_job
from analysis.sessions.actions import delete_session
from analysis.sessions.models import PromptSession, StoredReport
from tests.support.model_server import Reply
from tests.support.processes import wait_for
from tests.support.site import skip_waits


def row():
    return PromptSession.objects.get()


def in_thread(work):
    def run(*arguments):
        try:
            return work(*arguments)
        finally:
            connection.close()

    return run


def test_a_job_delivered_twice_runs_once(owner):
    pk = owner.upload().pk
    assert [run_job(PromptSession, pk), run_job(PromptSession, pk)] == [True, False]
    assert StoredReport.objects.count() == 1


def test_a_held_job_is_left_alone_until_its_lease_ends(owner):
    claim(PromptSession, owner.upload().pk)
    run_due_jobs()
    assert row().status == "running"
    skip_waits()
    run_due_jobs()
    assert row().status == "done"


def test_a_worker_that_lost_its_lease_saves_nothing(owner):
    slow = claim(PromptSession, owner.upload().pk)
    skip_waits()
    successor = claim(PromptSession, slow.pk)
    attempt(slow)
    assert not StoredReport.objects.exists()
    attempt(successor)
    assert StoredReport.objects.count() == 1


def test_a_session_deleted_in_mid_job_stays_deleted(owner, caplog):
    job = claim(PromptSession, owner.upload().pk)
    delete_session(session=row())
    attempt(job)
    assert (PromptSession.objects.count(), StoredReport.objects.count(), caplog.records) == (0, 0, [])


def test_a_job_that_keeps_killing_its_worker_is_set_aside(owner):
    pk = owner.upload().pk
    for _ in range(MAX_TRIES):
        claim(PromptSession, pk)
        skip_waits()
    run_due_jobs()
    assert (row().status, row().error) == ("failed", CRASHED)


def test_a_crash_is_retried_and_does_not_hold_up_other_jobs(owner, monkeypatch):
    score = WORK[PromptSession]
    monkeypatch.setitem(WORK, PromptSession, lambda job: 1 / 0 if job.turn_count == 1 else score(job))
    crashing, sound = owner.upload("Hello"), owner.score()
    crashing.refresh_from_db()
    assert (crashing.status, crashing.error, sound.status) == ("queued", CRASHED, "done")


def test_retry_after_is_waited_out(owner, model_server):
    model_server.script(Reply.error(429, headers={"Retry-After": "90"}))
    session = owner.score()
    assert session.status == "queued"
    assert timedelta(seconds=45) < session.due_at - timezone.now() <= timedelta(seconds=90)
    skip_waits()
    run_due_jobs()
    assert (row().status, row().error) == ("done", "")


def test_a_very_long_retry_after_is_a_failure_and_not_a_silent_wait(owner, model_server):
    model_server.script(Reply.error(429, headers={"Retry-After": "3000"}))
    assert owner.score().status == "failed"


def test_a_fault_that_does_not_pass_ends_in_a_failure_with_the_upload_intact(owner, model_server):
    model_server.default = Reply.error(500)
    owner.upload("Name three rivers in Peru")
    for _ in range(MAX_TRIES + 2):
        run_due_jobs()
        skip_waits()
    assert (row().status, len(model_server.requests)) == ("failed", MAX_TRIES)
    assert row().as_uploaded().turns[0].text == "Name three rivers in Peru"


@pytest.mark.django_db(transaction=True)
def test_racing_threads_score_each_session_once(owner):
    pks = [owner.upload(f"Name {number} rivers").pk for number in range(30)]
    with ThreadPoolExecutor(8) as pool:
        runs = [pool.submit(in_thread(run_job), PromptSession, pk) for pk in pks for _ in range(4)]
    assert sum(run.result() for run in runs) == StoredReport.objects.count() == len(pks)


@pytest.mark.django_db(transaction=True)
def test_the_lease_is_renewed_while_the_work_goes_on(owner, settings, monkeypatch):
    settings.LEASE_SECONDS = 0.3
    job, may_finish = claim(PromptSession, owner.upload().pk), threading.Event()
    monkeypatch.setitem(WORK, PromptSession, lambda job: may_finish.wait() and (lambda: None))
    with ThreadPoolExecutor(1) as pool:
        pool.submit(in_thread(attempt), job)
        try:
            wait_for(lambda: row().due_at > job.due_at, "a renewal")
        finally:
            may_finish.set()
    assert (row().status, row().attempt) == ("done", 1)
