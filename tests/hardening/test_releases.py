"""What a released version stored keeps opening, and what it shipped is never edited."""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from html import unescape
from http.client import HTTPConnection
from urllib.parse import urlsplit
from uuid import UUID

import pytest

from tests.hardening import releases
from tests.support.needs import PROJECT_DIR
from tests.support.processes import Site
from tests.support.sessions import session_json

each_release = pytest.mark.parametrize("release", sorted(releases.RELEASED.glob("*.*.*")), ids=lambda path: path.name)
REPORTS = """
    SELECT report.session_id, report.body, session.current_report_id = report.id, owner.email IS NULL
    FROM prompt_sessions_storedreport AS report
    JOIN prompt_sessions_promptsession AS session ON session.id = report.session_id
    JOIN accounts_user AS owner ON owner.id = session.owner_id
    ORDER BY report.id
"""


def restored(release, folder):
    """The reports that it holds, read before any migration."""
    with closing(sqlite3.connect(folder / "rubric.sqlite3")) as database:
        database.executescript((release / releases.DUMP).read_text(encoding="utf-8"))
        return [(UUID(session), json.loads(body), *rest) for session, body, *rest in database.execute(REPORTS)]


def fetch(site, person, path):
    """Follows no redirect, so that the sign-in page can't pass for the page."""
    with closing(HTTPConnection(urlsplit(site.url).netloc)) as connection:
        connection.request("GET", path, headers=person["headers"])
        response = connection.getresponse()
        assert response.status == 200, path
        return response.read().decode(errors="replace")


def still_holds(now, then):
    """Fields may have been added since, at any depth."""
    if isinstance(then, dict):
        return all(key in now and still_holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(still_holds, now, then))
    return now == then


@each_release
def test_its_database_is_migrated_and_everything_in_it_opens(release, tmp_path):
    reports, people = restored(release, tmp_path), json.loads((release / releases.CONTENTS).read_text())
    assert {body["judge"] for _, body, *_ in reports} == {"builtin", "llm"}

    with Site(tmp_path, RUBRIC_SECRET_KEY=releases.SECRET_KEY) as site:
        for person in people.values():
            for path in person["paths"]:
                fetch(site, person, path)

        for session, body, is_current, is_a_guests in reports:
            person = people["guest" if is_a_guests else "member"]
            answers = json.loads(fetch(site, person, f"/api/v1/sessions/{session}/reports"))
            assert any(still_holds(answer["report"], body) for answer in answers), session
            for view in ("", "?view=judge") if is_current else ():
                page = unescape(fetch(site, person, f"/sessions/{session}/{view}"))
                assert all(score["rationale"] in page for score in body["dimensions"]), session

        downloads = [json.loads(fetch(site, people[name], "/api/v1/account/export")) for name in ("guest", "member")]
        assert sum(len(session["reports"]) for each in downloads for session in each["sessions"]) == len(reports)

        token = people["script"]["headers"]["Authorization"].removeprefix("Bearer ")
        new = site.api(token, "/sessions", session_json("Name three lakes in Chile."))
        assert site.finished(token, new["id"])["status"] == "done"
        assert "Traceback" not in site.output


@each_release
def test_its_migrations_and_rubrics_are_unchanged(release):
    then = json.loads((release / releases.HASHES).read_text())
    assert {"accounts/migrations/0001_initial.py", "analysis/engine/rubrics/session/0.1.0"} < then.keys()
    changed = [path for path in then if releases.hashes(path) != then[path]]
    assert changed == [], "Add a migration or a rubric version, and leave the released ones as they were."


def test_the_first_release_is_stored():
    assert (releases.RELEASED / "0.1.0" / releases.DUMP).exists()


def test_a_release_is_stored_once(tmp_path):
    def store():
        command = [sys.executable, "-m", "tests.hardening.store_release", "--into", tmp_path]
        return subprocess.run(command, cwd=PROJECT_DIR, capture_output=True, text=True)

    first = store()
    assert first.returncode == 0, first.stderr
    (dump,) = tmp_path.glob(f"*/{releases.DUMP}")
    before, second = dump.read_bytes(), store()
    assert (second.returncode, dump.read_bytes()) == (2, before)
    assert "already stored" in second.stderr
