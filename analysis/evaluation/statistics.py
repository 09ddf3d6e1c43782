"""The few statistics that measuring needs, in plain Python. Each is None where the data can't give it."""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import chain
from operator import mul
from typing import TypeVar

from analysis.evaluation.figures import Estimate

Row = TypeVar("Row")
Statistic = Callable[[Sequence[Row]], float | None]

RESAMPLES = 500
_TAIL = 0.025  # a 95% interval


def estimate(rows: Iterable[tuple[Hashable, Row]], statistic: Statistic[Row], seed: int) -> Estimate | None:
    """A statistic with its bootstrap interval. Each row comes with its group, and groups are resampled whole."""
    by_group: dict[Hashable, list[Row]] = defaultdict(list)
    for group, row in rows:
        by_group[group].append(row)
    groups = list(by_group.values())
    if not groups or (value := statistic(list(chain.from_iterable(groups)))) is None:
        return None
    if len(groups) == 1:
        return Estimate(value=value)
    dice = random.Random(seed)
    draws = (statistic(list(chain.from_iterable(dice.choices(groups, k=len(groups))))) for _ in range(RESAMPLES))
    values = [(draw, 1.0) for draw in draws if draw is not None]
    return Estimate(value=value, low=quantile(values, _TAIL), high=quantile(values, 1 - _TAIL))


def mean(values: Sequence[float]) -> float | None:
    return math.fsum(values) / len(values) if values else None


def ratio(rows: Sequence[tuple[float, float]]) -> float | None:
    """The sum of the parts over the sum of the wholes."""
    whole = sum(whole for _, whole in rows)
    return sum(part for part, _ in rows) / whole if whole else None


def quantile(weighted: Sequence[tuple[float, float]], share: float) -> float | None:
    """The least value that has this share of the weight at or below it."""
    needed = share * math.fsum(weight for _, weight in weighted) - 1e-9
    for value, weight in sorted(weighted):
        needed -= weight
        if needed <= 0:
            return value
    return None


def correlation(pairs: Sequence[tuple[float, float]]) -> float | None:
    return _pearson(*zip(*pairs, strict=True)) if pairs else None


def spearman(pairs: Sequence[tuple[float, float]]) -> float | None:
    return _pearson(*map(_ranks, zip(*pairs, strict=True))) if pairs else None


def auc(rows: Sequence[tuple[float, bool]]) -> float | None:
    """The chance that a marked row has a higher value than an unmarked one. A tie counts as half."""
    ranks = _ranks([value for value, _ in rows])
    marked = [rank for rank, (_, is_marked) in zip(ranks, rows, strict=True) if is_marked]
    if not 0 < len(marked) < len(rows):
        return None
    return (sum(marked) - len(marked) * (len(marked) + 1) / 2) / (len(marked) * (len(rows) - len(marked)))


def _ranks(values: Sequence[float]) -> list[float]:
    """From 1. Equal values share the mean of their ranks."""
    rank_of, below = {}, 0
    for value, count in sorted(Counter(values).items()):
        rank_of[value] = below + (count + 1) / 2
        below += count
    return [rank_of[value] for value in values]


def _pearson(xs: Sequence[float], ys: Sequence[float]) -> float | None:
    if min(xs) == max(xs) or min(ys) == max(ys):
        return None
    count, x_sum, y_sum = len(xs), sum(xs), sum(ys)
    x_spread = count * sum(map(mul, xs, xs)) - x_sum**2
    y_spread = count * sum(map(mul, ys, ys)) - y_sum**2
    return float((count * sum(map(mul, xs, ys)) - x_sum * y_sum) / math.sqrt(x_spread * y_spread))
