"""`rediss://` against a real Redis that speaks only TLS."""

import json
import os
import subprocess
import sys
from urllib.request import urlopen

import pytest

from analysis.engine.environment import SettingError
from rubric_site.configuration import redis_url
from tests.support.certificates import Certificate
from tests.support.processes import Redis, Site, user_environment, wait_for
from tests.support.sessions import session_json
from tests.support.site import TURNS

REFUSED = "Redis's certificate was refused: "
CONNECT = "from rubric_site.celery import app; app.connection_for_write().ensure_connection(max_retries=0)"


def readiness(site):
    with urlopen(f"{site.url}/readyz") as response:
        return json.load(response)["status"]


def test_no_process_talks_to_a_redis_that_it_cannot_trust_until_told_to(tmp_path):
    certificate = Certificate(tmp_path)
    with Redis(certificate) as redis, Site(tmp_path, REDIS_URL=redis.url) as site:
        assert readiness(site) == "redis unavailable"
        assert f"{REFUSED}self-signed certificate" in site.output
        token = site.manage("create_token", "someone@example.com")
        session = site.api(token, "/sessions", session_json(*TURNS))["id"]
        with site.celery_worker() as worker:
            wait_for(lambda: REFUSED in worker.output, "the worker to say why")
            worker.kill()
        assert site.api(token, f"/sessions/{session}")["status"] == "queued"

        site.stop()
        site.env["REDIS_URL"] += f"?ssl_ca_certs={certificate.path}"
        site.start()
        assert readiness(site) == "ok"
        with site.celery_worker():
            assert site.finished(token, session)["status"] == "done"


@pytest.mark.parametrize(
    ("name", "query", "is_in_system_store", "refusal"),
    [
        ("IP:127.0.0.1", "", True, None),
        ("DNS:other.example", "", True, "mismatch"),
        ("DNS:other.example", "?ssl_ca_certs={path}", False, "mismatch"),
        ("DNS:other.example", "?ssl_ca_certs={path}&ssl_check_hostname=false", False, None),
        ("DNS:other.example", "?ssl_check_hostname=false", False, "self-signed"),
        ("DNS:other.example", "?ssl_cert_reqs=none", False, None),
    ],
)
def test_the_chain_and_the_name_are_checked_unless_the_url_says_otherwise(
    tmp_path, name, query, is_in_system_store, refusal
):
    certificate = Certificate(tmp_path, name)
    with Redis(certificate) as redis:
        env = user_environment(tmp_path, REDIS_URL=redis.url + query.format(path=certificate.path))
        env["SSL_CERT_FILE"] = str(certificate.path) if is_in_system_store else os.devnull
        tried = subprocess.run([sys.executable, "-c", CONNECT], env=env, capture_output=True, text=True)
    if refusal:
        assert tried.returncode
        assert refusal in tried.stderr.partition(REFUSED)[2].partition("\n")[0]
    else:
        assert tried.returncode == 0, tried.stderr


@pytest.mark.parametrize("option", ["ssl_cert_reqs=yes", "ssl_ca_certs=no-such-file.pem"])
def test_an_option_that_cannot_work_stops_start_up(option):
    with pytest.raises(SettingError, match=option.partition("=")[0]):
        redis_url(f"rediss://127.0.0.1/0?{option}")
