"""The built-in judge's data files. A change to any of them that moves a result takes a new revision."""

from functools import cache
from typing import Literal, Self

from pydantic import model_validator

from analysis.engine._bundled import read_bundled_yaml
from analysis.engine.frozen import Frozen
from analysis.engine.judges._builtin_data import DATA_DIR, signal_wording
from analysis.engine.rubric import rubric_versions
from analysis.engine.session import Kind
from analysis.engine.signals import Signal
from analysis.engine.text._settings import ReadingSettings

CUES = "cues"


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
    priors: dict[str, float]  # for each dimension that it bears on, its likely size in points
    guard: bool = False  # holds off gaming, which graded sessions rarely show, so a fit never shrinks it
    note: str
    says: dict[str, str]  # for each of those dimensions, what follows "You" in its rationale
    exact_words: bool = False  # {words} is what was matched and no more

    @model_validator(mode="after")
    def _speaks_in_each_dimension(self) -> Self:
        if self.says.keys() != self.priors.keys():
            raise ValueError(f"{self.key} needs a `says` for each of its priors, and no other")
        return self

    @property
    def home(self) -> str:
        """The signal's main dimension."""
        return next(iter(self.priors))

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
    note: str
    says: str


class DimensionSettings(Frozen):
    prior_start: float
    nothing_found: str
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
    weakest_turn_pull: float


class Settings(Frozen):
    reading: ReadingSettings
    dimensions: dict[str, DimensionSettings]
    clear_ask_value: int
    check_reach: int
    quote_characters: int
    confident_turns: int
    caveats: CaveatCosts
    archetypes: dict[str, ArchetypeTraits]
    fitting: FittingPlan
    signals: tuple[TurnSignal, ...]


class DimensionWeights(Frozen):
    start: dict[Kind, int]
    points: dict[str, float]


class Weights(Frozen):
    """What `rubric fit` writes."""

    dimensions: dict[str, DimensionWeights]
    weakest_turn: dict[str, float]
    archetypes: dict[str, dict[str, float]]


@cache
def load_settings() -> Settings:
    wording, signals = signal_wording(rubric_versions()[-1]), read_bundled_yaml(DATA_DIR / "signals.yaml")
    for signal in signals:
        signal.setdefault("counter", CUES if "cues" in signal else signal["key"])
        if signal["effect"] == "weakness":
            habit = wording["habits"][signal["key"]]
            signal.update(note=habit["note"], suggestion=habit["advice"])
        else:
            signal.update(note=wording["strengths"][signal["key"]])
    return Settings(**read_bundled_yaml(DATA_DIR / "settings.yaml"), signals=signals)


@cache
def load_weights() -> Weights:
    return Weights.model_validate(read_bundled_yaml(DATA_DIR / "weights.yaml"))
