"""No browser inflates Zstandard by default. Firefox does behind a preference."""

import pytest

from tests.readers.hosts import write_folder
from tests.readers.records import zipped
from tests.readers.test_zst import FIRST, SECOND, packed
from tests.support.firefox import firefox_page
from tests.support.reader_worker import of_type, ticked_sessions, worker_in


@pytest.fixture(scope="module")
def ask_unable(page_in_each_browser, tmp_path_factory):
    with worker_in(page_in_each_browser, tmp_path_factory) as ask:
        can_inflate = "() => { try { return Boolean(new DecompressionStream('zstd')) } catch { return false } }"
        if page_in_each_browser.evaluate(can_inflate):
            pytest.skip("this browser has learnt to inflate Zstandard")
        yield ask


@pytest.fixture(scope="module")
def ask_able(tmp_path_factory):
    with (
        firefox_page(tmp_path_factory.mktemp("firefox"), {"dom.compression_streams.zstd.enabled": True}) as page,
        worker_in(page, tmp_path_factory) as ask,
    ):
        yield ask


def texts(messages):
    return [turn["text"] for session in ticked_sessions(messages) for turn in session["turns"]]


def said(messages, message_type):
    return " ".join(message["message"] for message in of_type(messages, message_type))


def test_a_browser_that_cannot_inflate_names_the_command(ask_unable, tmp_path):
    files = {"a.jsonl.zst": packed(FIRST), "b.jsonl.zst": packed(FIRST)}
    advice = 'that this browser can\'t unpack. Use "rubric import"'
    assert said(ask_unable({"a.jsonl.zst": packed(FIRST)}), "error").startswith(f"Skipped 1 .zst file {advice}")
    assert said(ask_unable({"logs.zip": zipped(files)}), "error").startswith(f"Skipped 2 .zst files {advice}")
    messages = ask_unable(folder=write_folder(tmp_path, {**files, "c.jsonl": SECOND}))
    assert texts(messages) == ["Twö"]
    assert said(messages, "notice").startswith(f"Skipped 2 .zst files {advice}")


def test_a_browser_that_can_inflate_reads_it(ask_able, tmp_path):
    files = {"a.jsonl.zst": packed(FIRST + SECOND)}
    for messages in (
        ask_able(files),
        ask_able({"a.zip": zipped(files)}),
        ask_able(folder=write_folder(tmp_path, files)),
    ):
        assert (texts(messages), said(messages, "notice")) == (["One", "Twö"], "")


@pytest.mark.parametrize(
    "content",
    [packed(FIRST) + packed(SECOND), packed(FIRST + SECOND)[:-2], packed(FIRST + SECOND)[:-4] + b"0000"],
    ids=["two frames", "cut", "checksum"],
)
def test_it_never_passes_off_a_part_as_the_whole(ask_able, content):
    messages = ask_able({"a.jsonl.zst": content})
    assert (texts(messages), "rubric import" in said(messages, "error")) == ([], True)


def test_it_refuses_a_bomb(ask_able):
    assert "expands past the limit" in said(ask_able({"a.jsonl.zst": packed(b"\n" * 2**27)}), "error")
