import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from analysis.engine.retry import MAX_TRIES
from analysis.jobs.background import run_due_jobs
from analysis.jobs.quarantine import ALONE, APART_FROM_SUSPECTS, SET_ASIDE, Quarantine
from analysis.jobs.runner import claim, run_job
from analysis.sessions.models import PromptSession
from tests.support.model_server import Reply
from tests.support.processes import wait_for
from tests.support.site import SESSIONS_API, skip_waits


def crash(session, times):
    for _ in range(times):
        assert claim(PromptSession, session.pk)
        skip_waits()


def status_after_a_run(session):
    run_due_jobs()
    session.refresh_from_db()
    return session.status


@pytest.mark.parametrize(("crashes", "is_let_in"), [(0, True), (1, True), (2, False), (3, False), (4, True)])
def test_a_suspect_shares_its_worker_with_no_other_suspect(crashes, is_let_in):
    quarantine = Quarantine()
    with quarantine.place_for(APART_FROM_SUSPECTS), quarantine.place_for(crashes) as has_place:
        assert has_place == is_let_in
    with quarantine.place_for(crashes) as has_place:
        assert has_place


def test_a_last_attempt_waits_for_the_worker_to_empty_and_keeps_it_empty():
    quarantine, events, may_leave = Quarantine(), [], threading.Event()

    def visit(name, crashes):
        with quarantine.place_for(crashes):
            events.append(f"{name} in")
            may_leave.wait()
            events.append(f"{name} out")

    with ThreadPoolExecutor(3) as pool:
        try:
            pool.submit(visit, "earlier", 0)
            wait_for(lambda: events, "the earlier job")
            pool.submit(visit, "suspect", ALONE)
            wait_for(lambda: quarantine._is_closed, "the suspect to ask")
            later = pool.submit(visit, "later", 0)
            wait_for(later.running, "the later job to ask")
        finally:
            may_leave.set()
    assert events == ["earlier in", "earlier out", "suspect in", "suspect out", "later in", "later out"]


def test_a_suspect_that_is_turned_away_loses_nothing_and_holds_up_nobody(owner, monkeypatch):
    quarantine = Quarantine()
    monkeypatch.setattr("analysis.jobs._claims._quarantine", quarantine)
    monkeypatch.setattr("analysis.jobs._claims._SUSPECT_WAIT_SECONDS", 600)
    suspect = owner.upload()
    crash(suspect, APART_FROM_SUSPECTS)
    with quarantine.place_for(APART_FROM_SUSPECTS):
        assert not run_job(PromptSession, suspect.pk)
        assert owner.score("Name three rivers in Peru").status == "done"
    assert status_after_a_run(suspect) == "running"
    skip_waits()
    assert (status_after_a_run(suspect), suspect.crashes) == ("done", APART_FROM_SUSPECTS)


def test_a_retry_of_what_was_set_aside_gets_one_attempt(owner):
    session = owner.upload()
    for crashes in (SET_ASIDE, 1):
        crash(session, crashes)
        assert status_after_a_run(session) == "failed"
        assert owner.post_json(f"{SESSIONS_API}/{session.pk}/retry").status_code == 202
    assert status_after_a_run(session) == "done"


def test_crashes_use_up_none_of_the_tries_for_a_busy_model(owner, model_server):
    model_server.script(*[Reply.error(500)] * (MAX_TRIES - 1))
    session = owner.upload()
    crash(session, ALONE)
    for _ in range(MAX_TRIES):
        skip_waits()
        status = status_after_a_run(session)
    assert status == "done"
