"""Scoring again with the current judge, on the page and in the API."""

import json
from datetime import timedelta
from importlib import import_module
from urllib.parse import quote

import pytest
from django.apps import apps
from django.db import connection
from django.utils import timezone

from accounts.deletion import claim_guests
from accounts.models import Counter, User
from accounts.users import grant_premium
from analysis.engine.judges.builtin import BuiltinJudge
from analysis.imports.line import JUDGE_CHANGED, tend_lines
from analysis.jobs.background import run_due_jobs
from analysis.jobs.queue import due_jobs
from analysis.jobs.registry import WORK
from analysis.jobs.runner import run_job
from analysis.sessions._rescoring.actions import HISTORIES_PER_HOUR, fail_stranded
from analysis.sessions._rescoring.standing import current_scorer
from analysis.sessions.consent import offered_judge
from analysis.sessions.models import PromptSession, Rescore, StoredReport
from analysis.sessions.retries import FREE_RETRIES
from tests.support import rewrites
from tests.support.imports import bring, chat, counts, send
from tests.support.model_server import MODEL, Reply
from tests.support.rescoring import (
    HISTORY_API,
    HISTORY_PAGE,
    OFFER,
    api_of,
    earlier_revision,
    old_sessions,
    page_of,
    quota_used,
    rescore_all,
    standing,
)
from tests.support.site import TURNS, skip_waits

CHANGING = "?change_judge=true"

SOME = 8


@pytest.fixture
def old(owner):
    return old_sessions(owner, 1)[0]


@pytest.fixture
def three_then_a_model(owner, request):
    """The built-in judge scored three sessions, and the site has a model now."""
    return old_sessions(owner, 3), request.getfixturevalue("model_server")


def due():
    return due_jobs(by=timezone.now(), most=1_000)


def test_a_rescore_is_a_new_report_and_the_old_one_stays(owner, old):
    kept, used = owner.get(f"/api/v1/sessions/{old.pk}/reports/1").json(), quota_used(owner)
    assert OFFER in owner.get(old.get_absolute_url()).text
    assert owner.post(api_of(old)).status_code == 202
    run_due_jobs()

    session = owner.get(f"/api/v1/sessions/{old.pk}").json()
    assert session["report"]["judge_revision"] == BuiltinJudge.facts.revision
    assert (session["scored_by"], quota_used(owner)) == (current_scorer().title, used)
    assert owner.get(f"/api/v1/sessions/{old.pk}/reports/1").json() == {**kept, "is_current": False}
    first, _ = owner.get(api_of(old)).json()["reports"]
    page = owner.get(old.get_absolute_url()).text
    assert f'href="{first["url"]}"' in page
    assert OFFER not in page
    assert "the two can’t be compared" in owner.get(first["url"]).text


def test_a_new_rubric_version_alone_makes_a_report_outdated(owner, add_version):
    session = owner.score()
    assert standing(owner) == {"current": 1}
    add_version("9.0.0")
    rescore_all(owner)
    run_due_jobs()
    assert session.reports.latest("pk").rubric_version == "9.0.0"


def test_clicking_twice_or_when_up_to_date_makes_one_report(owner, old):
    for _ in range(2):
        for _ in range(2):
            assert owner.post(page_of(old), {"judge": offered_judge()}).url == old.get_absolute_url()
            rescore_all(owner)
        run_due_jobs()
    assert (old.reports.count(), Rescore.objects.get().attempt, due()) == (2, 1, [])
    assert owner.get(page_of(old)).url == old.get_absolute_url()


def test_the_old_report_is_in_use_meanwhile(owner, old):
    def seen():
        return [owner.get(f"/api/v1{path}").json() for path in (f"/sessions/{old.pk}", "/history")]

    before = seen()
    owner.post(api_of(old))
    assert seen() == before
    assert "This is being scored again" in owner.get(old.get_absolute_url()).text
    assert owner.get(f"{page_of(old)}progress/").status_code == 204
    run_due_jobs()
    assert owner.get(f"{page_of(old)}progress/")["HX-Refresh"] == "true"


def test_the_built_in_judge_needs_no_quota(owner, settings):
    old_sessions(owner, 2)
    settings.QUOTA_BUILTIN = 1
    rescore_all(owner)
    run_due_jobs()
    assert standing(owner) == {"current": 2}


def test_only_the_owner_can_ask(owner, old, stranger, visitor):
    for method in ("GET", "POST", "DELETE"):
        assert stranger.generic(method, api_of(old)).status_code == 404
        assert visitor.generic(method, api_of(old)).status_code == 401
    assert stranger.post(page_of(old), {"judge": offered_judge()}).status_code == 404
    assert visitor.post(HISTORY_PAGE).url.startswith("/account/sign-in/")
    rescore_all(stranger)
    assert (standing(stranger), standing(owner)) == ({}, {"earlier": 1})
    rescore_all(owner)
    stranger.delete(HISTORY_API)
    assert standing(owner) == {"in_line": 1}


