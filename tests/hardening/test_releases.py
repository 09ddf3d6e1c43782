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
from tests.support.processes import Site, user_environment, wait_for
from tests.support.sessions import session_json

each_release = pytest.mark.parametrize("release", releases.STORED, ids=lambda path: path.name)
REPORTS = """
    SELECT report.session_id, report.body, session.current_report_id = report.id, owner.email IS NULL
    FROM prompt_sessions_storedreport AS report
    JOIN prompt_sessions_promptsession AS session ON session.id = report.session_id
    JOIN accounts_user AS owner ON owner.id = session.owner_id
    ORDER BY report.id
"""


# Release 0.1.0 kept the built-in judge's data in the rubric's folder. Only its figures and percentiles are frozen.
FIRST_RUBRIC = "analysis/engine/rubrics/session/0.1.0"
FIRST_REVISION = "analysis/engine/judges/builtin/data/revisions/1"
STAYED = {"0.1.0/rubric.yaml", "0.1.0/archetypes.yaml"}
MOVED = {
    "0.1.0/figures.json": "1/figures.json",
    "0.1.0/figure_notes.yaml": "1/figure_notes.yaml",
    "0.1.0/percentiles/builtin.yaml": "1/percentiles.yaml",
}


def frozen_by(release):
    """The hashes of each file or folder, where it is today."""
    frozen = json.loads((release / releases.HASHES).read_text())
    if release.name == "0.1.0":
        files = frozen[FIRST_RUBRIC]
        frozen[FIRST_RUBRIC] = {name: files[name] for name in STAYED}
        frozen[FIRST_REVISION] = {new: files[old] for old, new in MOVED.items()}
    return frozen


def restored(release, folder):
    """The reports that it holds, read before any migration."""
    with closing(sqlite3.connect(folder / "rubric.sqlite3")) as database:
        database.executescript((release / releases.DUMP).read_text(encoding="utf-8"))
        return [(UUID(session), json.loads(body), *rest) for session, body, *rest in database.execute(REPORTS)]


def copy_to_postgresql(folder, database):
    command = [sys.executable, "-m", "tests.hardening.copy_to_postgresql", folder / "rubric.sqlite3"]
    subprocess.run(command, cwd=PROJECT_DIR, env=user_environment(folder, **database), check=True)
    (folder / "rubric.sqlite3").unlink()  # so that the site can't pass by reading it


def fetch(site, person, path):
    """Follows no redirect, so that the sign-in page can't pass for the page."""
    with closing(HTTPConnection(urlsplit(site.url).netloc)) as connection:
        connection.request("GET", path, headers=person["headers"])
        response = connection.getresponse()
        assert response.status == 200, path
        return response.read().decode(errors="replace")


def without_additions(now, then):
    """Fields may have been added since, at any depth."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: without_additions(value, then[key]) for key, value in now.items() if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(without_additions, now, then))
    return now


def assert_same_history(site, member, release):
    def read(path):
        return json.loads(fetch(site, member, path).replace(site.url, ""))

    histories = json.loads((release / releases.HISTORIES).read_text())
    rows = histories[releases.HISTORY_ROWS]["history"]
    wait_for(lambda: len(read(releases.HISTORY_ROWS)["history"]) == len(rows), "outdated history rows to be rebuilt")
    for path, then in histories.items():
        assert without_additions(read(path), then) == then, f"{path} must say what it said in {release.name}."


@each_release
def test_its_database_is_migrated_and_everything_in_it_opens(release, tmp_path, new_database):
    reports, people = restored(release, tmp_path), json.loads((release / releases.CONTENTS).read_text())
    assert {body["judge"] for _, body, *_ in reports} == {"builtin", "llm"}
    if database := new_database():
        copy_to_postgresql(tmp_path, database)

    with Site(tmp_path, RUBRIC_SECRET_KEY=releases.SECRET_KEY, **database) as site:
        for person in people.values():
            for path in person["paths"]:
                fetch(site, person, path)

        for session, body, is_current, is_a_guests in reports:
            person = people["guest" if is_a_guests else "member"]
            answers = json.loads(fetch(site, person, f"/api/v1/sessions/{session}/reports"))
            assert body in [without_additions(answer["report"], body) for answer in answers], session
            for view in ("", "?view=judge") if is_current else ():
                page = unescape(fetch(site, person, f"/sessions/{session}/{view}"))
                assert all(score["rationale"] in page for score in body["dimensions"]), session

        downloads = [json.loads(fetch(site, people[name], "/api/v1/account/export")) for name in ("guest", "member")]
        assert sum(len(session["reports"]) for each in downloads for session in each["sessions"]) == len(reports)

        assert_same_history(site, people["member"], release)
        site.manage("rebuild_history")
        assert_same_history(site, people["member"], release)

        token = people["script"]["headers"]["Authorization"].removeprefix("Bearer ")
        new = site.api(token, "/sessions", session_json("Name three lakes in Chile."))
        assert site.finished(token, new["id"])["status"] == "done"
        assert "Traceback" not in site.output


@each_release
def test_its_migrations_rubrics_and_revisions_are_unchanged(release):
    then = frozen_by(release)
    assert {"accounts/migrations/0001_initial.py", FIRST_RUBRIC, FIRST_REVISION} < then.keys()
    changed = [path for path in then if releases.hashes(path) != then[path]]
    assert changed == [], "Add a migration, a rubric version or a judge's revision, and leave the released ones."


def test_the_first_release_is_stored():
    assert (releases.RELEASED / "0.1.0" / releases.DUMP).exists()


@pytest.mark.slow
def test_a_release_is_stored_once(tmp_path):
    def store():
        command = [sys.executable, "-m", "tests.hardening.store_release", "--into", tmp_path]
        return subprocess.run(command, cwd=PROJECT_DIR, capture_output=True, text=True)

    first = store()
    assert first.returncode == 0, first.stderr
    (dump,) = tmp_path.glob(f"*/{releases.DUMP}")
    assert {file.name for file in dump.parent.iterdir()} == {file.name for file in releases.STORED[0].iterdir()}
    assert FIRST_REVISION in json.loads(dump.with_name(releases.HASHES).read_text())
    before, second = dump.read_bytes(), store()
    assert (second.returncode, dump.read_bytes()) == (2, before)
    assert "already stored" in second.stderr
