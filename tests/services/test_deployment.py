"""The manual's steps and the compose file's commands, in production, behind a real proxy. They share one stack."""

import json
import re
import shlex
from contextlib import ExitStack
from urllib.parse import urlencode, urlsplit

import psycopg
import pytest

from tests.support.compose import Stack, configure
from tests.support.manual import commands_under, shell
from tests.support.metrics import read_metrics
from tests.support.model_server import ModelServer, Reply
from tests.support.needs import PROJECT_DIR
from tests.support.processes import Redis, postgresql, wait_for
from tests.support.sessions import session_json
from tests.support.site import TURNS
from tests.support.smtp import Smtp, link_in

BUDGET = 60_000
STRIPE = {"STRIPE_PRICE": "price_1", "STRIPE_SECRET_KEY": "a-key", "STRIPE_WEBHOOK_SECRET": "a-secret"}


@pytest.fixture(scope="module")
def stack(tmp_path_factory):
    with ExitStack() as running:
        smtp, model, redis, cluster = map(running.enter_context, (Smtp(), ModelServer(), Redis(), postgresql()))
        shell(f"createdb --maintenance-db {cluster} rubric")
        answers = {"RUBRIC_DAILY_TOKENS": BUDGET, "RUBRIC_OUTPUT_TOKENS": 2_000, "RUBRIC_LEASE_SECONDS": 6}
        answers |= {**smtp.env, **model.env, "RUBRIC_RETENTION_DAYS": 30}
        stack = Stack(tmp_path_factory.mktemp("stack"), database_url=cluster, redis_url=redis.url, **answers)
        stack.smtp, stack.model, stack.redis = smtp, model, redis
        stack.database = running.enter_context(psycopg.connect(cluster, dbname="rubric", autocommit=True))
        stack.wait_until_healthy("postgres", "redis")
        assert stack.run("migrate").returncode == 0
        assert not any(map(stack.is_healthy, ("web", "worker", "scheduler")))
        stack.running = {name: running.enter_context(stack.process(name)) for name in ("web", "worker", "scheduler")}
        stack.wait_until_healthy(*stack.running)
        stack.running["second worker"] = running.enter_context(stack.process("worker"))
        stack.running["proxy"] = running.enter_context(stack.proxy())
        manage = ["python", PROJECT_DIR / "manage.py"]
        stack.token = stack.run("web", [*manage, "create_token", "you@example.com", "--premium"]).stdout.strip()
        make_staff = commands_under("Onto the internet")[1].partition("exec web python manage.py")[2]
        assert stack.run("web", [*manage, *shlex.split(make_staff)]).returncode == 0
        yield stack


def scrape(stack):
    headers = {"Authorization": f"Bearer {stack.settings['RUBRIC_METRICS_TOKEN']}"}
    return read_metrics(stack.ask("/metrics", headers=headers, direct=True).text)


def upload(stack, *turns):
    return f"/sessions/{stack.api(stack.token, '/sessions', session_json(*turns))['id']}"


def wait_until_scored(stack, path):
    wait_for(lambda: stack.api(stack.token, path)["status"] == "done", "the report")


def submit_form(stack, path, **fields):
    page = stack.ask(path)
    fields["csrfmiddlewaretoken"] = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', page.text)[1]
    headers = {
        "Cookie": "; ".join(cookie.partition(";")[0] for cookie in page.headers.get_all("Set-Cookie")),
        "Content-Type": "application/x-www-form-urlencoded",
        "Origin": stack.url,
        "X-Forwarded-For": "203.0.113.9",
    }
    return stack.ask(path, urlencode(fields), headers=headers)


def test_compose_will_not_go_on_without_an_address(tmp_path):
    refused = configure(tmp_path)
    assert refused.returncode
    assert "RUBRIC_URL" in refused.stderr


def test_every_process_gets_the_same_settings_and_only_the_proxy_faces_outward(tmp_path):
    answers = {"RUBRIC_URL": "https://rubric.example.com", "STRIPE_API_URL": "http://127.0.0.1:1", **STRIPE}
    services = json.loads(configure(tmp_path, **answers).stdout)["services"]
    for name in ("migrate", "web", "worker", "scheduler"):
        assert services[name]["environment"] == services["web"]["environment"] | answers
    facing = {name for name, each in services.items() for port in each.get("ports", []) if "host_ip" not in port}
    assert facing == {"proxy"}
    assert (tmp_path / "docker/.env").stat().st_mode & 0o077 == 0


def test_https_is_insisted_on_and_probes_still_get_through(stack):
    page = stack.ask("/", headers={"X-Forwarded-Proto": "http"})
    assert (page.status, page.headers["Strict-Transport-Security"]) == (200, "max-age=31536000; includeSubDomains")
    assert stack.ask("/static/css/base.css").status == 200
    plain = stack.ask("/privacy/?a=1", direct=True)
    assert (plain.status, plain.headers["Location"]) == (301, f"{stack.url}/privacy/?a=1")
    for host in ("elsewhere.example", "localhost"):
        assert stack.ask("/", headers={"Host": host, "X-Forwarded-Proto": "https"}, direct=True).status == 400
    for path in ("/healthz", "/readyz"):
        assert json.loads(stack.ask(path, headers={"Host": "10.0.0.7:8000"}, direct=True).text) == {"status": "ok"}
    assert stack.ask("/metrics").status == 401


