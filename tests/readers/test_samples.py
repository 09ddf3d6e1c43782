"""Whole files: our own fixtures, and real transcripts where they are at hand."""

import json

import pytest

from analysis.readers import ReadError
from tests.readers.hosts import PASTE
from tests.support.needs import PROJECT_DIR, shared_data

FIXTURES = PROJECT_DIR / "tests" / "fixtures" / "transcripts"
FORMATS_READ = {"chatgpt", "claude-ai", "claude-code", "codex", "messages", "pasted-text"}


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("*.*")), ids=lambda path: path.name)
def test_fixture_gives_its_expected_sessions(read, path):
    expected = json.loads((FIXTURES / "expected" / f"{path.stem}.json").read_bytes())
    reading = read(path.read_bytes(), path.name)
    assert (reading.sessions, reading.notices) == (expected["sessions"], [])


def real_samples(*, are_read):
    folder = shared_data("transcripts")
    for sample in json.loads((folder / "expected.json").read_bytes())["files"]:
        if (sample["format"] in FORMATS_READ) == are_read:
            content = (folder / sample["path"]).read_bytes()
            yield from [(sample, content, sample["path"]), (sample, content.decode(), PASTE)]


def test_real_samples_give_their_labelled_turns(read):
    for sample, content, name in real_samples(are_read=True):
        sessions = read(content, name).sessions
        found = [
            {"turns": len(turns), "first": turns[0]["text"][:60], "last": turns[-1]["text"][:60]}
            for turns in (session["turns"] for session in sessions)
        ]
        assert (len(found), found[:3]) == (sample["conversation_count"], sample["conversations"]), sample["path"]
        assert not any(sample["canary"] in turn["text"] for session in sessions for turn in session["turns"])


def test_real_samples_of_other_formats_are_named_and_give_nothing(read):
    for _, content, name in real_samples(are_read=False):
        with pytest.raises(ReadError, match="doesn't read yet"):
            read(content, name)
