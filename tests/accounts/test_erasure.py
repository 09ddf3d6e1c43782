"""Deleted words leave the files of a running `rubric serve`."""

import random
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from urllib.request import Request, urlopen

import pytest
from django.db import transaction

from accounts import _erasure
from analysis.documents.actions import delete_check
from analysis.documents.models import DocumentCheck
from tests.support.clock import SAME_CLOCK
from tests.support.documents import CONTEXT, judged
from tests.support.imports import chat
from tests.support.model_server import ModelServer
from tests.support.needs import PROJECT_DIR
from tests.support.processes import Site, wait_for
from tests.support.remote import delete_over_http, import_over_http

pytestmark = pytest.mark.only_on("sqlite")


def on_disk(folder):
    """Read by another process, because closing a file drops every lock that this one holds on it."""
    files = [path for path in folder.iterdir() if path.is_file()]
    cat = "import sys; sys.stdout.buffer.writelines(open(path, 'rb').read() for path in sys.argv[1:])"
    return subprocess.run([sys.executable, "-c", cat, *files], check=True, capture_output=True).stdout.lower()


@pytest.fixture(scope="module")
def model():
    with ModelServer() as server:
        yield server


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("erasure")


@pytest.fixture(scope="module")
def site(folder, model):
    with Site(folder, RUBRIC_QUOTA_FREE="1", **SAME_CLOCK, **model.env) as site:
        yield site


@pytest.fixture(scope="module")
def token(site):
    return site.manage("create_token", "ana@example.com", "--premium")


def score(site, token, session):
    done = site.finished(token, site.api(token, "/sessions", session)["id"])
    assert done["status"] == "done"
    return f"/sessions/{done['id']}"


def run_in(site, code, **settings):
    """In a process of its own, as a scheduler runs its chores."""
    command = [sys.executable, PROJECT_DIR / "manage.py", "shell", "-c", code]
    subprocess.run(command, env=site.env | settings, check=True, capture_output=True)


def test_a_session_and_the_version_that_it_replaced(site, token, folder):
    score(site, token, chat("heron"))
    score(site, token, chat("zeppelin", turns=2, source_id="same"))
    latest = score(site, token, chat("zeppelin", turns=3, source_id="same"))
    assert b"zeppelin" in on_disk(folder)
    delete_over_http(site, token, latest)
    assert b"zeppelin" not in on_disk(folder)
    assert b"heron trip" in on_disk(folder)


def test_a_document(site, token, folder, model):
    model.script(judged(4, 2, 5, 5, 4))
    check = site.api(token, "/documents", {"text": f"{CONTEXT}Mind the quokka.", "rubric": "context"})
    path = f"/documents/{check['id']}"
    wait_for(lambda: site.api(token, path)["status"] in ("done", "failed"), "the document to be graded")
    assert b"quokka" in on_disk(folder)
    delete_over_http(site, token, path)
    assert b"quokka" not in on_disk(folder)


def test_a_dispute_that_staff_never_saw(site, token, folder):
    complaint = {"dimension": "context", "reason": "other", "complaint": "My narwhal!", "email": "ana@example.com"}
    dispute = site.api(token, f"{score(site, token, chat('Lima'))}/disputes", complaint)
    assert b"narwhal" in on_disk(folder)
    withdrawal = f"{site.url}/api/v1/disputes/{dispute['id']}/withdraw"
    urlopen(Request(withdrawal, b"", {"Authorization": f"Bearer {token}"})).close()
    assert b"narwhal" not in on_disk(folder)


@pytest.mark.slow
def test_the_rest_of_an_import_and_then_the_account(site, folder):
    token = site.manage("create_token", "bo@example.com")
    score(site, token, chat("axolotl"))
    path = import_over_http(site, token, [chat("pangolin")])  # it waits, as the day's quota is spent
    assert b"pangolin trip" in on_disk(folder)
    site.api(token, f"{path}/withdraw", {})
    assert [words in on_disk(folder) for words in (b"pangolin trip", b"axolotl")] == [False, True]
    delete_over_http(site, token, "/account")
    assert [words in on_disk(folder) for words in (b"axolotl", b"bo@example.com")] == [False, False]


@pytest.mark.slow
def test_an_expired_guest(site, folder):
    score(site, site.manage("create_token", "cy@example.com"), chat("capybara"))
    assert b"capybara" in on_disk(folder)
    run_in(
        site,
        "from accounts.deletion import clear_expired\n"
        "User.objects.filter(email='cy@example.com').update(email=None, expires_at='2020-01-01T00:00Z')\n"
        "clear_expired()",
    )
    assert b"capybara" not in on_disk(folder)


@pytest.mark.slow
def test_retention(site, token, folder):
    score(site, token, chat("okapi"))
    assert b"okapi trip" in on_disk(folder)
    run_in(
        site,
        "from analysis.operations.storage import delete_past_retention\n"
        "PromptSession.objects.filter(label__contains='okapi').update(created_at='2020-01-01T00:00Z')\n"
        "delete_past_retention()",
        RUBRIC_RETENTION_DAYS="7",
    )
    assert b"okapi trip" not in on_disk(folder)


@pytest.mark.slow
def test_a_chore_finishes_what_a_backup_held_up(site, token, folder):
    path = score(site, token, chat("tapir"))
    with closing(sqlite3.connect(folder / "rubric.sqlite3", isolation_level=None)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT count(*) FROM prompt_sessions_transcript").fetchall()
        delete_over_http(site, token, path)
        assert b"tapir trip" in on_disk(folder)
    run_in(site, "from analysis.jobs.registry import CHORES\nfor chore in CHORES: chore()")
    assert b"tapir trip" not in on_disk(folder)


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("is_large", [False, True])
def test_no_scrap_stays_of_rows_that_had_moved_between_pages(owner, settings, monkeypatch, is_large):
    def on_disk_still():
        return {int(number) for number in re.findall(rb"mark(\d+)z", on_disk(settings.DATA_DIR))} & set(deleted)

    chance = random.Random(1)
    texts = [f"mark{number}z " * chance.choice([3, 10, 30, 100, 200, 600]) for number in range(8_000)]
    checks = DocumentCheck.objects.bulk_create(
        DocumentCheck(owner=owner.user, text=text, related=[], skip=[], due_at=None) for text in texts
    )
    deleted = chance.sample(range(len(checks)), 5_500)
    if is_large:
        monkeypatch.setattr(_erasure, "REBUILT_AT_ONCE_BYTES", 0)
    with transaction.atomic():
        for number in deleted[1:]:
            checks[number].delete()
        delete_check(check=checks[deleted[0]])
    if is_large:
        if not on_disk_still():
            pytest.skip("this version of SQLite left no scrap for the chore to remove")
        _erasure.finish_erasing()
    assert on_disk_still() == set()
