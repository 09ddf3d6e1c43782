"""The figures that ship with each revision of the built-in judge, and what must be said beside them."""

from dataclasses import dataclass
from typing import Literal

from analysis.engine._bundled import read_bundled_yaml
from analysis.engine.frozen import Frozen
from analysis.engine.judges._builtin_data import measured_files
from analysis.engine.rubric import Rubric, load_rubric
from analysis.engine.session import Kind
from analysis.evaluation.figures import Evaluation

FIGURES_FILE = "figures.json"
NOTES_FILE = "figure_notes.yaml"


class Source(Frozen):
    name: str
    credit: str
    licence: str
    labels: str


class Target(Frozen):
    label: str
    part: Literal["suite", "data"]
    section: str
    measure: str | None = None  # without one, every measure in the section has to meet it
    least: float | None = None
    most: float | None = None
    most_of: str | None = None  # a baseline whose figure in the same run stands for `most`

    def room(self, value: float) -> float:
        """How far inside the target a value is. Below zero, it misses."""
        above = [] if self.least is None else [value - self.least]
        below = [] if self.most is None else [self.most - value]
        return min(above + below)


class Notes(Frozen):
    reference_groups: dict[Kind, str]  # each completes "120 chat sessions from ..."
    labelling: tuple[str, ...]
    sources: tuple[Source, ...]
    not_measured: tuple[str, ...]
    targets: tuple[Target, ...]


@dataclass(frozen=True)
class Standing:
    label: str
    wanted: str
    measured: str
    is_met: bool


@dataclass(frozen=True)
class Published:
    figures: Evaluation
    notes: Notes

    @property
    def standings(self) -> list[Standing]:
        """Targets whose figure wasn't measured are left out."""
        return [standing for target in self.notes.targets if (standing := self._standing(target))]

    def _standing(self, target: Target) -> Standing | None:
        section = (self.figures.suite if target.part == "suite" else self.figures.data).get(target.section)
        found = [
            (measure, figure.value)
            for key, measure in (section.measures.items() if section else ())
            if target.measure in (key, None) and (figure := measure.figures["judge"])
        ]
        if not found:
            return None
        if target.most_of:
            if not (baseline := found[0][0].figures.get(target.most_of)):
                return None
            target = target.model_copy(update={"most": baseline.value})
        measure, value = min(found, key=lambda pair: target.room(pair[1]))
        edges = [measure.text(edge) for edge in (target.least, target.most) if edge is not None]
        wanted = " to ".join(edges) if len(edges) > 1 else f"{edges[0]} or {'more' if target.most is None else 'less'}"
        which = "" if target.measure else f" ({measure.label.lower()})"
        is_met = target.room(value) >= 0
        rounded = " when rounded" if not is_met and measure.text(value) in edges else ""
        return Standing(target.label, wanted, measure.text(value) + rounded + which, is_met)


def load_notes(rubric: Rubric) -> Notes:
    """The newest notes, or for an earlier rubric those that were published with it."""
    published = None if rubric == load_rubric() else load_published(rubric)
    return published.notes if published else _notes(max(measured_files(NOTES_FILE)))


def load_published(rubric: Rubric) -> Published | None:
    """The figures of the newest revision that was measured on this rubric version, if any was."""
    for revision, path in reversed(measured_files(FIGURES_FILE).items()):
        if (figures := Evaluation.model_validate_json(path.read_bytes())).rubric_version == rubric.version:
            return Published(figures, _notes(revision))
    return None


def _notes(revision: int) -> Notes:
    """A revision with no notes of its own has those of the one before."""
    paths = [path for number, path in measured_files(NOTES_FILE).items() if number <= revision]
    return Notes.model_validate(read_bundled_yaml(paths[-1]))
