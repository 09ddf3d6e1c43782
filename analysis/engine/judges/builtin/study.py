"""All that the judge makes of a session before any dimension is scored. Fitting goes the same way."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from analysis.engine.judges.base import Brief
from analysis.engine.judges.builtin.features import FeatureReader, TurnFeatures
from analysis.engine.judges.builtin.hits import SignalHits, find_signals
from analysis.engine.judges.builtin.moves import JudgedTurn, find_moves
from analysis.engine.judges.builtin.settings import load_settings
from analysis.engine.judges.builtin.turn_model import TurnModel
from analysis.engine.rubric import load_rubric
from analysis.engine.text._session import Reading


@dataclass(frozen=True)
class Study:
    brief: Brief
    readings: Sequence[Reading]
    signals: Mapping[str, SignalHits]
    features: Sequence[TurnFeatures]

    @classmethod
    def of(cls, brief: Brief) -> Self:
        reader = FeatureReader()
        readings, signals = find_signals(brief.kind, brief.turns, brief.grader_turns, reader.read)
        return cls(brief, readings, signals, reader.with_signals(signals))

    def judge_turns(self, model: TurnModel) -> list[JudgedTurn]:
        """By the newest rubric's moves, since findings need them under a rubric that reports none too."""
        chances, least = model.chances(self.brief.kind, self.features), load_settings().least_rework[self.brief.kind]
        return find_moves(load_rubric().moves, self.readings, self.features, chances, least)
