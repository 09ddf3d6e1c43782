"""The built-in judge's data files, which sit beside each rubric version's rubric.yaml."""

from functools import cache
from pathlib import Path
from typing import Any, Literal

import yaml

from analysis.engine.frozen import Frozen
from analysis.engine.session import Kind
from analysis.engine.signals import Signal

WEIGHTS_FILE = "weights.yaml"
CUES = "cues"


class TurnSignal(Signal):
    """A signal that is counted in each turn. Its thresholds give a level from 0 to 1."""

    effect: Literal["strength", "weakness"]
    cues: tuple[str, ...] = ()  # the word lists that the `cues` counter looks for
    least_substance: float = 0  # in the sentence around such a phrase
    within: Literal["any", "asks", "statements"] = "any"  # the sentences in which such a phrase counts
    tasks: dict[str, float] | None = None  # how much it matters in each kind of task; 0 for those left out
    over: Literal["turns", "opening", "follow_ups"] = "turns"
    pool: Literal["mean", "growing"] = "mean"
    unless: tuple[str, ...] = ()  # signals that make up for this one, wherever in the session they hit
    priors: dict[str, float]  # for each dimension that it bears on, its likely size in points
    guard: bool = False  # holds off gaming, which graded sessions rarely show, so a fit never shrinks it
    note: str
    says: str

    @property
    def sign(self) -> int:
        return 1 if self.effect == "strength" else -1


class ReadingSettings(Frozen):
    syllable_worth: float
    everyday_worth: float
    hollow_phrases: int
    bare_substance: float
    enough_substance: float
    lookup_substance: float
    full_substance: float
    substance_per_ritual_phrase: float
    ritual_allowed_in_ask: int
    chatter_share: float
    dense_words: int
    dense_share: float
    long_word_letters: int
    unread_word_worth: float
    opposites: tuple[tuple[str, str], ...]
    long_turn_words: int
    pasted_words: int
    handed_over_words: int
    pasted_share: float
    own_opening_characters: int
    own_closing_characters: int
    attachment_characters: int
    recent_turns: int
    resend_likeness: float
    resent_paste_likeness: float
    reworded_likeness: float


class NotNeeded(Frozen):
    tasks: tuple[str, ...]
    unless: tuple[str, ...]
    note: str
    says: str


class DimensionSettings(Frozen):
    prior_start: float
    nothing_found: str
    not_needed: NotNeeded | None = None


class Style(Frozen):
    shown_by: str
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
    quote_characters: int
    most_quotes: int
    confident_turns: int
    unread_language_share: float
    unread_language_cost: int
    archetypes: dict[str, Style]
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
def load_settings(folder: Path) -> Settings:
    return Settings(**_read(folder / "builtin.yaml"), signals=_read(folder / "signals.yaml"))


@cache
def load_weights(folder: Path) -> Weights:
    return Weights.model_validate(_read(folder / WEIGHTS_FILE))


def _read(path: Path) -> Any:
    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
