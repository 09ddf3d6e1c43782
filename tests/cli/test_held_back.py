"""What `parse`, `score` and `import` do with text that a reader didn't take for typed, and with copies."""

import argparse
import json
import sqlite3
import subprocess
from contextlib import closing
from importlib import import_module

import pytest

from analysis.engine.session import Session
from analysis.imports.identity import key_of, marks_of
from analysis.imports.schemas import Ledger, LedgerEntry
from analysis.readers import read_file
from analysis.readers._feed import outcome_of
from analysis.readers.scripts import Upload
from rubric_site.cli._import_plan import plan_import
from tests.readers.records import PRIVATE, claude_code, lines, own_session
from tests.readers.test_zst import packed
from tests.support.processes import BIN, user_environment

COMMANDS = pytest.mark.parametrize(
    "command",
    [["parse"], ["score"], pytest.param(["import", "--dry-run"], marks=pytest.mark.slow)],
    ids=lambda words: words[0],
)
HELD = f"<new_notice>{PRIVATE} held\nback \x1b[2J</new_notice>"
LEFT_OUT = f"<system-reminder>{PRIVATE} left out</system-reminder>"
UNLABELLED = (
    f"What is the longest river in Peru?\n\nGreat question! The longest is the Ucayali. {PRIVATE} Let me know if you "
    "would like more detail.\n\nAnd in Chile?\n\nCertainly! In Chile it is the Loa. Would you like a table?"
)


def log(*texts, session="s1"):
    return lines(*(claude_code("user", text, sessionId=session) for text in texts))


@pytest.fixture
def rubric(tmp_path):
    (tmp_path / "log.jsonl").write_text(log("One", HELD, LEFT_OUT, "Two"))
    (tmp_path / "chat.txt").write_text(UNLABELLED)

    def run(*arguments, stdin=b""):
        env = user_environment(tmp_path / "data")
        done = subprocess.run([BIN / "rubric", *arguments], input=stdin, capture_output=True, cwd=tmp_path, env=env)
        return done.returncode, done.stdout.decode(), done.stderr.decode()

    return run


def turns(printed):
    return [[turn["text"] for turn in session["turns"]] for session in json.loads(printed)["sessions"]]


@COMMANDS
def test_a_chat_with_no_labels_is_refused_unless_it_is_called_one_prompt(rubric, command):
    status, printed, complaints = rubric(*command, "chat.txt")
    assert (status, printed, complaints.count("\n"), complaints.count("--")) == (2, "", 1, 1)
    assert ("no labels" in complaints, "--one-prompt" in complaints, PRIVATE in complaints) == (True, True, False)
    assert rubric(*command, "-", "--one-prompt", stdin=UNLABELLED.encode())[::2] == (0, "")


def test_keep_does_not_bring_back_a_whole_chat(rubric):
    assert rubric("parse", "chat.txt", "--keep", "Peru")[:2] == (2, "")
    assert turns(rubric("parse", "chat.txt", "--one-prompt")[1]) == [[UNLABELLED]]


def test_a_share_link_is_refused_with_no_flag_named(rubric):
    status, _, complaints = rubric("parse", "-", stdin=b"Check out this chat: Rivers https://chatgpt.com/share/abc-1")
    assert (status, complaints.count("\n"), "share link" in complaints, "--" in complaints) == (2, 1, True, False)


@COMMANDS
def test_unsent_text_is_counted_and_shown_only_on_request(rubric, command):
    status, printed, complaints = rubric(*command, "log.jsonl")
    assert (status, PRIVATE in printed + complaints, complaints.count("--show-held-back")) == (0, False, 1)
    assert ("Held back 1 turn." in complaints, "Left out 1 passage." in complaints) == (True, True)
    _, printed_too, listing = rubric(*command, "log.jsonl", "--show-held-back")
    assert (printed_too, "\x1b" in listing) == (printed, False)
    assert f"Held back: It is wrapped in a tag of the kind that tools add.\n  | <new_notice>{PRIVATE} held\n" in listing
    assert f"  | {LEFT_OUT}\n" in listing


def test_a_reading_counts_what_was_left_out_apart_from_its_notices(rubric, tmp_path):
    reading = read_file(tmp_path / "log.jsonl")
    assert [[line[:11] for line in said] for said in (reading.notices, reading.left_out)] == [
        ["Held back 1"],
        ["Left out 1 "],
    ]
    assert PRIVATE not in repr(reading)


def test_keep_brings_text_back_in_its_place_and_says_when_it_cannot(rubric):
    _, printed, complaints = rubric("parse", "log.jsonl", "--keep", "held back", "--keep", "left out", "--keep", "Two")
    assert turns(printed) == [["One", HELD, LEFT_OUT, "Two"]]
    assert [line for line in complaints.splitlines() if "--" in line] == [
        'rubric: --keep "Two" matched no text that can be brought back.'
    ]
    assert rubric("parse", "log.jsonl", "--keep", " ")[:2] == (2, "")


