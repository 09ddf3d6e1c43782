"""A real server on PostgreSQL, behind a proxy."""

import json
from concurrent.futures import ThreadPoolExecutor
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import psycopg
import pytest

from accounts.sign_in import MAILS_PER_CLIENT
from tests.support.processes import Site, postgresql
from tests.support.sessions import session_json
from tests.support.sign_in import code_in
from tests.support.site import TURNS
from tests.support.smtp import Smtp


def call(site, method, path, body=None, **headers):
    request = Request(f"{site.url}/api/v1{path}", json.dumps(body).encode(), headers, method=method)
    try:
        with urlopen(request) as response:
            return response.status, json.loads(response.read() or "null")
    except HTTPError as error:
        return error.code, None


@pytest.mark.slow
def test_one_racer_gets_a_code_deletion_is_whole_and_callers_are_told_apart(tmp_path):
    with (
        postgresql() as url,
        Smtp() as smtp,
        Site(tmp_path, DATABASE_URL=url, RUBRIC_TRUSTED_PROXIES="1", **smtp.env) as site,
    ):
        _, asked = call(site, "POST", "/account/sign-in", {"email": "ana@example.com"})
        answer = {**asked, "code": code_in(smtp.last_to("ana@example.com"))}
        with ThreadPoolExecutor(4) as pool:
            answers = list(pool.map(lambda _: call(site, "POST", "/account/sign-in/code", answer), range(4)))
        assert sorted(status for status, _ in answers) == [201, 403, 403, 403]

        token = dict(answers)[201]["token"]
        site.finished(token, site.api(token, "/sessions", session_json(*TURNS))["id"])
        for number in range(8):  # so that workers are saving while the account goes
            site.api(token, "/sessions", session_json(f"Name {number} rivers in Peru."))
        assert call(site, "DELETE", "/account", Authorization=f"Bearer {token}")[0] == 204
        with psycopg.connect(url) as database:
            tables = database.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'").fetchall()
            in_use = {table for (table,) in tables if database.execute(f"SELECT 1 FROM {table}").fetchone()}
        in_use -= {"operations_tally", "operations_heartbeat"}  # the site's own, with nothing about any person
        assert in_use == {"django_migrations", "django_content_type", "auth_permission", "accounts_counter"}

        def ask_from(forwarded, number):
            body = {"email": f"{number}@example.com"}
            return call(site, "POST", "/account/sign-in", body, **{"X-Forwarded-For": forwarded})[0]

        statuses = [ask_from(f"198.51.100.{number}, 192.0.2.1", number) for number in range(MAILS_PER_CLIENT + 1)]
        assert statuses == [202] * MAILS_PER_CLIENT + [429]
        assert ask_from("192.0.2.2", 0) == 202
