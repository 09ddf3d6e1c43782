"""A won dispute follows its conversation."""

from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.deletion import claim_guests
from accounts.models import User
from accounts.users import grant_premium
from analysis.jobs.background import run_due_jobs
from analysis.sessions._carrying import struck_for
from analysis.sessions._strikes import Strikes
from analysis.sessions.models import PromptSession
from tests.disputes.journey import TURNS, Journey, fresh, values
from tests.rewrites.test_rewrite_api import rewritten, tried
from tests.support import site
from tests.support.imports import bring
from tests.support.model_server import prompt_text
from tests.support.rescoring import api_of
from tests.support.rewrites import drafted, marked
from tests.support.sessions import session_json
from tests.support.site import SESSIONS_API, Browser

SAYS_SO = "in this conversation carries to this report"


def faulted(session, dimension="iteration"):
    session.refresh_from_db()
    scores = {score.dimension: score for score in session.current_report.report.dimensions}
    return scores[dimension].turns_cited_as("weakness")


def win(journey):
    """Strikes the built-in judge's finding against "it doesn't work"."""
    dispute = journey.open("iteration")
    faulty = [at for at, cited in enumerate(dispute.score.evidence_refs, start=1) if cited.effect == "weakness"]
    assert faulted(journey.session) == [2]
    assert journey.rejudge(dispute, faulty).new_report.score > dispute.report.score
    return journey


@pytest.fixture
def built_in(owner, staff, visitor, smtp):
    return Journey(owner, staff, visitor, smtp, site.TURNS)


@pytest.fixture
def won(built_in):
    return win(built_in)


@pytest.fixture
def won_with_model(journey, model_server):
    model_server.script(fresh("context", 95))
    journey.rejudge(journey.open("context"))
    return journey


def test_an_identical_copy_has_the_disputed_report_and_says_so(won):
    copy = won.owner.score()
    assert copy.current_report.report == won.current.report
    assert SAYS_SO in won.owner.get(copy.get_absolute_url()).text
    assert SAYS_SO not in won.owner.get(won.session.get_absolute_url()).text
    carried = [{"dimension": "iteration", "name": "Iteration", "turns": [2]}]
    assert won.owner.get(f"{SESSIONS_API}/{copy.pk}").json()["carried_disputes"] == carried
    assert won.owner.get(f"{SESSIONS_API}/{copy.pk}/reports/1").json()["carried_disputes"] == carried


@pytest.mark.parametrize("fields", [{}, {"source": "paste"}, {"source_id": "exported"}])
def test_a_later_version_leaves_the_struck_citation_out(won, stranger, fields):
    later, theirs = (each.score(*site.TURNS, "thanks", **fields) for each in (won.owner, stranger))
    assert (faulted(later), faulted(theirs)) == ([], [2])
    assert later.current_report.score > theirs.current_report.score
    assert SAYS_SO not in stranger.get(theirs.get_absolute_url()).text


def test_an_imported_version_leaves_it_out_too(won):
    assert bring(won.owner, session_json(*site.TURNS, "thanks")) == {"scored": 1}
    assert faulted(PromptSession.objects.get(turn_count=4)) == []


def test_it_outlasts_the_disputed_session(won):
    won.owner.score(*site.TURNS, "thanks")
    assert won.owner.delete(f"{SESSIONS_API}/{won.session.pk}").status_code == 204
    assert faulted(won.owner.score(*site.TURNS, "thanks", "bye")) == []


def test_it_follows_the_words_and_stays_in_its_conversation(built_in):
    owner, first, retry, last = built_in.owner, *site.TURNS
    built_in.session = owner.score(source_id="one")
    win(built_in)

    def struck(*turns, source_id="one"):
        found = struck_for(owner.upload(*turns, source_id=source_id))
        return [(cited.turn, cited.start) for cited in found.get("iteration", ())]

    assert struck(first, "Use pytest.", retry, last) == [(3, 0)]
    assert struck(first, f"Sadly {retry}", last) == [(2, 6)]
    assert struck(first, retry, last, retry) == [(2, 0)]
    assert struck(first, "still broken", last) == []
    assert struck(first) == []
    assert struck(first, retry, "Something else.", source_id="another") == []


def test_a_version_that_came_while_it_was_open_gets_it_too(built_in):
    later = built_in.owner.score(*site.TURNS, "thanks")
    assert faulted(later) == [2]
    win(built_in)
    assert faulted(later) == []
    assert later.reports.count() == 2


def test_it_moves_with_a_guest(owner, staff, visitor, smtp):
    guest = Browser(User.objects.create())
    journey = win(Journey(guest, staff, visitor, smtp, site.TURNS))
    claim_guests([journey.session.owner], account=owner.user)
    assert faulted(owner.score(*site.TURNS, "thanks")) == []


def test_a_model_is_told_once_and_a_copy_costs_nothing(won_with_model, model_server):
    owner, calls = won_with_model.owner, len(model_server.requests)
    assert values(owner.score(*TURNS).current_report)["context"] == 95
    assert len(model_server.requests) == calls
    later = owner.score(*TURNS, "thanks")
    assert len(model_server.requests) == calls + 1
    assert "faulty weakness from turn 3" in prompt_text(model_server.requests[-1])
    assert SAYS_SO in owner.get(later.get_absolute_url()).text


def test_it_carries_through_a_rescore(won_with_model, monkeypatch):
    journey = won_with_model
    monkeypatch.setattr("analysis.engine.judges.llm.judge._REVISION", 99)
    journey.owner.post(api_of(journey.session))
    run_due_jobs()
    assert (journey.current.judge_revision, faulted(journey.session, "context")) == (99, [])
    assert SAYS_SO in journey.owner.get(journey.session.get_absolute_url()).text


@pytest.mark.parametrize("is_deleted", [False, True])
def test_a_trial_on_a_copy_starts_from_the_undisputed_score(won_with_model, model_server, is_deleted):
    owner, original = won_with_model.owner, won_with_model.session
    undisputed, copy = original.reports.first().score, owner.score(*TURNS)
    grant_premium(user=owner.user)
    if is_deleted:
        PromptSession.objects.filter(pk=original.pk).delete()
    model_server.script(drafted("Cut the zeppelin joke to one line."), marked())
    rewritten(owner, copy, turn=3)
    result = tried(owner, copy, "Cut the joke to ten words.", turn=3)["result"]
    assert result["before"]["score"] == undisputed < copy.current_report.score
    assert result["usage"]["calls"] == 1 + is_deleted


def test_disputes_that_were_won_before_strikes_were_kept_are_found(won_with_model):
    won_with_model.owner.score(*TURNS)
    kept = list(Strikes.objects.order_by("pk").values())
    Strikes.objects.all().delete()
    import_module("analysis.disputes.migrations.0004_fill_strikes").fill_strikes(apps, None)
    assert list(Strikes.objects.order_by("pk").values()) == kept
    assert len(kept) == 2


def test_someone_who_has_won_nothing_costs_one_query(won, stranger):
    session = stranger.upload()
    with CaptureQueriesContext(connection) as queries:
        assert struck_for(session) == {}
    assert len(queries) == 1
