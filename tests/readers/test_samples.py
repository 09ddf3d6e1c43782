"""Whole files: our own fixtures, and real transcripts where they are at hand."""

import json

import pytest

from tests.readers.hosts import PASTE, read_in_python
from tests.support.needs import PROJECT_DIR, shared_data

FIXTURES = PROJECT_DIR / "tests" / "fixtures" / "transcripts"


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("*.*")), ids=lambda path: path.name)
def test_fixture_gives_its_expected_sessions(read, path):
    expected = json.loads((FIXTURES / "expected" / f"{path.stem}.json").read_bytes())
    reading = read(path.read_bytes(), path.name)
    assert (reading.sessions, reading.notices) == (expected["sessions"], [])


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("*.*")), ids=lambda path: path.name)
def test_a_fixture_reads_the_same_however_it_was_saved(read, path):
    text = path.read_text(encoding="utf-8")
    expected = read_in_python(text, path.name)
    assert read("\ufeff" + text.replace("\n", "\r\n"), path.name) == expected
    assert read(text.replace("\n", "\r").rstrip(), path.name) == expected
    assert read(text, PASTE) == expected
    assert read(text.replace("\n", " \n"), path.name) == expected


@pytest.mark.slow
def test_real_samples_give_their_labelled_turns(read):
    folder = shared_data("transcripts")
    for sample in json.loads((folder / "expected.json").read_bytes())["files"]:
        content = (folder / sample["path"]).read_bytes()
        for sessions in (read(content, sample["path"]).sessions, read(content.decode(), PASTE).sessions):
            found = [
                {"turns": len(turns), "first": turns[0]["text"][:60], "last": turns[-1]["text"][:60]}
                for turns in (session["turns"] for session in sessions)
            ]
            assert (len(found), found[:3]) == (sample["conversation_count"], sample["conversations"]), sample["path"]
            texts = [turn["text"] for session in sessions for turn in session["turns"]]
            assert not (sample["canary"] and any(sample["canary"] in text for text in texts)), sample["path"]
