"""`rubric rescore` on a database that an earlier release wrote, in real processes."""

import json
import subprocess
from contextlib import ExitStack

import pytest

from tests.hardening import releases
from tests.hardening.test_releases import copy_to_postgresql, restored
from tests.support.clock import SAME_CLOCK
from tests.support.imports import chat
from tests.support.model_server import Reply
from tests.support.processes import BIN, Redis, Site, postgresql, user_environment, wait_for
from tests.support.remote import import_over_http
from tests.support.sessions import session_json

FIRST = releases.RELEASED / "0.1.0"


@pytest.fixture
def rubric(tmp_path):
    def run(*arguments, answer="", **settings):
        env = user_environment(tmp_path / "data", **settings)
        done = subprocess.run([BIN / "rubric", *arguments], input=answer, env=env, capture_output=True, text=True)
        assert "Traceback" not in done.stderr
        return done.returncode, done.stdout + done.stderr

    return run


@pytest.mark.slow
def test_the_history_on_this_computer(rubric, tmp_path, model_server):
    path = tmp_path / "chats.json"
    path.write_text(json.dumps({"sessions": [chat("Lima"), chat("Oslo")]}))
    assert rubric("import", path, "--yes")[0] == 0
    assert "2 up to date\nNothing to score again." in rubric("rescore")[1]

    model = model_server.env
    assert "left alone without --change-judge\nNothing to score again." in rubric("rescore", "--yes", **model)[1]
    assert "tokens" in rubric("rescore", "--change-judge", "--dry-run", **model)[1]
    assert "Nothing was scored." in rubric("rescore", "--change-judge", answer="n\n", **model)[1]
    assert rubric("rescore", "--change-judge", **model)[0] == 2  # nobody to ask
    assert model_server.requests == []

    model_server.script(Reply.error(401))
    status, output = rubric("rescore", "--change-judge", answer="y\n", **model)
    assert (status, "1 up to date, 1 could not be scored again." in output) == (2, True)
    status, output = rubric("rescore", "--change-judge", "--yes", **model)
    assert (status, "\n2 up to date.\n" in output, len(model_server.requests)) == (0, True, 3)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["yesterday"], "give a session's ID"),
        (["--no-wait"], "go with --url"),
        (["--stop", "--dry-run"], "--stop doesn't go with"),
        (["0" * 8 + "-0000" * 3 + "-" + "0" * 12], "no such session"),
    ],
)
def test_bad_usage(rubric, arguments, words):
    status, output = rubric("rescore", *arguments)
    assert (status, words in output, output.count("\n")) == (2, True, 1)


@pytest.mark.slow
@pytest.mark.parametrize("workers", ["threads", "celery"])
def test_a_server_that_was_upgraded(rubric, tmp_path, workers):
    restored(FIRST, tmp_path)
    script = json.loads((FIRST / releases.CONTENTS).read_text())["script"]
    token = script["headers"]["Authorization"].removeprefix("Bearer ")
    with ExitStack() as stack:
        servers = {}
        if workers == "celery":
            servers["DATABASE_URL"] = stack.enter_context(postgresql())
            copy_to_postgresql(tmp_path, servers)
            servers["REDIS_URL"] = stack.enter_context(Redis()).url
        site = stack.enter_context(Site(tmp_path, RUBRIC_SECRET_KEY=releases.SECRET_KEY, **servers))
        if servers:
            stack.enter_context(site.celery_worker())
        remote = ("--url", site.url, "--token", token)
        before = site.api(token, "/sessions/rescore")
        earlier, by_a_model = before["earlier"]["sessions"], before["other_judges"]["sessions"]
        assert (before["current"], earlier > 1, by_a_model > 0) == (0, True, True)

        sessions = site.api(token, "/sessions")["items"]
        one = next(it for it in sessions if not it["is_replaced"] and "built-in" in (it["scored_by"] or ""))
        kept = site.api(token, f"/sessions/{one['id']}/reports/1")["report"]
        status, output = rubric("rescore", site.url + one["url"], "--yes", *remote)
        assert (status, f"Report 1: {one['score']}, by the built-in judge, rubric 0.1.0" in output) == (0, True)
        assert "Report 2: " in output

        status, output = rubric("rescore", "--yes", *remote)
        assert (status, f"{earlier} up to date, {by_a_model} left as before." in output) == (0, True)
        assert site.api(token, "/history")["scope"]["outdated"] == 0
        assert site.api(token, f"/sessions/{one['id']}/reports/1")["report"] == kept
        assert "Traceback" not in site.output


@pytest.mark.slow
def test_a_long_rescore_holds_up_nobody_and_can_be_stopped(rubric, tmp_path, model_server):
    settings = {"RUBRIC_WORKER_THREADS": "4", "RUBRIC_QUOTA_PREMIUM": "100", **SAME_CLOCK}
    with Site(tmp_path, **settings) as site:
        many, other = (site.manage("create_token", f"{name}@example.com", "--premium") for name in ("many", "one"))
        path = import_over_http(site, many, [chat(number, 1) for number in range(120)])
        wait_for(lambda: site.api(many, path)["scored"] == 120, "the import")

    # The rescore's calls hang, so whatever is scored below had a worker left free for it.
    model_server.default = Reply(delay=600)
    with Site(tmp_path, **settings, **model_server.env) as site:
        remote = ("--url", site.url, "--token", many)
        output = rubric("rescore", "--change-judge", "--yes", "--no-wait", *remote)[1]
        assert "0 up to date, 100 in line, 20 waiting." in output
        wait_for(lambda: len(model_server.requests) == 3, "the first calls")
        model_server.default = Reply()
        single = site.api(other, "/sessions", session_json("Name three rivers in Peru."))
        assert site.finished(other, single["id"])["status"] == "done"
        assert "3 in line, 117 left as before." in rubric("rescore", "--stop", *remote)[1]
