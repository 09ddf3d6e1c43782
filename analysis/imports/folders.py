"""Where tools keep their logs, and which files of a folder are read. static/upload/folders.js chooses alike."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

# A subagent's prompts and a tool's output were written by a machine.
_PASSED_OVER = re.compile(r"subagents|tool-results|node_modules|\.git|\.venv|__MACOSX")
_CLUTTER = re.compile(r"(^|/)(\._[^/]*|agent-[^/]*\.jsonl)$", re.IGNORECASE)
_EXPORT = re.compile(r"(^|/)conversations(-\d+)?\.json$", re.IGNORECASE)
_LOG = re.compile(
    r"(\.(jsonl?|zip)|(^|/)agent-transcripts/.*\.txt|(^|/)\.specstory/history/.*\.md|(^|/)\.aider\.chat\.history\.md)$",
    re.IGNORECASE,
)
_TEXT = re.compile(r"\.(md|txt)$", re.IGNORECASE)


@dataclass(frozen=True)
class Place:
    """Files to read, and where they came from."""

    name: str
    path: Path
    files: list[Path]
    unread: int = 0  # of a folder's files that might have been chats


@dataclass(frozen=True)
class _Tool:
    name: str
    variable: str
    home: str  # the folder that the variable stands in for, under the person's home
    logs: tuple[str, ...]


_TOOLS = (
    _Tool("Claude Code", "CLAUDE_CONFIG_DIR", ".claude", ("projects/*/*.jsonl",)),
    _Tool("Codex", "CODEX_HOME", ".codex", ("sessions/**/rollout-*.jsonl", "archived_sessions/**/rollout-*.jsonl")),
    _Tool(
        "Gemini CLI",
        "GEMINI_CLI_HOME",
        "",
        (".gemini/tmp/*/chats/session-*.json", ".gemini/tmp/*/chats/session-*.jsonl"),
    ),
    _Tool(
        "Cursor",
        "CURSOR_DATA_DIR",
        ".cursor",
        ("projects/*/agent-transcripts/**/*.jsonl", "projects/*/agent-transcripts/**/*.txt"),
    ),
)


def usual_places() -> Iterator[Place]:
    """One for each tool, whether or not it has logs."""
    for tool in _TOOLS:
        home = Path(os.environ.get(tool.variable) or Path.home() / tool.home).expanduser()
        found = (path for pattern in tool.logs for path in home.glob(pattern))
        files = sorted(path for path in found if path.is_file() and not _is_clutter(path.relative_to(home)))
        yield Place(tool.name, home / tool.logs[0].split("/")[0], files)


def in_folder(folder: Path) -> Place:
    """Any text would be read as a prompt, so documents are passed over wherever there is an export or a log.

    Beside an export lie the files that the person once attached, so nothing else there is read.
    """
    paths = {Path(folder.resolve().name, path.relative_to(folder)).as_posix(): path for path in _walk(folder)}
    exports = tuple({name[: name.rfind("/") + 1] for name in paths if _EXPORT.search(name)})
    logs = [name for name in paths if _EXPORT.search(name) or (_LOG.search(name) and not name.startswith(exports))]
    chosen = logs or [name for name in paths if _TEXT.search(name)]
    unread = sum(bool(_LOG.search(name) or _TEXT.search(name)) for name in paths) - len(chosen)
    return Place("Folder", folder, [paths[name] for name in sorted(chosen)], unread)


def _walk(folder: Path) -> Iterator[Path]:
    for root, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not _PASSED_OVER.fullmatch(name)]
        yield from (path for name in names if not _CLUTTER.search(name) and (path := Path(root, name)).is_file())


def _is_clutter(path: Path) -> bool:
    return bool(_CLUTTER.search(path.name)) or any(map(_PASSED_OVER.fullmatch, path.parent.parts))
