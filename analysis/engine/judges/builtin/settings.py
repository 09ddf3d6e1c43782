"""The built-in judge's data files. A change to any of them that moves a result takes a new revision."""

from functools import cache
from typing import Literal

from analysis.engine._bundled import read_bundled_yaml
from analysis.engine.frozen import Frozen
from analysis.engine.judges._builtin_data import DATA_DIR, signal_wording
from analysis.engine.judges.builtin.turn_model import TurnModel
from analysis.engine.rubric import rubric_versions
from analysis.engine.scorecard import Confidence
from analysis.engine.session import Kind
from analysis.engine.signals import Signal
from analysis.engine.text._settings import ReadingSettings

CUES = "cues"
_SUPPOSED_MISSES = 2


class TurnSignal(Signal):
    """A signal that is counted in each turn. Its thresholds give a level from 0 to 1."""

    counter: str
    effect: Literal["strength", "weakness"]
    cues: tuple[str, ...] = ()  # the word lists that the `cues` counter looks for
    least_substance: float = 0  # in the sentence around such a phrase
    within: Literal["any", "asks", "non_questions"] = "any"  # the sentences in which such a phrase counts
    tasks: dict[str, float] | None = None  # how much it matters in each kind of task; 0 for those left out
    over: Literal["turns", "opening", "follow_ups"] = "turns"
    pool: Literal["mean", "growing"] = "mean"
    by_openness: bool = False  # matters more, the longer the reply that the turn drew
    unless: tuple[str, ...] = ()  # signals that make up for this one, in the turns near their hits
    priors: dict[str, float] = {}  # for each dimension that it bears on, its likely size in points
    guard: bool = False  # holds off gaming, which graded sessions rarely show, so a fit never shrinks it

    def level(self, amount: float) -> float:
        """An amount's level: 0 below the first threshold, then straight lines between them."""
        low, level = None, 0.0
        for high, next_level in self.thresholds.items():
            if amount < high:
                return 0 if low is None else level + (next_level - level) * (amount - low) / (high - low)
            low, level = high, next_level
        return level

    @property
    def sign(self) -> int:
        return 1 if self.effect == "strength" else -1


class Estimate(Frozen):
    """Points for the turn model's chance that turns are a strength, or a weakness, in one dimension."""

    key: str
    label: str
    effect: Literal["strength", "weakness"]
    of: str | None = None  # the dimension that is estimated, if not the one that gets the points
    pool: Literal["mean", "best"] = "mean"
    priors: dict[str, float]
    guard: bool = False

    @property
    def sign(self) -> int:
        return 1 if self.effect == "strength" else -1


class FindingTest(Frozen):
    key: str
    effect: Literal["strength", "weakness"]
    dimensions: tuple[str, ...]  # more than one only in hindsight
    moves: tuple[str, ...]
    in_hindsight: bool = False  # a turn with one of the moves shows a gap in the ask that it goes back to
    signals: tuple[str, ...] = ()  # the first of these that hit gives the quote
    needs_signal: bool = True
    unless: tuple[str, ...] = ()
    quotes_the_ask: bool = False
    needs_answer: bool = False
    any_language: bool = False  # it may criticise in a language that has no word lists
    says: str
    blank: str = ""  # what a better turn asks for, where no later turn gave it
    note: str
    advice: str = ""


class Bar(Frozen):
    """What it takes to call a quote a strength or a weakness."""

    chance: float  # that this quote is fair
    precision: float  # of the test, on turns that it was not fitted to


class CaveatCosts(Frozen):
    always: int
    short_lists: int
    no_lists: int
    least_share: float
    poorly_read_share: float
    language_names: dict[str, str]


class NotNeeded(Frozen):
    tasks: tuple[str, ...]
    unless: dict[str, float]  # signals that show a need after all, each with the level that it may reach
    confidence: Confidence
    note: str
    says: str


class DimensionSettings(Frozen):
    prior_start: float
    nothing_found: str
    general_advice: dict[Kind, str]
    follow_ups_only: bool = False  # the opening turn neither earns nor costs anything in it
    not_needed: NotNeeded | None = None


class ArchetypeTraits(Frozen):
    shown_by: str
    fewest_turns: int = 1  # that show it
    reason: str
    priors: dict[str, float]  # by trait; a fit keeps each one's sign, and 0 leaves it open


class FittingPlan(Frozen):
    prior_pull: float
    least_of_prior: float
    most_of_prior: float
    stretch: float
    archetype_pull: float
    rare_archetype_boost: float
    turn_freedom: float
    shared_feature_scale: float
    kind_feature_scale: float
    lettering_scale: float
    written_weight: float
    enough_real_cases: int
    inner_folds: int


class Settings(Frozen):
    reading: ReadingSettings
    dimensions: dict[str, DimensionSettings]
    clear_ask_value: int
    check_reach: int
    quote_characters: int
    most_quotes: int
    least_rework: dict[Kind, float]
    bars: dict[Literal["strength", "weakness", "hindsight"], dict[Kind, Bar]]
    least_precision: dict[Confidence, float]
    caveats: CaveatCosts
    archetypes: dict[str, ArchetypeTraits]
    fitting: FittingPlan
    signals: tuple[TurnSignal, ...]
    estimates: tuple[Estimate, ...]
    findings: tuple[FindingTest, ...]

    def bar(self, test: FindingTest, kind: Kind) -> Bar:
        return self.bars["hindsight" if test.in_hindsight else test.effect][kind]


class Record(Frozen):
    """How often something was said of sessions that the fit had not seen, and how often the labels bore it out."""

    said: float  # a model-written case counts for less than one
    fair: float

    @property
    def precision(self) -> float:
        """On the safe side, so that a few lucky cases earn little."""
        return self.fair / (self.said + _SUPPOSED_MISSES)


class Measured(Frozen):
    weights: tuple[float, ...]  # of a candidate's clues
    records: dict[Kind, Record]

    def precision(self, kind: Kind, bar: Bar) -> float | None:
        """None unless the test has earned the right to speak in this kind of session."""
        record = self.records[kind]
        return record.precision if record.precision >= bar.precision else None


class DimensionWeights(Frozen):
    start: dict[Kind, int]
    points: dict[str, float]


class Weights(Frozen):
    """What `rubric fit` writes."""

    dimensions: dict[str, DimensionWeights]
    archetypes: dict[str, dict[str, float]]
    findings: dict[str, Measured]
    turns: TurnModel


@cache
def load_settings() -> Settings:
    wording = signal_wording(rubric_versions()[-1])
    signals, findings = (read_bundled_yaml(DATA_DIR / name) for name in ("signals.yaml", "findings.yaml"))
    for signal in signals:
        signal.setdefault("counter", CUES if "cues" in signal else signal["key"])
    for test in findings:
        if habit := wording["habits"].get(test["key"]):
            test.update(note=habit["note"], advice=habit["advice"])
        else:
            test.update(note=wording["strengths"][test["key"]])
    return Settings(**read_bundled_yaml(DATA_DIR / "settings.yaml"), signals=signals, findings=findings)


@cache
def load_weights() -> Weights:
    return Weights.model_validate(read_bundled_yaml(DATA_DIR / "weights.yaml"))