def test_a_whole_visit_leaves_no_text_address_or_link_in_any_log(stack):
    assert submit_form(stack, "/account/sign-in/", email="maria@example.com").status == 302
    sign_in = link_in(stack.smtp.last_to("maria@example.com"))
    assert sign_in.startswith(stack.url)
    cookies = submit_form(stack, urlsplit(sign_in).path).headers.get_all("Set-Cookie")
    assert any(cookie.startswith("sessionid=") for cookie in cookies)
    assert all("; Secure" in cookie for cookie in cookies if "Max-Age=0" not in cookie)

    stack.model.script(Reply.error(500, TURNS[0]), Reply(TURNS[0]))
    session = upload(stack, *TURNS)
    wait_until_scored(stack, session)
    share = stack.api(stack.token, f"{session}/share", {})["url"]
    new = {"dimension": "context", "reason": "other", "complaint": TURNS[0], "email": "maria@example.org"}
    stack.api(stack.token, f"{session}/disputes", new)
    links = [urlsplit(link).path for link in (sign_in, share, link_in(stack.smtp.last_to(new["email"])))]
    assert [stack.ask(link).status for link in links[1:]] == [200, 200]

    # The same links again, while the database fails and then while the site is down.
    stack.database.execute("ALTER TABLE prompt_sessions_promptsession RENAME TO away")
    assert stack.ask(links[1]).status == 500
    stack.database.execute("ALTER TABLE away RENAME TO prompt_sessions_promptsession")
    stack.running["web"].stop()
    assert {stack.ask(link, headers={"Referer": share}).status for link in links} == {502}
    stack.running["web"].start()
    stack.wait_until_healthy("web")

    logs = {name: process.output for name, process in stack.running.items()}
    private = ["bakery", "maria@", stack.token, *(link.strip("/").rpartition("/")[2] for link in links)]
    assert [(name, words) for name, log in logs.items() for words in private if words in log] == []
    assert "http.log.error" in logs["proxy"]
    lines = [json.loads(line) for log in logs.values() for line in log.splitlines() if line.startswith("{")]
    assert {"retried", "done"} <= {line.get("outcome") for line in lines}
    assert "/account/link/<path:secret>" in {line.get("route") for line in lines}
    assert "django.db.utils.ProgrammingError" in {line.get("exception") for line in lines}


def test_two_workers_together_keep_to_the_budget(stack):
    before, calls_before = scrape(stack), len(stack.model.requests)
    stack.model.default = Reply(usage={"prompt_tokens": 3_000, "completion_tokens": 1_000}, delay=0.5)
    for number in range(30):
        upload(stack, f"Order sheet {number}.", *TURNS)

    def settled():
        found = scrape(stack)
        waiting = found["rubric_queue_depth promptsession postponed"]
        done = found["rubric_latency_seconds_count promptsession"] - before.get(
            "rubric_latency_seconds_count promptsession", 0
        )
        return waiting + done == 30 and found

    found = wait_for(settled, "each session to be scored or put off")
    spent = 4_000 * (len(stack.model.requests) - calls_before)
    assert BUDGET - 12_000 < found["rubric_tokens_today"] == before["rubric_tokens_today"] + spent <= BUDGET
    assert sum(count for name, count in found.items() if "rubric_tokens_total" in name) == found["rubric_tokens_today"]
    assert all('"job"' in stack.running[name].output for name in ("worker", "second worker"))
    stack.database.execute("UPDATE operations_tokenday SET spent = 0")


def test_lost_work_is_swept_up_by_the_scheduler_or_else_by_the_site(stack):
    def upload_while_redis_is_down(words):
        stack.redis.kill()
        session = upload(stack, words, *TURNS)
        ready = stack.ask("/readyz")
        assert (ready.status, json.loads(ready.text)) == (200, {"status": "redis unavailable"})
        assert not stack.is_healthy("redis")
        stack.redis.start()
        return session

    assert scrape(stack)["rubric_scheduler_up"] == 1
    session = upload_while_redis_is_down("With a scheduler.")
    wait_until_scored(stack, session)

    stack.running["scheduler"].kill()
    wait_until_scored(stack, upload_while_redis_is_down("Without one."))
    assert (scrape(stack)["rubric_scheduler_up"], stack.is_healthy("scheduler")) == (0, False)

    expired = session.rpartition("/")[2]
    stack.database.execute(
        "UPDATE prompt_sessions_promptsession SET created_at = '2020-01-01' WHERE id = %s", [expired]
    )
    stack.running["scheduler"].start()
    stored = "SELECT 1 FROM prompt_sessions_promptsession WHERE id = %s"
    wait_for(lambda: not stack.database.execute(stored, [expired]).fetchone(), "the retention chore")
