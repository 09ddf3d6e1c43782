"""The first half of `rubric import`: finding files, reading them and listing what they held."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from analysis.imports.folders import Place, in_folder, usual_places
from analysis.readers import ReadError, read_file
from rubric_site.cli.exits import UsageError, one_line, warn


@dataclass
class Found:
    sessions: list[dict[str, Any]] = field(default_factory=list)
    refused: int = 0
    # A path that the person named gave nothing. An empty log among a tool's many is usual, and is only reported.
    has_bad_input: bool = False


def progress_bar() -> Progress:
    """On standard error, and only if that is a terminal."""
    console = Console(stderr=True)
    columns = TextColumn("{task.description}"), BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
    return Progress(*columns, console=console, transient=True, disable=not console.is_terminal)


def find_places(names: Sequence[str]) -> list[Place]:
    if not names:
        places = list(usual_places())
        if not any(place.files for place in places):
            looked = ", ".join(str(place.path) for place in places)
            raise UsageError(f"Found no logs in {looked}. Name a file or a folder.")
        return places
    paths = [Path(name) for name in names]
    for path in paths:
        if str(path) != "-" and not path.exists():
            raise UsageError(f"{path}: there is no such file or folder.")
    return [in_folder(path) if path.is_dir() else Place("File", path, [path]) for path in paths]


def read_places(places: Sequence[Place]) -> Found:
    found = Found()
    listing = []
    remarks: dict[str, list[Path]] = defaultdict(list)
    with progress_bar() as bar:
        task = bar.add_task("Reading files", total=sum(len(place.files) for place in places))
        for place in places:
            before = len(found.sessions)
            for path in place.files:
                for remark in _read(path, found):
                    remarks[remark].append(path)
                bar.advance(task)
            count = len(found.sessions) - before
            listing.append(_line(place, count))
            if not count and place.name in ("File", "Folder"):
                found.has_bad_input = True
                if not place.files:
                    remarks["The folder holds no export, log or saved chat."].append(place.path)
    for remark, paths in remarks.items():
        warn(f"{paths[0]}{f' and {len(paths) - 1:,} more' if paths[1:] else ''}: {remark}")
    if not found.sessions:
        raise UsageError("Found no conversation to import.")
    print(*listing, sep="\n")
    return found


def _read(path: Path, found: Found) -> list[str]:
    """Gives what there is to say about the file."""
    try:
        reading = read_file(path)
    except ReadError as error:
        found.refused += len(error.refused)
        return [str(error)]
    found.sessions += reading.sessions
    found.refused += len(reading.entries) - len(reading.sessions)
    return reading.notices


def _line(place: Place, count: int) -> str:
    held = f"{count:>6,} conversation{' ' if count == 1 else 's'}"
    unread = f" (other files that were not read: {place.unread:,})" if place.unread else ""
    return f"{place.name:<12}{held}  {one_line(str(place.path))}{unread}"
