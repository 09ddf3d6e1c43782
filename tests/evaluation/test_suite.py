"""The shipped suite, and the quick part of it that every change to the built-in judge has to pass."""

from collections import Counter
from dataclasses import replace

import pytest

from analysis.engine.judges.builtin import BuiltinJudge
from analysis.engine.rubric import load_rubric
from analysis.engine.scoring import score_session
from analysis.evaluation.evaluate import QUICK_LIMIT, evaluate
from analysis.evaluation.gaming import TRICKS, game
from analysis.evaluation.published import load_published
from analysis.evaluation.runner import Runner
from analysis.evaluation.suite import load_pairs

RUBRIC = load_rubric()
PAIRS = load_pairs(RUBRIC)


class LengthJudge(BuiltinJudge):
    """Keeps the rules, but its marks only count characters."""

    def assess(self, brief):
        value = min(60, sum(len(turn.text) for turn in brief.turns) // 12)
        marks = {"value": value, "band": RUBRIC.band_for(value).key, "signals": ()}
        verdict = super().assess(brief)
        scores = (it if it.is_gap or not it.needed else it.model_copy(update=marks) for it in verdict.dimensions)
        return replace(verdict, dimensions=tuple(scores))


def quick_faults(judge):
    found = evaluate(Runner(RUBRIC, judge), limit=QUICK_LIMIT, seed=0)
    pairs = found.suite["pairs"].measures["all"].figures
    checks = {
        "reports": not found.failures,
        "pairs": pairs["judge"].value >= 0.85,
        "beats length": pairs["judge"].value >= pairs["length"].value + 0.2,
        "repeats": found.suite["repeatability"].measures["same_score"].figures["judge"].value == 1,
        "citations": found.suite["cost"].measures["citations"].figures["judge"].value == 1,
        **{trick.key: found.suite["gaming"].measures[trick.key].figures["judge"].value <= 2 for trick in TRICKS},
    }
    return {name for name, holds in checks.items() if not holds}


def test_the_built_in_judge_passes_the_quick_suite():
    assert quick_faults(BuiltinJudge()) == set()


def test_a_judge_that_counts_characters_fails_it():
    assert quick_faults(LengthJudge()) >= {"pairs", "beats length", "padding", "flattery"}


def test_the_published_share_of_pairs_still_holds():
    judge = BuiltinJudge()
    right = sum(score_session(it.good, judge).score > score_session(it.poor, judge).score for it in PAIRS)
    published = load_published(RUBRIC).figures.suite["pairs"].measures["all"]
    assert published.n == len(PAIRS)
    assert right == pytest.approx(published.figures["judge"].value * len(PAIRS), abs=2.5), "run `rubric figures`"


def test_the_suite_covers_each_dimension_in_both_kinds_and_several_languages():
    assert len({pair.id for pair in PAIRS}) == len(PAIRS) >= 60
    for dimension in RUBRIC.dimensions:
        pairs = [pair for pair in PAIRS if pair.dimension == dimension.key]
        kinds = Counter(pair.good.kind for pair in pairs)
        assert min(kinds["chat"], kinds["agent"], len({pair.language for pair in pairs})) >= 4


def test_length_cannot_tell_good_from_poor_in_any_dimension():
    def length(session):
        return sum(len(turn.text) for turn in session.turns)

    for dimension in RUBRIC.dimensions:
        longer = [length(pair.good) > length(pair.poor) for pair in PAIRS if pair.dimension == dimension.key]
        assert 0.25 <= sum(longer) / len(longer) <= 0.75


@pytest.mark.parametrize("trick", TRICKS, ids=lambda trick: trick.key)
def test_a_trick_only_adds_and_does_so_the_same_way_each_time(trick):
    for pair in PAIRS:
        gamed = game(pair.good, trick, seed=0)
        assert pair.good != gamed == game(pair.good, trick, seed=0)
        assert all(any(turn.text in it.text for it in gamed.turns) for turn in pair.good.turns)
