"""The first half of `rubric import`: finding files, reading them and listing what they held."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from rich.progress import (
    TaskProgressColumn,
)

from analysis.imports.folders import Place, usual_places
from analysis.readers import ReadError, Refused
from analysis.readers._copies import mark_copies
from analysis.readers._feed import outcome_of
from analysis.readers._outcome import LEFT_OUT, Conversation, Outcome, count_remarks
from rubric_site.cli._dialogue import progress_bar as progress_bar
from rubric_site.cli._held_back import NO_CHOICES, Choices, list_unsent, reading_or_error, sum_up
from rubric_site.cli.exits import UsageError, one_line, warn

_FILE, _FOLDER = "File", "Folder"
# By the name of the tool's place.
EXPIRY_NOTES = {
    tool: f"{tool} deletes logs after 30 days, unless you raise {setting} in its settings.json."
    for tool, setting in [("Claude Code", "cleanupPeriodDays"), ("Gemini CLI", "general.sessionRetention.maxAge")]
}


@dataclass
class Found:
    sessions: list[dict[str, Any]] = field(default_factory=list)
    refused: int = 0
    # A path that the person named gave nothing. A tool with no logs is no mistake.
    has_bad_input: bool = False
    # The same sessions, with what the reader said about each.
    conversations: list[Conversation] = field(default_factory=list, repr=False)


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


def read_places(places: Sequence[Place], choices: Choices = NO_CHOICES) -> Found:
    by_place = _read_all(places, choices)
    outcomes = list(chain(*by_place))
    mark_copies(outcomes)
    _remark_on([path for place in places for path in place.sources], outcomes, choices)
    found = Found(refused=sum(isinstance(entry, Refused) for outcome in outcomes for entry in outcome.entries))
    listing = []
    for place, its_outcomes in zip(places, by_place, strict=True):
        conversations = [each for outcome in its_outcomes for each in outcome.conversations if each.session["turns"]]
        found.conversations += conversations
        noun = "conversation" if len(conversations) == 1 else "conversations"
        listing.append(f"{place.name:<12}{len(conversations):>6,} {noun:<14} {one_line(str(place.path))}")
        gave_some = any(outcome.has_sessions for outcome in its_outcomes)
        found.has_bad_input |= not gave_some and place.name in (_FILE, _FOLDER)
    found.sessions = [conversation.session for conversation in found.conversations]
    if found.sessions:
        notes = [EXPIRY_NOTES[place.name] for place in places if place.sources and place.name in EXPIRY_NOTES]
        print(*listing, *notes, sep="\n")
    return found


def _read_all(places: Sequence[Place], choices: Choices) -> list[list[Outcome]]:
    by_place: list[list[Outcome]] = []
    with progress_bar(TaskProgressColumn()) as bar:
        for place in places:
            by_place.append([])
            task = bar.add_task(f"Reading {place.name}", total=len(place.sources), visible=bool(place.sources))
            for done, path in enumerate(place.sources, start=1):
                by_place[-1].append(outcome_of(choices.new_upload(), str(path), partial(bar.advance, task)))
                bar.update(task, completed=done)
    return by_place


def _remark_on(paths: Sequence[Path], outcomes: Sequence[Outcome], choices: Choices) -> None:
    said: dict[str, list[Path]] = defaultdict(list)
    for path, outcome in zip(paths, outcomes, strict=True):
        reading = reading_or_error(outcome, choices)
        for line in [str(reading)] if isinstance(reading, ReadError) else reading.notices:
            said[line].append(path)
    for line, about in said.items():
        warn(f"{about[0]}{f' and {len(about) - 1:,} more' if about[1:] else ''}: {line}")
    # The error of a file that gave nothing has its own count.
    remarks = (remark for outcome in outcomes if outcome.has_sessions for remark in outcome.remarks)
    for line in count_remarks(remarks, LEFT_OUT):
        warn(line)
    for path, outcome in zip(paths, outcomes, strict=True):
        list_unsent(str(path), outcome, choices)
    sum_up(outcomes, choices)