def test_a_session_with_no_report_is_refused(owner):
    session = owner.upload()
    assert owner.post(api_of(session)).status_code == 409
    assert "no report yet" in owner.post(page_of(session), {"judge": offered_judge()}, follow=True).text


def test_a_guest_can_rescore_and_sign_in_midway(visitor, owner, settings):
    visitor.get("/")
    old_sessions(visitor, SOME + 2)
    settings.ALLOW_GUESTS = False
    assert visitor.post_json(HISTORY_API, {"judge": offered_judge()}).status_code == 409
    settings.ALLOW_GUESTS = True
    rescore_all(visitor)
    claim_guests(User.objects.guests(), account=owner.user)
    run_due_jobs()
    assert standing(owner) == {"current": SOME + 2}


def test_a_history_holds_up_no_upload_or_import_or_single_rescore(owner, stranger):
    watched, *_ = old_sessions(owner, 3 * SOME + 1)
    rescore_all(owner)
    owner.delete(api_of(watched))
    owner.post(api_of(watched))
    path, upload = send(owner, chat("Lima")), stranger.upload()
    run_due_jobs()
    first = StoredReport.objects.filter(judge_revision=BuiltinJudge().facts.revision).order_by("pk")[:4]
    assert {watched.pk, upload.pk} < {report.session_id for report in first}
    assert counts(owner, path) == {"scored": 1}


def test_asking_and_stopping_over_and_over_is_limited(owner, old):
    for _ in range(HISTORIES_PER_HOUR):
        rescore_all(owner)
        owner.delete(HISTORY_API)
    assert owner.post_json(HISTORY_API, {"judge": offered_judge()}).status_code == 429


def test_stopping_keeps_the_reports_and_lets_an_import_go_on(owner):
    old_sessions(owner, SOME + 1)
    rescore_all(owner)
    path = send(owner, chat("Lima"))
    owner.post(HISTORY_PAGE, {"withdraw": ""})
    run_due_jobs()
    assert (standing(owner), counts(owner, path)) == ({"earlier": SOME + 1, "current": 1}, {"scored": 1})


def test_deleting_a_session_while_it_is_read_leaves_nothing_and_stops_nothing(owner, monkeypatch):
    old_sessions(owner, SOME + 2)
    rescore_all(owner)
    work, (_, doomed) = WORK[Rescore], due()[-1]

    def delete_midway(job):
        save = work(job)
        owner.delete(f"/api/v1/sessions/{doomed}") if job.pk == doomed else None
        return save

    monkeypatch.setitem(WORK, Rescore, delete_midway)
    run_due_jobs()
    assert standing(owner) == {"current": SOME + 1}
    assert not StoredReport.objects.filter(session=doomed).exists()


def test_a_replaced_version_is_scored_again_only_by_itself_and_stays_replaced(owner):
    with earlier_revision():
        bring(owner, chat("Lima", 1))
        bring(owner, chat("Lima", 2))
    replaced = PromptSession.objects.get(is_replaced=True)
    rescore_all(owner)
    run_due_jobs()
    assert (standing(owner), replaced.reports.count()) == ({"current": 1}, 1)
    owner.post(api_of(replaced))
    run_due_jobs()
    assert (replaced.reports.count(), PromptSession.objects.get(is_replaced=True)) == (2, replaced)
    assert owner.get("/api/v1/history").json()["scope"]["all_sessions"] == 1


def test_one_that_is_replaced_while_in_line_is_not_read(owner):
    with earlier_revision():
        bring(owner, chat("Lima", 1))
    rescore_all(owner)
    run_job(PromptSession, owner.post_json("/api/v1/sessions", chat("Lima", 2)).json()["id"])
    run_due_jobs()
    assert (standing(owner), StoredReport.objects.count()) == ({"current": 1}, 2)


def test_importing_the_same_file_again_points_to_the_rescore(owner):
    with earlier_revision():
        bring(owner, chat("Lima"))
    path = send(owner, chat("Lima"))
    assert counts(owner, path) == {"known": 1}
    assert owner.get("/api/v1/imports/ledger").json()["outdated"] == 1
    pages = (path.removeprefix("/api/v1") + "/", "/", "/sessions/", "/history/")
    assert [OFFER in owner.get(page).text for page in pages] == [True] * 4
    owner.post_json("/api/v1/sessions", chat("Lima"))  # by itself it is scored, and replaces the first
    run_due_jobs()
    assert standing(owner) == {"current": 1}
    assert [OFFER in owner.get(page).text for page in pages] == [False] * 4


