import random
from datetime import date, timedelta

import pytest

from analysis.engine.trends.change import STRICT_CONFIDENCE, find_trend
from analysis.engine.trends.periods import LONGEST_STEP, PERIODS, choose_period, slots

RISING = [30, 31, 29, 30, 30, 60, 61, 59, 60, 60]


def test_a_clear_change_is_called_in_either_direction():
    trend = find_trend(RISING, 20)
    assert (trend.verdict, trend.earlier, trend.later, trend.change) == ("up", 30, 60, 30)
    assert find_trend(RISING[::-1], 20).verdict == "down"


def test_too_few_sessions_or_days_give_no_figures_however_steep():
    for trend in (find_trend(RISING, 19), find_trend(RISING[1:], 500), find_trend([], 0)):
        assert (trend.verdict, trend.change) == ("too_few", None)


def test_a_certain_but_tiny_change_is_not_called():
    assert find_trend([50] * 20 + [51] * 20, 40).verdict == "unclear"


@pytest.mark.parametrize(("confidence", "student"), [(0.95, 2.776), (STRICT_CONFIDENCE, 4.604)])
def test_the_margin_agrees_with_students_table(confidence, student):
    # Each half has a variance of 250, so the standard error is 10.
    assert find_trend([30, 40, 50, 60, 70] * 2, 20, confidence).margin == pytest.approx(10 * student, rel=0.01)


@pytest.mark.parametrize("days", [10, 30, 200])
def test_noise_is_seldom_called_a_trend(days):
    dice = random.Random(days)
    verdicts = [find_trend([dice.gauss(50, 12) for _ in range(days)], 2 * days).verdict for _ in range(500)]
    assert verdicts.count("unclear") >= 0.93 * len(verdicts)


def days_from(first, count):
    return [first + timedelta(days=number) for number in range(count)]


@pytest.mark.parametrize(("count", "name"), [(1, "day"), (20, "day"), (100, "week"), (500, "month"), (1500, "quarter")])
def test_the_period_grows_with_the_span(count, name):
    assert choose_period(days_from(date(2022, 1, 3), count), sessions=10 * count).name == name


def test_thin_points_are_pooled_into_longer_periods():
    assert choose_period(days_from(date(2026, 1, 5), 150)[::5], sessions=30).name == "month"


def test_one_wrong_date_does_not_squeeze_the_rest():
    days = [date(1970, 1, 1), *days_from(date(2026, 1, 5), 3)]
    period = choose_period(days, sessions=4)
    assert list(slots(period, days).values()) == [0, LONGEST_STEP, LONGEST_STEP + 1, LONGEST_STEP + 2]


@pytest.mark.parametrize("day", [date.min, date(2024, 2, 29), date(2026, 12, 31), date.max])
def test_every_period_starts_on_or_before_its_days(day):
    for period in PERIODS:
        start = period.start(period.number(day))
        assert start <= day
        assert period.number(start) == period.number(day)
