"""A long import and other work side by side, in real processes."""

import sqlite3
from contextlib import ExitStack, closing

import pytest

from analysis.jobs._backlog import LONG_BACKLOG, spare_cores
from tests.benchmarks.measuring import descendants, pid_of
from tests.support.imports import chat
from tests.support.model_server import Reply
from tests.support.processes import Redis, Site, postgresql, wait_for
from tests.support.remote import import_over_http
from tests.support.sessions import session_json

SETTINGS = {"RUBRIC_WORKER_THREADS": "4", "RUBRIC_QUOTA_PREMIUM": "5000"}
SHARE = 3


@pytest.fixture(params=["threads", "celery"])
def site(request, tmp_path, model_server):
    with ExitStack() as stack:
        servers = {}
        if request.param == "celery":
            servers = {"DATABASE_URL": stack.enter_context(postgresql()), "REDIS_URL": stack.enter_context(Redis()).url}
        site = stack.enter_context(Site(tmp_path, **servers, **model_server.env, **SETTINGS))
        if servers:
            stack.callback(stack.enter_context(site.celery_worker()).kill)  # it would wait for the model
        yield site


@pytest.mark.slow
def test_two_thousand_sessions_hold_up_nobody(site, model_server):
    importer, other = (site.manage("create_token", f"{name}@example.com", "--premium") for name in ("many", "one"))
    # The import's calls hang, so whatever is scored below had a worker left free for it.
    model_server.default = Reply(delay=600)
    backlog = import_over_http(site, importer, [chat(number, 1) for number in range(2000)])
    wait_for(lambda: len(model_server.requests) >= SHARE, "the import's first calls")
    model_server.default = Reply()

    for token in (other, importer):
        single = site.api(token, "/sessions", session_json("Name three rivers in Peru."))
        assert site.finished(token, single["id"])["status"] == "done"
    small = import_over_http(site, other, [chat(name, turns) for name in "abcd" for turns in (1, 2, 3)])
    wait_for(lambda: site.api(other, small)["scored"] == 12, "the other person's import")

    assert site.api(importer, backlog)["in_line"] == 2000
    sessions = site.api(other, "/sessions")["items"]
    assert sorted(each["turn_count"] for each in sessions if not each["is_replaced"]) == [1, 3, 3, 3, 3]
    assert "Traceback" not in site.output


@pytest.mark.slow
@pytest.mark.skipif(not spare_cores(), reason="needs a second core")
def test_a_long_import_on_a_laptop_is_shared_with_a_child_and_each_is_scored_once(tmp_path):
    count = 5 * LONG_BACKLOG
    with Site(tmp_path) as site:
        token = site.manage("create_token", "many@example.com")
        path = import_over_http(site, token, [chat(number, 3) for number in range(count)])
        wait_for(lambda: list(descendants(pid_of(site))), "a child")
        wait_for(lambda: site.api(token, path)["scored"] == count, "the import")
        wait_for(lambda: not list(descendants(pid_of(site))), "the child to end")
        assert "Traceback" not in site.output
    with closing(sqlite3.connect(tmp_path / "rubric.sqlite3")) as database:
        assert database.execute("SELECT COUNT(*) FROM prompt_sessions_storedreport").fetchall() == [(count,)]
