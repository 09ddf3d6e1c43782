"""Sessions with an outdated report, and asking for new ones."""

from dataclasses import replace
from unittest.mock import patch

from analysis.engine.judges.builtin import BuiltinJudge
from analysis.sessions.consent import offered_judge

HISTORY_API = "/api/v1/sessions/rescore"
HISTORY_PAGE = "/sessions/rescore/"
OFFER = "Score again with the current judge"


def earlier_revision():
    """Within it, the built-in judge states the revision before its own."""
    return patch.object(BuiltinJudge, "facts", replace(BuiltinJudge.facts, revision=BuiltinJudge.facts.revision - 1))


def old_sessions(browser, count):
    with earlier_revision():
        return [browser.score(f"Name {number + 2} rivers in Peru.", "no") for number in range(count)]


def api_of(session):
    return f"/api/v1/sessions/{session.pk}/rescore"


def page_of(session):
    return f"/sessions/{session.pk}/rescore/"


def rescore_all(browser, **changes):
    response = browser.post_json(HISTORY_API, {"judge": offered_judge(), **changes})
    assert response.status_code == 202, response.text


def standing(browser, path=HISTORY_API):
    """The counts that aren't zero."""
    answer = browser.get(path).json()
    counts = {name: answer[name] for name in ("current", "in_line", "waiting", "failed")}
    counts |= {name: answer[name]["sessions"] for name in ("earlier", "other_judges")}
    return {name: count for name, count in counts.items() if count}


def quota_used(browser):
    return browser.get("/api/v1/account").json()["quotas"][0]["used"]
