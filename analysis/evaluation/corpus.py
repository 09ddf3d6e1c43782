"""A folder of graded sessions, and the quarter of it that is kept back from fitting."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from analysis.engine.frozen import Frozen
from analysis.engine.rubric import Rubric
from analysis.engine.session import Kind, Session, Turn, describe_invalid
from analysis.engine.totals import mean_by_weight

SESSION_FILES = ("chat.jsonl", "agent.jsonl")
LABELS_FILE = "labels.jsonl"
TURNS_FILE = "turns.jsonl"
HELD_OUT_SHARE = 0.25

_Record = TypeVar("_Record", bound=BaseModel)


class CorpusError(ValueError):
    """The data folder can't be read. The message names the file and line, and quotes nothing."""


@dataclass(frozen=True)
class Label:
    values: Mapping[str, int | None]  # by dimension; None for a coverage gap
    not_needed: frozenset[str]
    archetype: str
    weakest_turn: int | None

    def raw(self, rubric: Rubric) -> float:
        """The weighted mean, before the curve."""
        return mean_by_weight((rubric.dimension(key).weight, value) for key, value in self.values.items())


class TurnLabel(Frozen):
    move: str
    back_to: int | None = None
    faults: frozenset[str] = frozenset()  # the dimensions in which it is fair to call the turn a weakness
    merits: frozenset[str] = frozenset()


@dataclass(frozen=True)
class GradedSession:
    id: str
    group: str  # sessions that may resemble each other share a group, and are never split up
    session: Session
    label: Label
    turn_labels: tuple[TurnLabel, ...] = ()  # one for each turn, or none


@dataclass(frozen=True)
class Corpus:
    development: tuple[GradedSession, ...]
    held_out: tuple[GradedSession, ...]


class _SessionLine(BaseModel):
    id: str
    kind: Kind
    origin: str = ""
    turns: list[Turn]


class _LabelLine(BaseModel):
    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, int | None]

    id: str
    not_needed: frozenset[str] = frozenset()
    archetype: str
    weakest_turn: int | None = None


class _TurnsLine(BaseModel):
    id: str
    turns: tuple[TurnLabel, ...]


def load_corpus(folder: Path, rubric: Rubric) -> Corpus:
    """Sessions without a label are left out."""
    labels = {line.id: _label(line, rubric) for line in _read_lines(folder / LABELS_FILE, _LabelLine)}
    sessions = [
        GradedSession(
            id=line.id,
            group=line.origin if line.kind == "agent" and line.origin else line.id,
            session=Session(source="corpus", kind=line.kind, turns=line.turns),
            label=labels[line.id],
        )
        for name in SESSION_FILES
        if (folder / name).exists()
        for line in _read_lines(folder / name, _SessionLine)
        if line.id in labels and line.turns
    ]
    if not sessions:
        raise CorpusError(f"{folder} has no labelled session in {' or '.join(SESSION_FILES)}.")
    if (folder / TURNS_FILE).exists():
        turn_labels = dict(_turn_labels(folder / TURNS_FILE, rubric, sessions))
        sessions = [replace(graded, turn_labels=turn_labels.get(graded.id, ())) for graded in sessions]
    held_out = _held_out_groups(sessions)
    return Corpus(
        development=tuple(graded for graded in sessions if graded.group not in held_out),
        held_out=tuple(graded for graded in sessions if graded.group in held_out),
    )


def in_hash_order(sessions: Sequence[GradedSession]) -> list[tuple[str, int]]:
    """Each group with its size, in an order that owes nothing to the text, the labels or the files."""
    sizes = Counter(graded.group for graded in sessions)
    return sorted(sizes.items(), key=lambda item: hashlib.sha256(item[0].encode()).digest())


def _held_out_groups(sessions: Sequence[GradedSession]) -> set[str]:
    """For each kind, whole groups for as long as they fit into its quarter."""
    chosen = set()
    for kind in {graded.session.kind for graded in sessions}:
        of_kind = [graded for graded in sessions if graded.session.kind == kind]
        room = round(len(of_kind) * HELD_OUT_SHARE)
        for group, size in in_hash_order(of_kind):
            if size <= room:
                chosen.add(group)
                room -= size
    return chosen


def _label(line: _LabelLine, rubric: Rubric) -> Label:
    values = {dimension.key: line.__pydantic_extra__.get(dimension.key) for dimension in rubric.dimensions}
    if all(value is None for value in values.values()):
        raise CorpusError(f"{LABELS_FILE} has a label with no value for any dimension.")
    return Label(values, line.not_needed, line.archetype, line.weakest_turn)


def _turn_labels(
    path: Path, rubric: Rubric, sessions: Sequence[GradedSession]
) -> Iterator[tuple[str, tuple[TurnLabel, ...]]]:
    sizes = {graded.id: len(graded.session.turns) for graded in sessions}
    for number, line in _numbered_lines(path, _TurnsLine):
        if (size := sizes.get(line.id)) is None:
            continue
        if len(line.turns) != size:
            raise CorpusError(
                f"{path}, line {number}: the session has {size} turns, and this labels {len(line.turns)}."
            )
        for turn, label in enumerate(line.turns, start=1):
            if fault := _turn_fault(rubric, turn, label):
                raise CorpusError(f"{path}, line {number}: turn {turn} {fault}.")
        yield line.id, line.turns


def _turn_fault(rubric: Rubric, turn: int, label: TurnLabel) -> str | None:
    dimensions, moves = [it.key for it in rubric.dimensions], [it.key for it in rubric.moves]
    if not (label.faults | label.merits).issubset(dimensions):
        return f"has a fault or merit that is none of {', '.join(dimensions)}"
    if not moves:  # a rubric from before moves has nothing to hold them to
        return None
    if label.move not in moves:
        return f"has a move that is none of {', '.join(moves)}"
    if not rubric.move(label.move).is_rework:
        return None if label.back_to is None else "is not rework, so its back_to must be null"
    return None if 0 < (label.back_to or 0) < turn else "is rework, so its back_to must be an earlier turn"


def _read_lines(path: Path, model: type[_Record]) -> Iterator[_Record]:
    return (record for _, record in _numbered_lines(path, model))


def _numbered_lines(path: Path, model: type[_Record]) -> Iterator[tuple[int, _Record]]:
    try:
        lines = path.read_text(encoding="utf-8-sig").split("\n")
    except OSError as error:
        raise CorpusError(f"Can't read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise CorpusError(f"{path} is not UTF-8 text.") from None
    for number, line in enumerate(lines, start=1):
        if line.strip():
            try:
                yield number, model.model_validate_json(line)
            except ValidationError as error:
                raise CorpusError(f"{path}, line {number}: {describe_invalid(error)}") from None
