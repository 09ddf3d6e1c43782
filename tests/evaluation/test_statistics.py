import random

import pytest
from scipy import stats

from analysis.evaluation.calibration import best_exponent
from analysis.evaluation.figures import Estimate, Measure
from analysis.evaluation.sampling import sample
from analysis.evaluation.statistics import auc, estimate, mean, quantile, spearman


def test_spearman_and_auc_agree_with_scipy_when_values_tie():
    dice = random.Random(1)
    xs = [dice.randint(0, 9) for _ in range(200)]
    ys = [x + dice.randint(0, 12) for x in xs]
    assert spearman(list(zip(xs, ys, strict=True))) == pytest.approx(stats.spearmanr(xs, ys).statistic)
    marked, others = ys[:80], xs[80:]
    rows = [(value, True) for value in marked] + [(value, False) for value in others]
    assert auc(rows) == pytest.approx(stats.mannwhitneyu(marked, others).statistic / (80 * 120))


def test_data_that_cannot_give_a_figure_gives_none():
    assert [spearman([]), spearman([(1, 2), (1, 3)]), auc([(1, True)]), estimate([], mean, 0)] == [None] * 4


def test_an_interval_is_as_wide_as_theory_says():
    found = estimate(enumerate([0, 1] * 200), mean, seed=0)
    assert (found.value, found.high - found.low) == (0.5, pytest.approx(2 * 1.96 * 0.5 / 20, rel=0.15))


def test_copies_within_a_group_do_not_narrow_an_interval():
    rows = list(enumerate([0, 1] * 10))
    assert estimate(rows * 30, mean, seed=0) == estimate(rows, mean, seed=0)


def test_a_quantile_follows_the_weights():
    assert quantile([(10, 1), (20, 1), (30, 5)], 0.5) == 30


def test_a_sample_is_even_by_class_and_set_by_its_seed():
    items = [*range(100), -1, -2, -3]
    chosen = sample(items, 6, 0, lambda item: item < 0)
    assert chosen[3:] == [-1, -2, -3]
    assert chosen == sample(items, 6, 0, lambda item: item < 0) != sample(items, 6, 1, lambda item: item < 0)


@pytest.mark.parametrize("exponent", [0.8, 1.15, 1.6])
def test_the_exponent_behind_some_scores_is_recovered(exponent):
    rows = [(raw, 100 * (raw / 100) ** exponent) for raw in range(10, 100, 7)]
    assert best_exponent(rows, 100) == pytest.approx(exponent, abs=0.005)


def test_nearly_all_is_never_shown_as_all():
    assert Measure(label="", unit="share", n=1, figures={"judge": Estimate(value=0.998)}).cell("judge") == (">99%",)
