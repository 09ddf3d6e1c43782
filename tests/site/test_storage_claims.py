"""What pages say of redaction and storage is true under each setting, and of what was stored under another."""

import pytest

from analysis.sessions.models import PromptSession
from tests.site.test_privacy import words_of
from tests.support.site import TURNS

EMAIL = "maria.keller@fernwood-labs.com"
WITH_SECRET = (f"{TURNS[0]} Send it to {EMAIL}.", *TURNS[1:])
CLAIMS = ("As you wrote it", "As it is stored", "Only the labels", "itself holds labels", "Nothing was redacted.")


def claims(browser, session):
    page = words_of(browser.get(session.get_absolute_url()))
    return [claim for claim in CLAIMS if claim in page]


def long_session(secret_in=None):
    filler = "Keep the order sheet's columns as they are, and explain each change in a sentence. " * 5
    return [f"Step {number}. {filler}{EMAIL if number == secret_in else ''}" for number in range(1, 201)]


def test_a_secret_in_a_turn_that_the_model_skipped_is_not_denied(owner, model_server, monkeypatch):
    monkeypatch.setenv("RUBRIC_CONTEXT_TOKENS", "16000")
    skipped = owner.score(*long_session()).current_report.report.omitted_turns[0]
    session = owner.score(*long_session(secret_in=skipped))
    report = session.current_report.report
    assert (skipped in report.omitted_turns, report.hidden_spans) == (True, ())
    page = words_of(owner.get(session.get_absolute_url()))
    assert "Nothing was redacted in the turns that the judge read." in page
    assert "not shown to the judge has no marks" in page
    assert claims(owner, session) == ["As you wrote it"]


@pytest.mark.parametrize("redacts_now", [False, True])
@pytest.mark.parametrize(
    ("redacted_then", "turns", "is_recorded", "said"),
    [
        (False, TURNS, True, ["As you wrote it", "Nothing was redacted."]),
        (False, WITH_SECRET, True, ["As you wrote it"]),
        (True, WITH_SECRET, True, ["As it is stored", "Only the labels"]),
        (False, TURNS, False, ["As you wrote it", "Nothing was redacted."]),
        (False, WITH_SECRET, False, ["As you wrote it"]),
        (True, WITH_SECRET, False, ["As it is stored", "itself holds labels"]),
    ],
)
def test_a_report_tells_how_its_own_turns_were_stored(
    owner, settings, redacted_then, turns, is_recorded, said, redacts_now
):
    settings.STORE_REDACTED_ONLY = redacted_then
    session = owner.score(*turns)
    if not is_recorded:
        PromptSession.objects.update(is_stored_redacted=None)
    settings.STORE_REDACTED_ONLY = redacts_now
    assert claims(owner, session) == said


def test_redacted_turns_that_were_clipped_for_a_model_are_not_called_as_written(owner, settings, model_server):
    settings.STORE_REDACTED_ONLY = True
    session = owner.score(f"Write to {EMAIL}. " + "Keep every column of the sheet. " * 30_000)
    assert session.current_report.report.clipped_turns == (1,)
    assert claims(owner, session) == ["As it is stored", "Only the labels"]


@pytest.mark.parametrize("path", ["/methodology/", "/documents/", "/sessions/"])
def test_how_long_follows_retention_and_guests(owner, settings, model_server, path):
    for_ever, limited, guests = (
        "kept until you delete it",
        "after 7 days, unless you",
        "deleted 3 days after their last",
    )

    def said():
        page = words_of(owner.get(path))
        return [words for words in (for_ever, limited, guests) if words in page]

    settings.GUEST_DAYS = 3
    assert said() == [for_ever, guests]
    settings.RETENTION_DAYS, settings.ALLOW_GUESTS = 7, False
    assert said() == [limited]


def test_no_page_of_a_redacting_site_says_that_text_is_kept_as_written(owner, settings):
    def pages_that_say_so():
        page = owner.score(*WITH_SECRET).get_absolute_url()
        paths = {"report": page, "dispute": f"{page}dispute/context/"}
        paths |= {name: f"/{name}/" for name in ("methodology", "privacy", "account")}
        claims = ("turns as you wrote them", "As you wrote it", "is not redacted", "with nothing redacted")
        return [name for name, path in paths.items() if any(claim in words_of(owner.get(path)) for claim in claims)]

    assert pages_that_say_so() == ["report", "dispute", "methodology", "privacy"]
    settings.STORE_REDACTED_ONLY = True
    assert pages_that_say_so() == []


def test_a_guest_is_not_told_that_signing_in_outlasts_retention(visitor, settings):
    visitor.get("/")
    visitor.score()
    settings.RETENTION_DAYS = 7
    for path in ("/sessions/", "/account/"):
        assert "Signed in or not, each upload is deleted once it is 7 days old." in words_of(visitor.get(path))
