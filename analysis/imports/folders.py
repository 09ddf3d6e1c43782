"""Where coding agents keep their logs."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Place:
    """Files or folders to read, listed together under one name and path."""

    name: str
    path: Path
    sources: list[Path]


@dataclass(frozen=True)
class _Tool:
    name: str
    variable: str
    home: str  # the folder that the variable stands in for, under the person's home
    logs: tuple[str, ...]
    # Variables that outrank the first, strongest first, each with the path from its folder to the logs.
    overrides: tuple[tuple[str, str], ...] = ()


_TOOLS = (
    _Tool("Claude Code", "CLAUDE_CONFIG_DIR", ".claude", ("projects",)),
    _Tool("Codex", "CODEX_HOME", ".codex", ("sessions", "archived_sessions")),
    _Tool("Gemini CLI", "GEMINI_CLI_HOME", "", (".gemini/tmp/*/chats",)),
    _Tool("Cursor", "CURSOR_DATA_DIR", ".cursor", ("projects/*/agent-transcripts",)),
    _Tool(
        "Cline",
        "CLINE_DIR",
        ".cline",
        ("data/sessions",),
        overrides=(("CLINE_SESSION_DATA_DIR", ""), ("CLINE_DATA_DIR", "sessions")),
    ),
    _Tool("Copilot CLI", "COPILOT_HOME", ".copilot", ("session-state",)),
)


def usual_places() -> Iterator[Place]:
    """One for each tool, whether or not it has logs."""
    return map(_place, _TOOLS)


def _place(tool: _Tool) -> Place:
    for variable, below in tool.overrides:
        if value := os.environ.get(variable):
            folder = Path(value).expanduser() / below
            return Place(tool.name, folder, [folder] if folder.is_dir() else [])
    home = Path(os.environ.get(tool.variable) or Path.home() / tool.home).expanduser()
    folders = [path for pattern in tool.logs for path in sorted(home.glob(pattern)) if path.is_dir()]
    return Place(tool.name, home / tool.logs[0].partition("/*")[0], folders)