@pytest.mark.parametrize("text", [HELD, LEFT_OUT], ids=["held back", "left out"])
def test_a_log_with_nothing_typed_says_on_one_line_how_to_bring_text_back(rubric, text):
    status, _, complaints = rubric("parse", "-", stdin=log(text).encode())
    assert (status, complaints.count("\n"), "--keep" in complaints, PRIVATE in complaints) == (2, 1, True, False)
    _, printed, complaints = rubric("parse", "-", "--keep", PRIVATE, stdin=log(text).encode())
    assert (turns(printed), "no human turns" in complaints) == ([[text]], False)


@pytest.mark.slow
def test_import_sums_what_was_left_out(rubric, tmp_path):
    (tmp_path / "more.jsonl").write_text(log("Three", LEFT_OUT, LEFT_OUT, session="s2"))
    complaints = rubric("import", "--dry-run", "log.jsonl", "more.jsonl")[2]
    assert (complaints.count("Left out"), "rubric: Left out 3 passages." in complaints) == (1, True)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "is_checked"),
    [(["log.jsonl"], True), (["log.jsonl", "--keep", "held"], False), (["chat.txt", "--one-prompt"], False)],
)
def test_import_speaks_of_three_facts_only_for_text_that_was_checked(rubric, arguments, is_checked):
    printed = rubric("import", "--dry-run", *arguments)[1]
    assert ("three facts" in printed, "couldn't check" not in printed) == (is_checked, is_checked)


@pytest.mark.slow
def test_a_conversation_is_known_again_with_or_without_keep(rubric, tmp_path):
    def imported(*flags):
        return rubric("import", "log.jsonl", "--yes", *flags)[1]

    assert "1 scored" in imported("--keep", "held")
    assert "1 already in your history" in imported()
    assert "Add --bring-back" in imported("--keep", "left out")
    assert "1 scored" in imported("--keep", "left out", "--bring-back")
    (tmp_path / "log.jsonl").write_text(log("One", HELD, LEFT_OUT, "Two", "Three"))
    assert "1 scored" in imported()
    with closing(sqlite3.connect(tmp_path / "data" / "rubric.sqlite3")) as database:
        assert sorted(database.execute("SELECT is_replaced FROM prompt_sessions_promptsession")) == [(0,), (1,), (1,)]


def test_keep_does_not_shift_a_turn_that_was_unticked(tmp_path):
    (path := tmp_path / "log.jsonl").write_text(log(HELD, "One", f"Unticked\n{LEFT_OUT}", "Three"))
    plain = Session.model_validate(read_file(path).sessions[0])
    first, _, third = marks_of(plain)
    entry = LedgerEntry(key=key_of(plain), marks=[first, None], added_turns=0, is_unticked=False, session_id=None)
    found = outcome_of(Upload(keep=[PRIVATE]), str(path), None).conversations
    (parcel,) = plan_import(found, Ledger.model_construct(conversations=[entry]), since=None, bring_back=False).parcels
    assert [turn["text"] for turn in parcel.body["session"]["turns"]] == [HELD, "One", "Three"]
    assert parcel.body["marks"] == [first, None, third]


@pytest.mark.slow
@pytest.mark.parametrize("names", [["early.jsonl", "-"], ["-", "early.jsonl"]], ids=["fuller last", "fuller first"])
def test_a_session_in_two_arguments_is_taken_once(rubric, tmp_path, names):
    (tmp_path / "early.jsonl").write_text(log("One"))
    later = packed(log("One", "Two").encode())
    status, printed, complaints = rubric("parse", *names, stdin=later)
    assert (status, turns(printed), "early.jsonl: Skipped 1 duplicate" in complaints) == (0, [["One", "Two"]], True)
    status, printed, _ = rubric("score", "--json", *names, stdin=later)
    assert (status, len(json.loads(printed)["reports"])) == (0, 1)
    status, printed, _ = rubric("import", "--dry-run", *names, stdin=later)
    assert (status, "Found 1: 1 to add" in printed) == (0, True)


def test_each_of_our_own_sessions_gets_its_report(rubric, tmp_path):
    (tmp_path / "own.jsonl").write_text(lines(*[own_session("Rivers", source_id="a")] * 2))
    assert len(json.loads(rubric("score", "own.jsonl", "own.jsonl", "--json")[1])["reports"]) == 4


def test_a_program_can_run_a_command_without_the_newer_arguments(rubric, tmp_path, capsys):
    assert import_module("rubric_site.cli.parse").run(argparse.Namespace(files=[str(tmp_path / "log.jsonl")])) == 0
    assert turns(capsys.readouterr().out) == [["One", "Two"]]


@pytest.mark.slow
def test_import_scores_both_of_two_files_that_differ_under_one_id_and_only_once(rubric, tmp_path):
    (tmp_path / "a.jsonl").write_text(log("One", "Two", "Three"))
    (tmp_path / "b.jsonl").write_text(log("One", "Four"))
    assert "2 scored, 0 skipped" in rubric("import", "a.jsonl", "b.jsonl", "--yes")[1]
    assert "0 to add, 2 to skip" in rubric("import", "a.jsonl", "b.jsonl", "--yes")[1]
