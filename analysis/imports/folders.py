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


_TOOLS = (
    _Tool("Claude Code", "CLAUDE_CONFIG_DIR", ".claude", ("projects",)),
    _Tool("Codex", "CODEX_HOME", ".codex", ("sessions", "archived_sessions")),
    _Tool("Gemini CLI", "GEMINI_CLI_HOME", "", (".gemini/tmp/*/chats",)),
    _Tool("Cursor", "CURSOR_DATA_DIR", ".cursor", ("projects/*/agent-transcripts",)),
)


def usual_places() -> Iterator[Place]:
    """One for each tool, whether or not it has logs."""
    for tool in _TOOLS:
        home = Path(os.environ.get(tool.variable) or Path.home() / tool.home).expanduser()
        folders = [path for pattern in tool.logs for path in sorted(home.glob(pattern)) if path.is_dir()]
        yield Place(tool.name, home / tool.logs[0].partition("/*")[0], folders)
