"""A dispute stays with the report that it is about."""

import pytest

from analysis.disputes.models import Rejudging, State
from analysis.disputes.review import SCORED_AGAIN
from analysis.jobs.background import run_due_jobs
from analysis.jobs.registry import WORK
from analysis.jobs.runner import run_job
from analysis.sessions.models import Rescore
from tests.disputes.journey import ADDRESS, fresh, reloaded
from tests.support.rescoring import OFFER, api_of, page_of


@pytest.fixture
def upgrade(monkeypatch):
    return lambda: monkeypatch.setattr("analysis.engine.judges.llm.judge._REVISION", 99)


def rescore(journey):
    assert journey.owner.post(api_of(journey.session)).json()["in_line"] == 1
    assert run_job(Rescore, journey.session.pk)


def test_a_dispute_of_an_older_revision_points_to_scoring_again(journey, upgrade):
    link = f'href="{page_of(journey.session)}"'
    assert link not in journey.owner.get(journey.form_url()).text
    dispute = journey.open()
    upgrade()
    assert link in journey.owner.get(journey.form_url("specificity")).text
    assert link in journey.owner.get(dispute.get_absolute_url()).text
    assert journey.owner.get(f"/api/v1/disputes/{dispute.pk}").json()["can_score_again"]
    assert OFFER in journey.decide(dispute, "rejudge", faulty=[1]).json()["detail"]
    journey.decide(dispute, "uphold")
    run_due_jobs()
    assert OFFER in journey.smtp.last_to(ADDRESS).get_content()
    assert OFFER in journey.visitor.get(journey.link).text


def test_an_open_dispute_stays_with_the_earlier_report(journey, upgrade):
    dispute = journey.open()
    upgrade()
    assert "You disputed this session." in journey.owner.get(page_of(journey.session)).text
    rescore(journey)
    answer = journey.owner.get(f"/api/v1/disputes/{dispute.pk}").json()
    assert (answer["state"], answer["was_scored_again"], answer["can_score_again"]) == ("open", True, False)
    assert "Dispute of an earlier report: open" in journey.owner.get(journey.session.get_absolute_url()).text
    assert "withdraw this one first" in journey.owner.get(dispute.get_absolute_url()).text
    assert journey.decide(dispute, "rejudge", faulty=[1]).json()["detail"] == SCORED_AGAIN

    journey.decide(dispute, "uphold")
    run_due_jobs()
    assert "in the report that you disputed" in journey.smtp.last_to(ADDRESS).get_content()
    assert ": score upheld</a>" not in journey.owner.get(journey.session.get_absolute_url()).text
    assert journey.start().report == journey.current


def test_citations_struck_before_a_rescore_do_not_block_a_later_dispute(journey, upgrade, model_server):
    model_server.script(fresh("context", 70))
    assert journey.rejudge(journey.open("context")).state == State.REJUDGED
    upgrade()
    rescore(journey)  # which cites the struck words again
    assert "Judged afresh, was" not in journey.owner.get(journey.session.get_absolute_url()).text
    model_server.script(fresh("specificity", 70))
    assert journey.rejudge(journey.open("specificity")).new_report == journey.current


def test_a_finding_never_lands_in_a_report_that_came_while_the_judge_read(journey, add_version, monkeypatch):
    dispute, work = journey.open(), WORK[Rejudging]
    add_version("9.0.0")

    def rescore_midway(job):
        save = work(job)
        rescore(journey)
        return save

    monkeypatch.setitem(WORK, Rejudging, rescore_midway)
    journey.rejudge(dispute)
    assert (reloaded(dispute).state, Rejudging.objects.get().error) == (State.OPEN, SCORED_AGAIN)
    assert (journey.session.reports.count(), journey.current.rubric_version) == (2, "9.0.0")
