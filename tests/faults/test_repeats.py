"""A repeat that meets its first request, in real web processes that share a database."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress

import httpx2
import pytest
from pydantic import BaseModel

from rubric_site._repeats.middleware import MOST_WAITING
from rubric_site.cli._remote import Remote
from tests.support.processes import Site, wait_for
from tests.support.relay import relay
from tests.support.sessions import session_json
from tests.support.smtp import Smtp


class HeldSmtp(Smtp):
    """Keeps each sender waiting until `is_open` is set."""

    def __init__(self):
        super().__init__()
        self.is_open, self.arrivals = threading.Event(), 0

    async def handle_DATA(self, *arguments):  # noqa: N802
        self.arrivals += 1
        await asyncio.to_thread(self.is_open.wait, 60)
        return await super().handle_DATA(*arguments)


@pytest.fixture
def smtp():
    with HeldSmtp() as smtp:
        yield smtp
        smtp.is_open.set()


@pytest.fixture
def sites(smtp, tmp_path, new_database):
    settings = {**smtp.env, **new_database(), "EMAIL_TIMEOUT": "60"}
    with Site(tmp_path, **settings) as first, Site(tmp_path, **settings) as second:
        yield first, second


def post(site, path, body, **headers):
    return httpx2.post(f"{site.url}/api/v1{path}", json=body, headers={"Idempotency-Key": "one", **headers}, timeout=60)


def ask_for_mail(site):
    return post(site, "/account/sign-in", {"email": "ana@example.com"})


def test_an_upload_sent_to_two_processes_at_once_is_stored_and_charged_once(sites):
    token = sites[0].manage("create_token", "ana@example.com")
    for turn in range(5):
        headers = {"Authorization": f"Bearer {token}", "Idempotency-Key": f"upload {turn}"}
        with ThreadPoolExecutor(6) as pool:
            upload = session_json(f"Name {turn} rivers in Peru.")
            sent = [pool.submit(post, site, "/sessions", upload, **headers) for site in sites * 3]
        assert len({(each.result().status_code, each.result().text) for each in sent}) == 1
    assert sites[1].api(token, "/sessions")["count"] == sites[1].api(token, "/account")["quotas"][0]["used"] == 5


def test_the_command_sends_again_with_the_key_of_the_try_whose_answer_was_lost(tmp_path, new_database):
    class Stored(BaseModel):
        id: str

    with Site(tmp_path, **new_database()) as site, relay(site, lose_answer_to="/sessions") as (url, bodies):
        token = site.manage("create_token", "ana@example.com")
        remote = Remote(url, token)
        ids = [remote.ask(Stored, "POST", "/sessions", session_json(text)).id for text in ("One river?", "Two hills?")]
        assert len(bodies) == 3
        assert sorted(each["id"] for each in site.api(token, "/sessions")["items"]) == sorted(ids)


def test_only_a_few_repeats_wait_and_a_slow_first_request_keeps_its_claim(sites, smtp):
    first, second = sites
    with ThreadPoolExecutor(21) as pool:
        original = pool.submit(ask_for_mail, first)
        wait_for(lambda: smtp.arrivals, "the mail")
        repeats = as_completed([pool.submit(ask_for_mail, second) for _ in range(20)])
        early = [next(repeats).result() for _ in range(20 - MOST_WAITING)]
        assert httpx2.get(f"{second.url}/healthz").status_code == 200
        # The rest wait for longer than a lease, which the first request has to renew.
        late = [each.result() for each in repeats]
        assert {(each.status_code, each.headers["Retry-After"]) for each in early + late} == {(409, "1")}
        assert max(each.elapsed for each in early) < min(each.elapsed for each in late)
        last = pool.submit(ask_for_mail, second)
        smtp.is_open.set()
        assert last.result().json() == original.result().json()
    assert smtp.arrivals == 1


def test_a_repeat_takes_over_from_a_process_that_was_killed(sites, smtp):
    def ask_in_vain():
        with suppress(httpx2.RequestError):
            ask_for_mail(sites[0])

    threading.Thread(target=ask_in_vain).start()
    wait_for(lambda: smtp.arrivals, "the mail")
    sites[0].kill()
    smtp.is_open.set()
    answer = ask_for_mail(sites[1])
    assert (answer.status_code, ask_for_mail(sites[1]).json(), smtp.arrivals) == (202, answer.json(), 2)
