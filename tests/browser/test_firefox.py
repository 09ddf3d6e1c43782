"""The upload page itself, in Firefox."""

import pytest

from tests.readers.records import PRIVATE, claude_code, lines, zipped
from tests.support.firefox import firefox_page

ASK = "Name three rivers in Peru, longest first."


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    with firefox_page(tmp_path_factory.mktemp("firefox")) as page:
        yield page


def report_after_sending(firefox):
    firefox.click("#send")
    firefox.visible_text("#score")
    return firefox.evaluate("() => document.body.textContent")


def test_a_paste_becomes_a_report(firefox, site):
    firefox.goto(site.url)
    chat = f"You said:\n{ASK}\nChatGPT said:\n{PRIVATE}\nYou said:\nAdd their lengths.\nChatGPT said:\n{PRIVATE}"
    firefox.evaluate("(text) => { document.querySelector('#pasted').value = text }", chat)
    firefox.click("#paste-form button:not([type=button])")
    assert firefox.visible_text("#send") == "Score 2 turns"
    report = report_after_sending(firefox)
    assert (ASK in report, PRIVATE in report) == (True, False)


def test_a_zip_that_holds_a_session_twice_becomes_one_report(firefox, site, tmp_path):
    early = lines(claude_code("user", "Rename total() in cart.py."), claude_code("assistant", PRIVATE))
    files = {"a.jsonl": early, "b.jsonl": early + lines(claude_code("user", "Now run the tests."))}
    (tmp_path / "logs.zip").write_bytes(zipped(files))
    firefox.goto(site.url)
    firefox.set_input_files("#files", [tmp_path / "logs.zip"])
    assert "Skipped 1 duplicate" in firefox.visible_text("#preview-notices")
    assert firefox.evaluate("() => document.querySelector('#picker').hidden")
    report = report_after_sending(firefox)
    assert ("Now run the tests." in report, PRIVATE in report) == (True, False)
