from analysis.jobs.background import run_due_jobs
from analysis.rewrites.models import Rewrite, Trial
from tests.support.model_server import Reply
from tests.support.rewrites import drafted, marked


def url(session, rest=""):
    return f"{session.get_absolute_url()}rewrites/2/{rest}"


def rewritten(browser, session):
    browser.post(url(session, "request/"))
    run_due_jobs()
    return browser.get(url(session)).text


def test_a_free_user_is_shown_the_turns_and_the_way_to_premium(owner, settings):
    session = owner.score()
    report = owner.get(session.get_absolute_url()).text
    assert '<a class="turn-number" href="#turn-2">Turn 2</a>' in report
    assert "Rewrites are part of premium" in report
    assert url(session, "request/") not in report
    assert owner.post(url(session, "request/")).status_code == 403
    assert not Rewrite.objects.exists()


def test_the_judges_view_of_the_report_shows_no_secret(premium, model_server):
    session = premium.score("Hello there.", "mail ana@fernwood.org")
    assert "fernwood" not in premium.get(session.get_absolute_url(), {"view": "judge"}).text


def test_only_the_owner_reaches_any_page(premium, stranger, staff, visitor):
    session = premium.score()
    rewritten(premium, session)
    premium.post(url(session), {"text": "It fails on leap years."})
    run_due_jobs()
    for browser, read, write in ((stranger, 404, 404), (staff, 404, 404), (visitor, 404, 404), (premium, 200, 302)):
        for rest in ("", "progress/", f"trials/{Trial.objects.get().pk}/"):
            assert browser.get(url(session, rest)).status_code == read
        for rest in ("", "request/"):
            assert browser.post(url(session, rest), {"text": "Another try."}).status_code == write
    assert premium.get(url(session, "request/")).status_code == 405


def test_a_refused_trial_keeps_what_was_typed(premium, settings):
    session = premium.score()
    rewritten(premium, session)
    settings.QUOTA_BUILTIN_PREMIUM = 1
    refused = premium.post(url(session), {"text": "It fails on </textarea> tags."})
    assert refused.status_code == 429
    assert "It resets at" in refused.text
    assert "It fails on &lt;/textarea&gt; tags.</textarea>" in refused.text


def test_a_passed_scorecard_is_folded_and_a_draft_stays_text(premium, model_server):
    session = premium.score("Write a page.", "<b>broken</b>")
    model_server.script(drafted("<script>alert(1)</script> is broken"), marked())
    page = rewritten(premium, session)
    assert '<details id="scorecard" class="card">' in page
    assert "<script>alert" not in page
    assert "<b>broken" not in page


def test_failures_are_explained(premium, model_server):
    session = premium.score("Write a page.", "no")
    model_server.script(Reply.error(401), drafted("Not that page."), marked(), Reply.error(401))
    assert "Try again</button>" in rewritten(premium, session)
    rewritten(premium, session)
    premium.post(url(session), {"text": "Use a darker header."})
    run_due_jobs()
    page = premium.get(url(session)).text
    assert "Your version was not scored" in page
    assert "Use a darker header.</textarea>" in page
