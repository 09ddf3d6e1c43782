"""Disputes on PostgreSQL, Redis and a Celery worker, where rows are locked and jobs really run at once."""

from concurrent.futures import ThreadPoolExecutor
from urllib.error import HTTPError
from urllib.parse import urlsplit

from tests.disputes.journey import TURNS
from tests.support.model_server import Reply, prompt_text, sound_verdict
from tests.support.processes import Redis, Site, postgresql, wait_for
from tests.support.sessions import session_json
from tests.support.smtp import Smtp, link_in

FRESH = {"context": 42, "structure": 58}


def fresh_verdict(request):
    verdict = sound_verdict(request)
    for key, value in FRESH.items():
        if f"Judge {key} afresh" in prompt_text(request):
            verdict["dimensions"][key]["value"] = value
    return verdict


def test_racing_confirmations_and_rejudgings(tmp_path, model_server):
    model_server.default = Reply(fresh_verdict, delay=1)
    with (
        Smtp() as smtp,
        Redis() as redis,
        postgresql() as database,
        Site(tmp_path, DATABASE_URL=database, REDIS_URL=redis.url, **smtp.env, **model_server.env) as site,
        site.celery_worker(),
    ):
        owner, staff = (site.manage("create_token", f"{name}@example.com") for name in ("owner", "staff"))
        site.manage("make_staff", "staff@example.com")
        session = site.api(owner, "/sessions", session_json(*TURNS))["id"]
        site.finished(owner, session)

        def confirm(link):
            try:
                return site.api("", f"{urlsplit(link).path}confirm", {})["state"]
            except HTTPError as refusal:
                return str(refusal.code)

        for key in FRESH:
            new = {"dimension": key, "reason": "wrong_turn", "email": f"{key}@example.com"}
            site.api(owner, f"/sessions/{session}/disputes", new)
            with ThreadPoolExecutor(4) as pool:
                answers = sorted(pool.map(confirm, [link_in(smtp.last_to(new["email"]))] * 4))
            assert answers == ["410", "410", "410", "open"]
        for dispute in site.api(staff, "/staff/disputes")["items"]:
            site.api(staff, f"/staff/disputes/{dispute['id']}/rejudge", {"faulty": [1]})
        wait_for(lambda: sum("outcome" in mail["Subject"] for mail in smtp.messages) == 2, "both outcomes")

        reports = site.api(owner, f"/sessions/{session}/reports")
        values = {score["dimension"]: score["value"] for score in reports[-1]["report"]["dimensions"]}
        assert (len(reports), {key: values[key] for key in FRESH}) == (3, FRESH)
        assert smtp.recipients.count("staff@example.com") == 2
