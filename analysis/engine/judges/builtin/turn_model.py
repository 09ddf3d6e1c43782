"""The fitted model of a single turn: a logistic regression for each thing that a turn can be labelled."""

import io
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from analysis.engine.frozen import Frozen
from analysis.engine.scorecard import Effect
from analysis.engine.session import Kind

if TYPE_CHECKING:
    from analysis.engine.judges.builtin.features import TurnFeatures

REWORK = "rework"
_STEPS = 31  # on each side of 0; finer weights change no figure, and take more room

# One turn's chance of each label: a move, REWORK, or a `quality`.
Chances = Mapping[str, float]
Table = NDArray[np.float64]


def quality(effect: Effect, dimension: str) -> str:
    """The label of a turn that may fairly be called a strength, or a weakness, in a dimension."""
    return f"{effect} in {dimension}"


class TurnModel(Frozen):
    labels: tuple[str, ...]
    features: tuple[str, ...]
    tables: bytes = Field(repr=False, description="NumPy's .npz. Each table has a column for each label.")

    @classmethod
    def of(cls, labels: Sequence[str], features: Sequence[str], named: Mapping[Kind, Table], buckets: Table) -> Self:
        step = np.abs(buckets).max(axis=0) / _STEPS + 1e-9
        chat, agent = (named[kind].astype(np.float16) for kind in ("chat", "agent"))
        packed = io.BytesIO()
        np.savez_compressed(packed, chat=chat, agent=agent, step=step, buckets=(buckets / step).round().astype(np.int8))
        return cls(labels=tuple(labels), features=tuple(features), tables=packed.getvalue())

    def chances(self, kind: Kind, turns: Sequence["TurnFeatures"]) -> list[Chances]:
        tables, rows = self._tables, self._rows
        odds = np.zeros((len(turns), len(self.labels)))
        for at, turn in enumerate(turns):
            named = np.asarray(turn.values) @ tables[kind].take([rows.get(it, -1) for it in turn.names], axis=0)
            odds[at] = named + turn.bucket_values @ tables["buckets"].take(turn.buckets, axis=0) * tables["step"]
        return [dict(zip(self.labels, row, strict=True)) for row in ((1 + np.tanh(odds / 2)) / 2).tolist()]

    @cached_property
    def _tables(self) -> dict[str, Table]:
        tables = {key: np.ascontiguousarray(table) for key, table in np.load(io.BytesIO(self.tables)).items()}
        # The last row stands for a feature that the fit never saw.
        return tables | {kind: np.vstack([tables[kind], np.zeros(len(self.labels))]) for kind in ("chat", "agent")}

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {name: row for row, name in enumerate(self.features)}