def test_a_shared_card_follows_after_a_warning(owner, old, visitor):
    url = owner.post(f"/api/v1/sessions/{old.pk}/share").json()["url"]
    assert f'href="{page_of(old)}"' in owner.get(old.get_absolute_url()).text
    assert "Your shared card will show the new score" in owner.get(page_of(old)).text
    assert "1 shared card will show" in owner.get(HISTORY_PAGE).text
    assert current_scorer().judge_title not in visitor.get(url).text
    owner.post(api_of(old))
    run_due_jobs()
    assert current_scorer().judge_title in visitor.get(url).text


def test_the_download_holds_both_reports(owner, old):
    owner.post(api_of(old))
    run_due_jobs()
    [session] = json.loads(owner.get("/api/v1/account/export").getvalue())["sessions"]
    assert [each["is_current"] for each in session["reports"]] == [False, True]
    assert (session["rescore"]["status"], session["rescore"]["agreed_judge"]) == ("done", offered_judge())


def test_a_worker_that_is_behind_adds_no_report(owner, old):
    owner.post(api_of(old))
    with earlier_revision():
        run_due_jobs()
    assert (standing(owner), old.reports.count()) == ({"earlier": 1, "failed": 1}, 1)


def test_the_built_in_judge_takes_a_models_place_only_when_asked(owner, model_server, monkeypatch):
    session = owner.score()
    monkeypatch.delenv("RUBRIC_MODEL")
    old_sessions(owner, 1)
    refusal = owner.post(api_of(session))
    assert (refusal.status_code, MODEL in refusal.json()["detail"]) == (409, True)
    assert "a different judge" in owner.post(page_of(session), {"judge": offered_judge()}, follow=True).text
    owner.post(HISTORY_PAGE, {"judge": offered_judge()})
    run_due_jobs()
    assert standing(owner) == {"current": 1, "other_judges": 1}

    owner.post(HISTORY_PAGE, {"judge": offered_judge(), "change_judge": "on"})
    run_due_jobs()
    session.refresh_from_db()
    assert [stored.judge for stored in session.reports.order_by("pk")] == ["llm", "builtin"]
    assert session.agreed_judge == "the built-in judge"


