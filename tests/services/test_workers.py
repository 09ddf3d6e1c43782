"""The same upload through both sizes of the program, with real processes."""

import pytest

from analysis.engine.judges.builtin import BuiltinJudge
from analysis.engine.scoring import score_session
from tests.support.model_server import Reply
from tests.support.processes import Redis, Site, postgresql, wait_for
from tests.support.sessions import make_session, session_json
from tests.support.site import TURNS

AWKWARD_TURNS = (*TURNS, "Now mail it to me@example.com \0 \ud83d 河")
SHORT_LEASE = {"RUBRIC_LEASE_SECONDS": "2"}


def upload(site):
    token = site.manage("create_token", "someone@example.com", "--premium")
    return token, site.api(token, "/sessions", session_json(*AWKWARD_TURNS))["id"]


def expected_report():
    return score_session(make_session(*AWKWARD_TURNS), BuiltinJudge()).model_dump(mode="json")


@pytest.fixture
def redis():
    with Redis() as server:
        yield server


@pytest.fixture
def servers(redis):
    with postgresql() as database_url:
        yield {"DATABASE_URL": database_url, "REDIS_URL": redis.url}


def test_threads_score_on_sqlite(tmp_path):
    with Site(tmp_path) as site:
        assert site.finished(*upload(site))["report"] == expected_report()
        assert "bakery" not in site.output


def test_a_killed_server_finishes_its_job_after_a_restart(tmp_path, model_server):
    model_server.script(Reply(delay=600))
    with Site(tmp_path, **model_server.env, **SHORT_LEASE) as site:
        token, session_id = upload(site)
        wait_for(lambda: model_server.requests, "the model call")
        site.kill()
        site.start()
        assert site.finished(token, session_id)["report"]["judge"] == "llm"


def test_a_celery_worker_scores_on_redis_and_postgresql(tmp_path, servers):
    with Site(tmp_path, **servers) as site:
        token, session_id = upload(site)
        assert site.api(token, f"/sessions/{session_id}")["status"] == "queued"
        with site.celery_worker() as worker:
            assert site.finished(token, session_id)["report"] == expected_report()
            assert "bakery" not in worker.output
    assert not (tmp_path / "rubric.sqlite3").exists()


def test_an_upload_made_while_redis_is_down_is_scored_once_it_is_back(tmp_path, servers, redis):
    with Site(tmp_path, **servers) as site:
        redis.kill()
        token, session_id = upload(site)
        redis.start()
        with site.celery_worker():
            assert site.finished(token, session_id)["status"] == "done"


def test_a_killed_celery_workers_job_goes_to_the_next_one(tmp_path, servers, model_server):
    model_server.script(Reply(delay=600))
    with Site(tmp_path, **servers, **model_server.env, **SHORT_LEASE) as site, site.celery_worker() as worker:
        token, session_id = upload(site)
        wait_for(lambda: model_server.requests, "the model call")
        worker.kill()
        worker.start()
        assert site.finished(token, session_id)["report"]["judge"] == "llm"
