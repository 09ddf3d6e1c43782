"""Rubrics as data. Each version is a folder under rubrics/<name>/, so old reports keep their meaning."""

import datetime
from functools import cache
from pathlib import Path

import yaml
from pydantic import Field

from analysis.engine.frozen import Frozen

RUBRICS_DIR = Path(__file__).parent / "rubrics"
SESSION_RUBRIC = "session"


class UnknownRubricError(LookupError):
    pass


class Band(Frozen):
    key: str
    low: int
    high: int
    anchor: str

    def holds(self, value: int) -> bool:
        return self.low <= value <= self.high


class Criterion(Frozen):
    """One weighted thing that a text is marked on."""

    key: str
    name: str
    weight: int = Field(gt=0)
    question: str


class Dimension(Criterion):
    strengths: str
    weaknesses: str
    advice: str
    checks: tuple[str, ...]
    always_needed: bool = False
    fewest_turns: int = 1


class Archetype(Frozen):
    key: str
    name: str
    shape: str


class Rules(Frozen):
    """Which checks apply to a scorecard. One that is left out is off."""

    band_holds_value: bool = False
    evidence_required: bool = False
    low_confidence_cap: str | None = None
    strength_needed_above: str | None = None
    most_gaps: int | None = None


class ConfidenceCosts(Frozen):
    per_gap: int
    per_low_confidence_dimension: int
    all_text_left_out: int
    no_text: int
    enough_bytes: int


class Truncation(Frozen):
    first: int
    middle: int
    last: int


class RubricHead(Frozen):
    """How every rubric file opens."""

    name: str
    version: str
    date: datetime.date
    changes: str
    subject: str


class Rubric(RubricHead):
    principles: tuple[str, ...]
    bands: tuple[Band, ...]
    dimensions: tuple[Dimension, ...]
    not_needed_value: int
    curve_exponent: float
    rules: Rules
    confidence_costs: ConfidenceCosts
    truncation: Truncation
    archetypes: tuple[Archetype, ...]

    @property
    def folder(self) -> Path:
        """Where this version's other data files are."""
        return RUBRICS_DIR / self.name / self.version

    @property
    def top(self) -> int:
        return self.bands[-1].high

    def band(self, key: str) -> Band:
        return {band.key: band for band in self.bands}[key]

    def band_for(self, value: int) -> Band:
        return next(band for band in self.bands if band.holds(value))

    def dimension(self, key: str) -> Dimension:
        return {dimension.key: dimension for dimension in self.dimensions}[key]

    def archetype(self, key: str) -> Archetype:
        return {archetype.key: archetype for archetype in self.archetypes}[key]

    def curve(self, raw: float) -> int:
        """The score shown for a weighted mean."""
        return max(0, min(self.top, round(self.unrounded_curve(raw))))

    def unrounded_curve(self, raw: float) -> float:
        return float(raw**self.curve_exponent / self.top ** (self.curve_exponent - 1))


@cache
def rubric_versions(name: str = SESSION_RUBRIC) -> tuple[str, ...]:
    """Oldest first."""
    versions = [path.parent.name for path in (RUBRICS_DIR / name).glob("*/rubric.yaml")]
    return tuple(sorted(versions, key=lambda version: [int(part) for part in version.split(".")]))


@cache
def load_rubric(name: str = SESSION_RUBRIC, version: str | None = None) -> Rubric:
    """The newest version unless one is named."""
    return Rubric.model_validate(read_rubric_file(name, version))


def read_rubric_file(name: str, version: str | None) -> object:
    versions = rubric_versions(name)
    if not versions or (version is not None and version not in versions):
        raise UnknownRubricError(f"There is no rubric {name} {version or ''}".strip())
    path = RUBRICS_DIR / name / (version or versions[-1]) / "rubric.yaml"
    return yaml.safe_load(path.read_bytes())
