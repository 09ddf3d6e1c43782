"""Nothing that a command prints, and no download, holds a control that a person's text put there."""

import csv
import io
import json
import os
import pty
import subprocess

import pytest
from django.urls import reverse

from tests.support.commands import printed_by
from tests.support.processes import BIN
from tests.support.sessions import session_json

CODES = [*range(1, 9), 11, 12, *range(14, 32), *range(0x7F, 0xA0), *range(0x202A, 0x202F), *range(0x2066, 0x206A)]
CONTROLS = "".join(map(chr, CODES))
READABLE = "Marañón 河流 نهر"
TEXT = f"Fix \x1b[2J\x9b\u202e {READABLE} in app.py {CONTROLS} and keep the tests green."


def controls_in(text):
    return set(text) & set(CONTROLS)


@pytest.fixture
def chat(tmp_path):
    path = tmp_path / "chat.json"
    path.write_text(json.dumps(session_json(TEXT, "no, that's wrong \x9b\x1b[1m again")))
    return path


def test_parse_escapes_them_and_loses_nothing(chat):
    printed = printed_by("parse", chat)
    assert (controls_in(printed), READABLE in printed) == (set(), True)
    assert json.loads(printed)["sessions"][0]["turns"][0]["text"] == TEXT


@pytest.mark.parametrize("command", [["score"], ["score", "--json"], ["brief"]])
def test_reports_and_briefs(chat, command):
    printed = printed_by(*command, chat)
    assert (controls_in(printed), "Marañón" in printed) == (set(), True)


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_document_and_its_name(tmp_path, flags):
    path = tmp_path / "ñ\x9b\u202e.md"
    path.write_text(f"# Notes\n\n{TEXT}\n")
    printed = printed_by("check", path, "--rubric", "context", *flags)
    assert (controls_in(printed), "ñ" in printed) == (set(), True)


@pytest.mark.slow
def test_redact_spares_a_terminal_and_leaves_a_pipe_exact():
    assert subprocess.check_output([BIN / "rubric", "redact"], input=TEXT.encode()).decode() == TEXT
    screen, terminal = pty.openpty()
    subprocess.run([BIN / "rubric", "redact"], input=TEXT.encode(), stdout=terminal, check=True)
    shown = os.read(screen, 4096).decode()
    os.close(screen)
    os.close(terminal)
    assert (controls_in(shown), READABLE in shown) == (set(), True)


def test_a_history(owner):
    label = owner.score(TEXT).label
    assert controls_in(label)
    as_csv, as_json = (owner.get(f"/history/export.{kind}").text for kind in ("csv", "json"))
    assert controls_in(as_csv + as_json) == set()
    assert READABLE in next(csv.DictReader(io.StringIO(as_csv)))["label"]
    assert json.loads(as_json)["history"][0]["label"] == label


def test_the_data_download_and_a_briefs_file(owner):
    session = owner.score(TEXT)
    everything = owner.get("/account/export/").getvalue().decode()
    brief = owner.get(reverse("own_ai:brief_file", args=[session.pk])).text
    assert (controls_in(everything + brief), READABLE in everything, READABLE in brief) == (set(), True, True)
    assert json.loads(everything)["sessions"][0]["upload"]["turns"][0]["text"] == TEXT