def test_a_models_next_revision_needs_no_change_of_judge(owner, model_server, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr("analysis.engine.judges.llm.judge._REVISION", 1)
        session = owner.score()
    assert "tokens</strong>" in owner.get(page_of(session)).text
    owner.post(api_of(session))
    run_due_jobs()
    assert (standing(owner), quota_used(owner), len(model_server.requests)) == ({"current": 1}, 2, 2)


def test_a_model_needs_consent_and_its_cost_is_told_first(owner, three_then_a_model):
    (first, *_), model = three_then_a_model
    owner.get("/")
    tokens = owner.get(HISTORY_API).json()["other_judges"]["tokens"]
    page = owner.get(HISTORY_PAGE).text
    assert f"about {tokens:,} tokens" in page
    assert "at 127.0.0.1" in page

    stale = "the built-in judge"
    assert owner.post_json(HISTORY_API, {"judge": stale, "change_judge": True}).json()["judge"] == offered_judge()
    assert owner.post(api_of(first) + CHANGING, headers={"Rubric-Judge": quote(stale)}).status_code == 409
    for path in (HISTORY_PAGE, page_of(first)):
        for shown in ({"judge": stale}, {}):
            assert "which you were not told" in owner.post(path, {**shown, "change_judge": "on"}, follow=True).text
    assert (Rescore.objects.count(), quota_used(owner)) == (0, 0)

    rescore_all(owner, change_judge=True)
    rescore_all(owner, change_judge=True)
    run_due_jobs()
    assert (standing(owner), quota_used(owner), len(model.requests)) == ({"current": 3}, 3, 3)
    usages = [stored.report.usage for stored in StoredReport.objects.filter(judge="llm")]
    assert 0.5 < tokens / sum(usage.prompt_tokens + usage.completion_tokens for usage in usages) < 2


def test_a_session_that_is_no_version_of_anything_has_a_cost_too(owner, request):
    first, twin = owner.score(), owner.score()
    request.getfixturevalue("model_server")
    assert not hasattr(twin, "version")
    [tokens] = {owner.get(api_of(each)).json()["other_judges"]["tokens"] for each in (first, twin)}
    assert tokens > 1_000


def test_what_is_over_quota_waits_for_the_next_day(owner, three_then_a_model, settings):
    (oldest, *_), model = three_then_a_model
    settings.QUOTA_FREE = 2
    rescore_all(owner, change_judge=True)
    run_due_jobs()
    tend_lines()
    assert (standing(owner), len(model.requests)) == ({"current": 2, "waiting": 1}, 2)
    assert "over the day’s quota" in owner.get(oldest.get_absolute_url()).text
    assert "Waiting for your quota" in owner.get(HISTORY_PAGE).text
    Counter.objects.update(resets_at=timezone.now())
    tend_lines()
    run_due_jobs()
    assert (standing(owner), quota_used(owner)) == ({"current": 3}, 1)


def test_a_failure_keeps_the_report_and_only_the_first_retries_are_free(owner, three_then_a_model):
    (session, *_), model = three_then_a_model
    model.default, used = Reply.error(401), []
    history = owner.get("/api/v1/history").json()
    for _ in range(FREE_RETRIES + 2):
        owner.post(api_of(session) + CHANGING)
        run_due_jobs()
        used.append(quota_used(owner))
    assert used == [1] * (FREE_RETRIES + 1) + [2]
    assert standing(owner, api_of(session)) == {"other_judges": 1, "failed": 1}
    assert owner.get("/api/v1/history").json() == history
    assert PromptSession.objects.values_list("status", "agreed_judge").get(pk=session.pk) == (
        "done",
        "the built-in judge",
    )
    assert "Scoring it again failed, so this report stands." in owner.get(session.get_absolute_url()).text
    owner.post(page_of(session), {"withdraw": ""})
    assert standing(owner, api_of(session)) == {"other_judges": 1}


def test_what_was_agreed_for_the_built_in_judge_stays_with_it_when_a_model_is_set(owner, request):
    old_sessions(owner, SOME + 2)
    rescore_all(owner)
    model = request.getfixturevalue("model_server")
    Rescore.objects.update(active_at=timezone.now() - timedelta(hours=1))
    fail_stranded()
    assert standing(owner) == {"in_line": SOME + 2}
    run_due_jobs()
    assert (StoredReport.objects.count(), model.requests, quota_used(owner)) == (2 * (SOME + 2), [], 0)


@pytest.mark.django_db(transaction=True)
def test_what_was_agreed_for_one_judge_is_never_read_by_another(owner, request, monkeypatch, settings):
    settings.QUOTA_FREE = 100
    old_sessions(owner, SOME + 2)
    model = request.getfixturevalue("model_server")
    rescore_all(owner, change_judge=True)
    monkeypatch.setenv("RUBRIC_MODEL", "another-model")
    for _ in range(2):
        run_due_jobs()
        skip_waits()
        tend_lines()
        fail_stranded()
    assert standing(owner) == {"other_judges": SOME + 2, "failed": 1}
    Rescore.objects.update(active_at=timezone.now() - timedelta(hours=1))
    fail_stranded()
    assert owner.get(HISTORY_API).json()["failed_because"][JUDGE_CHANGED] == SOME + 1
    assert (model.requests, quota_used(owner)) == ([], SOME + 2)
    rescore_all(owner, change_judge=True)
    assert quota_used(owner) == 2 * (SOME + 2)


def test_the_list_tells_revisions_apart(owner, old):
    owner.score()
    page = owner.get("/sessions/").text
    assert f"by {old.current_report.scorer.title}" in page
    assert f"by {current_scorer().judge_title}" in page


def test_a_rewrite_stays_readable(owner, model_server, monkeypatch):
    grant_premium(user=owner.user)
    session = owner.score()
    path = f"/api/v1/sessions/{session.pk}/rewrites"
    model_server.script(rewrites.drafted(f"{TURNS[-1]} Keep it under 80 words."), rewrites.marked())
    owner.post_json(path, {"turn": len(TURNS)})
    run_due_jobs()
    before = owner.get(f"{path}/{len(TURNS)}").json()
    monkeypatch.delenv("RUBRIC_MODEL")
    owner.post(api_of(session) + CHANGING)
    run_due_jobs()
    assert (before["status"], session.reports.count()) == ("done", 2)
    assert owner.get(f"{path}/{len(TURNS)}").json() == before
    assert session.rewrites.get().get_absolute_url() in owner.get(session.get_absolute_url()).text


def test_the_migration_reads_each_revision_from_its_report(owner):
    bodies = [{}, {"judge_revision": 1}, {"judge_revision": 4}, {"judge_revision": 12}]
    session = owner.upload()
    StoredReport.objects.bulk_create(StoredReport(session=session, score=1, body=body) for body in bodies)
    migration = import_module("analysis.sessions.migrations.0004_fill_judge_revision")
    migration.copy_from_bodies(apps, connection.schema_editor())
    assert list(session.reports.order_by("pk").values_list("judge_revision", flat=True)) == [1, 1, 4, 12]
