"""Pages give days as their reader counts them, and the API as UTC does."""

import re
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from django.utils import timezone

from tests.support.history import make_report, store
from tests.support.imports import chat, send
from tests.support.sessions import make_session

TOKYO, LOS_ANGELES = "Asia/Tokyo", "America/Los_Angeles"


def begun(browser, moment, score=50):
    upload = make_session(f"Name a river at {moment}.", started_at=moment)
    return store(browser.user, upload, make_report(upload, score=score))


def words(browser, path, zone):
    browser.cookies["time_zone"] = zone
    response = browser.get(path)
    assert response.status_code == 200
    return " ".join(response.text.split())


@pytest.mark.parametrize(
    ("zone", "moment", "day"),
    [(TOKYO, "2026-05-03T20:00Z", "4 May 2026"), (LOS_ANGELES, "2026-05-03T02:00Z", "2 May 2026")],
)
def test_the_report_and_the_history_give_the_readers_day(owner, zone, moment, day):
    session = begun(owner, moment)
    for path in (session.get_absolute_url(), "/history/", "/history/search/"):
        assert day in words(owner, path, zone)
        assert "3 May 2026" not in words(owner, path, zone)
    assert timezone.get_current_timezone_name() == "UTC"


@pytest.mark.parametrize("zone", ["", "Mars/Olympus", "Asia", "../zone.tab", "zone.tab", "a" * 3000, "Tôkyô", "\0"])
def test_a_zone_that_is_unknown_gives_utc(owner, zone):
    assert "3 May 2026" in words(owner, begun(owner, "2026-05-03T20:00Z").get_absolute_url(), zone)


def test_the_api_takes_no_notice_of_the_zone(owner):
    session = begun(owner, "2026-05-03T20:00Z")
    for path in ("history?until=2026-05-03", "history/sessions", "history/export.csv", f"sessions/{session.pk}"):
        assert words(owner, f"/api/v1/{path}", TOKYO) == words(owner, f"/api/v1/{path}", "")


def test_points_are_the_readers_days(owner):
    for moment, score in [("2026-05-03T20:00Z", 80), ("2026-05-03T10:00Z", 20), ("2026-05-04T10:00Z", 60), (None, 5)]:
        begun(owner, moment, score)

    def points(zone):
        owner.cookies["time_zone"] = zone
        return [(point.label, point.mean) for point in owner.get("/history/").context["figures"].score.points]

    assert points("UTC") == [("3 May 2026", 50), ("4 May 2026", 60)]
    assert points(TOKYO) == [("3 May 2026", 20), ("4 May 2026", 70)]


@pytest.mark.parametrize(
    ("zone", "day", "start", "hours"),
    [
        (TOKYO, "2026-05-04", datetime(2026, 5, 3, 15, tzinfo=UTC), 24),
        ("America/Santiago", "2026-04-04", datetime(2026, 4, 4, 3, tzinfo=UTC), 25),  # its last hour comes twice
        ("America/Santiago", "2026-09-06", datetime(2026, 9, 6, 4, tzinfo=UTC), 23),  # it has no midnight
    ],
)
def test_a_range_of_days_runs_from_the_readers_midnight_to_the_next(owner, zone, day, start, hours):
    end, second = start + timedelta(hours=hours), timedelta(seconds=1)
    sessions = [begun(owner, moment) for moment in (start - second, start, end - second, end)]
    for path in ("/history/", "/history/search/", "/history/export.csv"):
        text = words(owner, f"{path}?since={day}&until={day}", zone)
        assert [str(session.pk) in text for session in sessions] == [False, True, True, False]


@pytest.mark.parametrize("zone", [TOKYO, LOS_ANGELES])
def test_the_ends_of_the_calendar_open(owner, zone):
    for moment in ("0001-01-01T00:00Z", "9999-12-31T23:59Z"):
        words(owner, begun(owner, moment).get_absolute_url(), zone)
    for path in ("/history/", "/history/search/"):
        assert "Name a river" in words(owner, f"{path}?since=0001-01-01&until=9999-12-31", zone)


def test_a_quota_still_resets_at_midnight_utc(owner, settings):
    settings.QUOTA_BUILTIN = settings.QUOTA_BUILTIN_PREMIUM = 0
    page = owner.get(send(owner, chat("Lima"))).json()["url"]
    tomorrow = timezone.now() + timedelta(days=1)
    for path in (page, owner.user.prompt_sessions.get().get_absolute_url()):
        assert f"00:00 UTC on {tomorrow.day} {tomorrow:%B}" in words(owner, path, LOS_ANGELES)


def test_no_template_calls_the_readers_time_utc():
    local_time_then_utc = re.compile(r"(?<!\|utc)\|(?:date|time)\b[^}]*\}\}\s*UTC")
    templates = (Path(__file__).parents[2] / "templates").rglob("*.html")
    assert [path.name for path in templates if local_time_then_utc.search(path.read_text())] == []
