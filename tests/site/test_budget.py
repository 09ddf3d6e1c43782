from datetime import timedelta

import pytest
from django.utils import timezone

from analysis.disputes import actions as disputes
from analysis.disputes.models import Dispute, Rejudging, State
from analysis.documents.models import DocumentCheck
from analysis.jobs.background import run_due_jobs
from analysis.operations import budget
from analysis.operations.models import Reservation, TokenDay
from analysis.rewrites.models import Rewrite, Trial
from tests.support.model_server import Reply
from tests.support.site import SESSIONS_API, skip_waits

BUDGET = 100_000
USAGE = {"prompt_tokens": 1_500, "completion_tokens": 100}


@pytest.fixture(autouse=True)
def _budget(settings, model_server, monkeypatch, db):
    model_server.point(monkeypatch)
    settings.DAILY_TOKENS = BUDGET


def spend_all():
    TokenDay.objects.update_or_create(day=timezone.now().date(), defaults={"spent": BUDGET})


def test_work_over_budget_waits_says_so_and_goes_ahead_the_next_day(owner, model_server):
    spend_all()
    session = owner.score()
    for _ in range(6):  # more than a job has tries
        skip_waits()
        run_due_jobs()
    assert model_server.requests == []
    answer = owner.get(f"{SESSIONS_API}/{session.pk}").json()
    assert answer["status"] == "queued"
    assert "resets at 00:00 UTC" in owner.get(session.get_absolute_url()).text

    TokenDay.objects.update(day=timezone.now().date() - timedelta(days=1))
    skip_waits()
    run_due_jobs()
    assert owner.get(f"{SESSIONS_API}/{session.pk}").json()["status"] == "done"


def test_rewrites_trials_disputes_and_documents_wait_too(owner, staff, model_server):
    session = owner.score()
    judge = {"agreed_judge": session.agreed_judge}
    rewrite = Rewrite.objects.create(session=session, turn=2, weaknesses=[], **judge)
    Trial.objects.create(rewrite=rewrite, text="It raises ValueError for 31/12/2026.", **judge)
    dispute = Dispute.objects.create(
        session=session, report=session.current_report, dimension="context", state=State.OPEN
    )
    disputes.ask_for_rejudging(dispute=dispute, staff=staff.user, faulty=[], note="")
    owner.post_json("/api/v1/documents", {"rubric": "context", "text": "# Bakery\n\nRun `make test` first."})
    spend_all()
    run_due_jobs()
    for model in (Rewrite, Trial, Rejudging, DocumentCheck):
        assert model.objects.values_list("status", "error").get() == ("queued", budget.USED_UP)
    assert len(model_server.requests) == 1


def test_a_failed_job_has_still_spent_its_tokens(owner, model_server):
    model_server.default = Reply("rubbish", usage=USAGE)
    assert owner.score().status == "failed"
    assert (budget.used_today(), Reservation.objects.count()) == (3 * 1_600, 0)


def test_a_refused_call_costs_nothing_and_a_lost_answer_all_that_it_might(owner, model_server):
    model_server.script(Reply.error(429), Reply(hang_up=True))
    owner.score()
    assert budget.used_today() == 0
    owner.score()
    assert budget.used_today() > model_server.requests[-1]["max_tokens"] + 1_000


def test_a_server_that_is_not_there_costs_nothing(owner, model_server, monkeypatch):
    with type(model_server)() as gone:
        gone.point(monkeypatch)
    assert "could not be reached" in owner.score().error
    assert budget.used_today() == 0


def test_a_server_that_gives_no_counts_is_estimated(owner, model_server):
    model_server.script(Reply(usage={}))
    assert owner.score().status == "done"
    assert budget.used_today() > 1_000


def test_a_job_larger_than_a_whole_day_fails_instead_of_waiting_for_ever(owner, settings, model_server):
    settings.DAILY_TOKENS = 500
    session = owner.score()
    assert (session.status, session.error, model_server.requests) == ("failed", budget.TOO_LARGE, [])


def test_a_call_in_flight_is_waited_for_but_a_dead_workers_is_not(owner, monkeypatch):
    monkeypatch.setattr(budget, "_LONGEST_QUEUE_SECONDS", 0.3)
    budget.reserve(BUDGET, seconds=60, spent_by_job=0)
    assert owner.score().error == budget.SPOKEN_FOR
    Reservation.objects.update(abandoned_at=timezone.now())
    assert owner.score().error == budget.USED_UP


def test_a_job_that_has_paid_for_calls_does_not_start_over_before_midnight():
    spend_all()
    with pytest.raises(budget.OverBudgetError) as refusal:
        budget.reserve(10, seconds=60, spent_by_job=10)
    assert refusal.value.until.strftime("%T") == "00:00:00"
    assert refusal.value.until > timezone.now()
