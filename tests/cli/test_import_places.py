"""Where `rubric import` looks when it is given no path, and what it says of those places."""

import os
import subprocess

import pytest

from analysis.imports.folders import usual_places
from tests.readers.hosts import write_folder
from tests.support.needs import PROJECT_DIR
from tests.support.processes import BIN, user_environment

FIXTURES = PROJECT_DIR / "tests" / "fixtures" / "transcripts"
UUID = "11111111-2222-3333-4444-555555555555"
CLINE_VARIABLES = {"CLINE_SESSION_DATA_DIR": "", "CLINE_DATA_DIR": "sessions", "CLINE_DIR": "data/sessions"}


@pytest.fixture
def home(tmp_path, monkeypatch):
    for name in list(os.environ):
        if name.startswith(("CLAUDE_", "CODEX_", "GEMINI_", "CURSOR_", "CLINE_", "COPILOT_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    return tmp_path / "home"


def run_import(home, *arguments):
    """Gives standard output, with its white space evened out, and standard error."""
    env = user_environment(home.parent / "data")
    done = subprocess.run([BIN / "rubric", "import", *arguments], capture_output=True, text=True, env=env, timeout=120)
    assert done.returncode == 0, done.stderr
    return " ".join(done.stdout.split()), done.stderr


@pytest.mark.parametrize("strongest", range(len(CLINE_VARIABLES)))
def test_clines_variables_outrank_each_other_as_in_cline(home, monkeypatch, strongest):
    names = list(CLINE_VARIABLES)[strongest:]
    for name in names:
        (home / name / CLINE_VARIABLES[name]).mkdir(parents=True)
        monkeypatch.setenv(name, str(home / name))
    [place] = [place for place in usual_places() if place.name == "Cline"]
    assert place.sources == [home / names[0] / CLINE_VARIABLES[names[0]]]


def test_it_finds_cline_and_copilot_cli_and_says_which_logs_expire(home):
    files = {
        ".cline/data/sessions/s1/s1.messages.json": (FIXTURES / "cline-session.json").read_bytes(),
        ".cline/data/sessions/s1/s1.json": {"session_id": "s1"},
        f".copilot/session-state/{UUID}/events.jsonl": (FIXTURES / "copilot-cli.jsonl").read_bytes(),
        f".copilot/session-state/{UUID}/workspace.yaml": "id: 1",
        f".copilot/session-state/{UUID}/checkpoints/index.md": "# Checkpoints",
        ".claude/projects/shop/a.jsonl": (FIXTURES / "claude-code.jsonl").read_bytes(),
    }
    printed, warned = run_import(write_folder(home, files), "--dry-run")
    for words in ("Cline 1 conversation", "Copilot CLI 1 conversation", "Claude Code deletes logs after 30 days"):
        assert words in printed
    assert "Gemini CLI deletes" not in printed
    assert "Skipped" not in warned


def test_its_help_lists_the_tools_and_the_settings_that_keep_logs(home):
    printed, _ = run_import(home, "--help")
    for words in ("Cline and Copilot CLI", "cleanupPeriodDays", "general.sessionRetention.maxAge"):
        assert words in printed
