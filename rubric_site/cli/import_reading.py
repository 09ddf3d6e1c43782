"""The first half of `rubric import`: finding files, reading them and listing what they held."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import (
    BarColumn,
    MofNCompleteColumn,
    Progress,
    ProgressColumn,
    TaskProgressColumn,
    TextColumn,
    TimeElapsedColumn,
)

from analysis.imports.folders import Place, usual_places
from analysis.readers import ReadError, read_file, read_folder
from rubric_site.cli.exits import UsageError, one_line, warn

_FILE, _FOLDER = "File", "Folder"


@dataclass
class Found:
    sessions: list[dict[str, Any]] = field(default_factory=list)
    refused: int = 0
    # A path that the person named gave nothing. A tool with no logs is no mistake.
    has_bad_input: bool = False


def progress_bar(figure: ProgressColumn | None = None) -> Progress:
    """On standard error, and only if that is a terminal."""
    console = Console(stderr=True)
    columns = TextColumn("{task.description}"), BarColumn(), figure or MofNCompleteColumn(), TimeElapsedColumn()
    return Progress(*columns, console=console, transient=True, disable=not console.is_terminal)


def find_places(names: Sequence[str]) -> list[Place]:
    if not names:
        places = list(usual_places())
        if not any(place.sources for place in places):
            looked = ", ".join(str(place.path) for place in places)
            raise UsageError(f"Found no logs in {looked}. Name a file or a folder.")
        return places
    paths = [Path(name) for name in names]
    for path in paths:
        if str(path) != "-" and not path.exists():
            raise UsageError(f"{path}: there is no such file or folder.")
    return [Place(_FOLDER if path.is_dir() else _FILE, path, [path]) for path in paths]


def read_places(places: Sequence[Place]) -> Found:
    found = Found()
    listing = []
    remarks: dict[str, list[Path]] = defaultdict(list)
    with progress_bar(TaskProgressColumn()) as bar:
        for place in places:
            before = len(found.sessions)
            task = bar.add_task(f"Reading {place.name}", total=len(place.sources), visible=bool(place.sources))
            for done, path in enumerate(place.sources, start=1):
                for remark in _read(path, found, partial(bar.advance, task)):
                    remarks[remark].append(path)
                bar.update(task, completed=done)
            count = len(found.sessions) - before
            noun = "conversation" if count == 1 else "conversations"
            listing.append(f"{place.name:<12}{count:>6,} {noun:<14} {one_line(str(place.path))}")
            found.has_bad_input |= not count and place.name in (_FILE, _FOLDER)
    for remark, paths in remarks.items():
        warn(f"{paths[0]}{f' and {len(paths) - 1:,} more' if paths[1:] else ''}: {remark}")
    if found.sessions:
        print(*listing, sep="\n")
    return found


def _read(path: Path, found: Found, on_share: Callable[[float], None]) -> list[str]:
    """Gives what there is to say about it."""
    try:
        reading = read_folder(path, on_share) if path.is_dir() else read_file(path, on_share)
    except ReadError as error:
        found.refused += len(error.refused)
        return [str(error)]
    found.sessions += reading.sessions
    found.refused += len(reading.entries) - len(reading.sessions)
    return reading.notices
