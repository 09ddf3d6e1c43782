"""Rubrics as data. Each version is a folder under rubrics/<name>/, so old reports keep their meaning."""

import datetime
from collections import Counter
from functools import cache
from pathlib import Path

from pydantic import Field, ValidationInfo, field_validator

from analysis.engine._bundled import package_folder, read_bundled_yaml
from analysis.engine.frozen import Frozen
from analysis.engine.rubric_file import RubricError, parse_rubric_file

RUBRICS_DIR = package_folder("analysis.engine") / "rubrics"
SESSION_RUBRIC = "session"


class UnknownRubricError(LookupError):
    pass


class Band(Frozen):
    key: str
    low: int
    high: int
    anchor: str

    def holds(self, value: float) -> bool:
        return self.low <= value <= self.high


class Aspect(Frozen):
    """One weighted thing that a text is marked on."""

    key: str
    name: str = ""
    weight: float = Field(default=1, gt=0, allow_inf_nan=False)
    question: str = ""
    primary_evidence: str = Field(default="", description="What a score must chiefly rest on.")


class Criterion(Aspect):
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


class MoveKind(Frozen):
    """One of the things that a turn can do."""

    key: str
    name: str
    meaning: str
    is_rework: bool = False


class Rules(Frozen):
    """Which checks apply to a scorecard. One that is left out is off."""

    rationale_required: bool = False
    band_holds_value: bool = False
    evidence_required: bool = False
    low_confidence_cap: str | None = None
    thin_evidence_needs_low_confidence: bool = False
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
    version: str = Field(default="1", coerce_numbers_to_str=True)
    date: datetime.date | None = None
    changes: str = ""
    subject: str = ""


class RubricCore(RubricHead):
    """As much of a rubric as it takes to check a scorecard against it."""

    bands: tuple[Band, ...] = Field(min_length=1)
    dimensions: tuple[Aspect, ...] = Field(min_length=1)
    meta_dimension: str | None = Field(default=None, description="It grades the analysis, so it cites nothing.")
    rules: Rules

    @field_validator("dimensions")
    @classmethod
    def _have_distinct_keys(cls, dimensions: tuple[Aspect, ...]) -> tuple[Aspect, ...]:
        for key, count in Counter(dimension.key for dimension in dimensions).most_common(1):
            if count > 1:
                raise ValueError(f"two have the key {key}")
        return dimensions

    @field_validator("meta_dimension")
    @classmethod
    def _is_a_dimension(cls, key: str | None, info: ValidationInfo) -> str | None:
        if key not in (None, *(dimension.key for dimension in info.data.get("dimensions", ()))):
            raise ValueError("it must be the key of a dimension")
        return key

    @field_validator("rules")
    @classmethod
    def _name_bands(cls, rules: Rules, info: ValidationInfo) -> Rules:
        bands = [band.key for band in info.data.get("bands", ())]
        for rule in ("low_confidence_cap", "strength_needed_above"):
            if getattr(rules, rule) not in (None, *bands):
                raise ValueError(f"{rule} must be one of the bands ({', '.join(bands)})")
        return rules

    @property
    def top(self) -> int:
        return self.bands[-1].high

    def band(self, key: str) -> Band:
        return {band.key: band for band in self.bands}[key]

    def band_for(self, value: int) -> Band:
        return next(band for band in self.bands if band.holds(value))

    def dimension(self, key: str) -> Aspect:
        return {dimension.key: dimension for dimension in self.dimensions}[key]


class Rubric(RubricCore):
    """For sessions."""

    date: datetime.date
    principles: tuple[str, ...]
    dimensions: tuple[Dimension, ...]
    not_needed_value: int
    curve_exponent: float
    confidence_costs: ConfidenceCosts
    truncation: Truncation
    archetypes: tuple[Archetype, ...]
    moves: tuple[MoveKind, ...] = ()
    only_on_evidence: bool = False

    @property
    def folder(self) -> Path:
        """Where this version's files are. A judge's own data is kept with the judge."""
        return RUBRICS_DIR / self.name / self.version

    def dimension(self, key: str) -> Dimension:
        return {dimension.key: dimension for dimension in self.dimensions}[key]

    def archetype(self, key: str) -> Archetype:
        return {archetype.key: archetype for archetype in self.archetypes}[key]

    def move(self, key: str) -> MoveKind:
        return {move.key: move for move in self.moves}[key]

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
    return parse_rubric_file(rubric_path(name, version), Rubric)


def rubric_path(name: str, version: str | None = None) -> Path:
    versions = rubric_versions(name)
    if not versions or (version is not None and version not in versions):
        raise UnknownRubricError(f"There is no rubric {name} {version or ''}".strip())
    path = RUBRICS_DIR / name / (version or versions[-1]) / "rubric.yaml"
    # Reports take their label from the file, so a copy that was left unedited would claim to be the old version.
    stated = read_bundled_yaml(path)
    if (stated.get("name"), stated.get("version")) != (name, path.parent.name):
        raise RubricError(f"{path}: to match its folder, it must say name: {name} and version: {path.parent.name}.")
    return path
