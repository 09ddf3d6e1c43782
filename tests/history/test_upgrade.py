"""A history after an upgrade is never empty, and never mixes revisions without saying so."""

import csv
import io

import pytest

from analysis.history import actions
from analysis.history.models import Entry
from analysis.jobs.background import run_due_jobs
from analysis.sessions._rescoring.standing import current_scorer
from tests.support.history import GAP, NOT_NEEDED, add
from tests.support.rescoring import OFFER, old_sessions, rescore_all


@pytest.fixture
def old_scorer(owner):
    return old_sessions(owner, 3)[0].current_report.scorer


def scope(browser, **filters):
    return browser.get("/api/v1/history", filters).json()["scope"]


def test_old_reports_alone_are_shown_with_the_offer(owner, old_scorer):
    found = scope(owner)
    assert (found["scorer"]["key"], found["sessions"], found["outdated"]) == (old_scorer.key, 3, 3)
    assert found["current_scorer"] == {"key": current_scorer().key, "name": current_scorer().title, "sessions": 0}
    page = owner.get("/history/").text
    assert OFFER in page
    assert f"3 chat sessions, scored by {old_scorer.title}" in page

    rescore_all(owner)
    assert "3 sessions are waiting to be scored again" in owner.get("/history/").text
    run_due_jobs()
    found = scope(owner)
    assert (found["scorer"], found["outdated"], found["left_out"]) == (found["current_scorer"], 0, 0)
    bookmarked = owner.get("/history/", {"scorer": old_scorer.key}).text
    assert f"3 sessions by {current_scorer().title}</a>" in bookmarked


def test_a_mix_is_named_everywhere(owner, old_scorer):
    owner.score()
    new = {"key": current_scorer().key, "name": current_scorer().title, "sessions": 1}
    old = {"key": old_scorer.key, "name": old_scorer.title, "sessions": 3}
    assert (scope(owner)["other_scorers"], scope(owner)["left_out"]) == ([new], 1)
    assert scope(owner, scorer=new["key"])["left_out"] == 3
    page = owner.get("/history/").text
    assert f"This page shows the 3 sessions by {old_scorer.title}." in page
    assert f"1 session by {new['name']}</a>" in page

    for path in ("/api/v1/history/sessions", "/api/v1/history/export.json", "/history/export.json"):
        whole, part = owner.get(path).json(), owner.get(path, {"scorer": old_scorer.key}).json()
        assert (whole["scorers"], whole["other_scorers"]) == ([old, new], [])
        assert (part["scorers"], part["other_scorers"]) == ([old], [new])
    assert "can’t be compared" in owner.get("/history/search/").text
    assert f"1 session by {new['name']}</a>" in owner.get("/history/search/", {"scorer": old_scorer.key}).text

    whole, part = owner.get("/history/export.csv"), owner.get("/history/export.csv", {"scorer": old_scorer.key})
    assert sorted(row["scorer"] for row in csv.DictReader(io.StringIO(whole.text))) == sorted(
        [old["key"]] * 3 + [new["key"]]
    )
    assert (whole["Rubric-Left-Out"], part["Rubric-Left-Out"]) == ("0", "1")
    assert 'filename="rubric-history-3-of-4.csv"' in part["Content-Disposition"]


def test_rows_from_an_earlier_release_are_not_missed(owner, monkeypatch):
    for score in (10, 20, 30):
        add(owner, score=score, iteration=GAP, context=NOT_NEEDED)
    paths = ("/api/v1/history/sessions", "/api/v1/history/export.json", "/api/v1/history")
    before = [owner.get(path).json() for path in paths]
    Entry.objects.update(edition=0, marks=b"from an earlier release")
    assert [owner.get(path).json() for path in paths] == before

    Entry.objects.update(edition=0, marks=b"from an earlier release")
    monkeypatch.setitem(actions.rebuild_some.__kwdefaults__, "most", 1)
    assert "2 sessions are still being" in owner.get("/history/").text
    assert (scope(owner)["being_rebuilt"], scope(owner)["sessions"]) == (1, 3)
