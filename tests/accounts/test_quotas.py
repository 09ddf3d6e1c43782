from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from datetime import timedelta
from urllib.error import HTTPError

import pytest
from django.utils import timezone

from accounts.models import Counter
from accounts.users import grant_premium
from tests.support.clock import SAME_CLOCK
from tests.support.processes import Site, postgresql
from tests.support.sessions import session_json
from tests.support.site import SESSIONS_API, TURNS


def send(browser):
    return browser.post_json(SESSIONS_API, session_json(*TURNS))


def test_a_quota_says_when_it_resets_and_then_does(owner, stranger, settings, model_server):
    settings.QUOTA_FREE = 1
    owner.upload()
    refusal = send(owner)
    assert (refusal.status_code, owner.user.prompt_sessions.count()) == (429, 1)
    assert "resets at 00:00 UTC" in refusal.json()["detail"]
    assert refusal.json()["resets_at"].startswith(f"{timezone.now() + timedelta(days=1):%Y-%m-%d}T00:00:00")
    assert 0 < int(refusal["Retry-After"]) <= 24 * 60 * 60
    assert "1 of 1" in owner.get("/account/").text
    stranger.upload()
    Counter.objects.update(resets_at=timezone.now())
    owner.upload()


def test_free_accounts_share_a_budget_that_premium_for_all_does_not_lift(owner, stranger, settings, model_server):
    settings.QUOTA_ALL_FREE, settings.PREMIUM_FOR_ALL = 1, True
    assert owner.get("/api/v1/account").json()["plan"] == "premium"
    owner.upload()
    owner.delete("/api/v1/account")
    assert send(stranger).status_code == 429
    grant_premium(user=stranger.user)
    stranger.upload()


@pytest.mark.slow
@pytest.mark.parametrize("database", [nullcontext, postgresql], ids=["sqlite", "postgresql"])
def test_requests_that_race_spend_exactly_the_quota(tmp_path, database):
    with database() as url, Site(tmp_path, DATABASE_URL=url or "", RUBRIC_QUOTA_BUILTIN="5", **SAME_CLOCK) as site:
        token = site.manage("create_token", "racer@example.com")

        def status(number):
            try:
                return site.api(token, "/sessions", session_json(f"Name {number} rivers in Peru.")) and 202
            except HTTPError as error:
                return error.code

        with ThreadPoolExecutor(8) as pool:
            assert sorted(pool.map(status, range(16))) == [202] * 5 + [429] * 11
        assert site.api(token, "/account")["quotas"][0]["used"] == 5
        assert len(site.api(token, "/account/export")["sessions"]) == 5
        assert ("works once" in site.output) == (url is None)
