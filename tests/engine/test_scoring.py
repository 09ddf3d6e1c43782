from dataclasses import replace

import pytest

from analysis.engine.errors import JudgeFailedError, UnscorableError
from analysis.engine.judges.builtin import BuiltinJudge
from analysis.engine.scoring import make_report, score_session
from analysis.engine.wording import report_notices, turn_ranges
from tests.support.sessions import make_session
from tests.support.verdicts import BRIEF, GAP, RUBRIC, cite, valued, verdict


def report(**changes):
    return make_report(BRIEF, verdict(**changes), BuiltinJudge())


@pytest.mark.parametrize(("raw", "score"), [(0, 0), (50, 45), (55, 50), (70, 66), (85, 83), (100, 100)])
def test_the_curve(raw, score):
    assert RUBRIC.curve(raw) == score


def test_the_bands_cover_the_scale_once_and_the_weights_make_a_whole():
    assert [value for band in RUBRIC.bands for value in range(band.low, band.high + 1)] == list(range(101))
    assert sum(dimension.weight for dimension in RUBRIC.dimensions) == 100


def test_raw_is_the_weighted_mean():
    scored = report(specificity=valued(90), structure=valued(10))
    assert (scored.raw, scored.score, scored.analysis_confidence) == (54, 49, 100)


def test_a_gap_renormalises_the_weights_and_lowers_only_the_confidence():
    scored = report(specificity=valued(90), iteration=GAP)
    assert (scored.raw, scored.analysis_confidence) == (60, 90)


def test_more_than_two_gaps_give_a_reason_and_no_report():
    assert report(context=GAP, iteration=GAP).raw == 50
    with pytest.raises(UnscorableError, match="context, structure, iteration"):
        report(context=GAP, iteration=GAP, structure=GAP)


def test_a_verdict_that_breaks_a_rule_gives_no_report():
    with pytest.raises(JudgeFailedError, match="outside the band"):
        report(context={"value": 99})


def test_the_next_step_loses_the_most_weighted_points_and_is_not_simply_the_lowest():
    assert report(structure=valued(5), context=valued(45)).next_step.dimension == "context"


def test_what_was_not_needed_is_never_the_next_step():
    high = {each.key: valued(90) for each in RUBRIC.dimensions}
    assert report(**high | {"context": {**valued(55), "needed": False}}).next_step.dimension == "specificity"


def test_a_perfect_session_has_no_next_step():
    assert report(**{each.key: valued(100) for each in RUBRIC.dimensions}).next_step is None


def test_an_unseen_attachment_lowers_confidence_where_its_turn_is_cited():
    specificity, context, *_ = report(context={"evidence_refs": (cite(2),)}).dimensions
    assert (specificity.confidence, context.confidence) == ("high", "medium")


def test_clipping_alone_counts_as_truncation():
    shown = (BRIEF.turns[0].clipped(100), BRIEF.turns[1])
    scored = make_report(BRIEF, replace(verdict(), shown=shown), BuiltinJudge())
    assert (scored.was_truncated, scored.clipped_turns, scored.omitted_turns) == (True, (1,), ())
    assert scored.analysis_confidence < 100
    assert report_notices(scored) == ["To fit the model, the middle was cut from turn 1."]


def test_evidence_points_at_the_original_words():
    text = "Write to someone.with.a.long.name@example.com and ask for a two-line summary of the March invoice."
    scored = score_session(make_session(text), BuiltinJudge())
    for evidence in (cited for dimension in scored.dimensions for cited in dimension.evidence_refs):
        original = text[evidence.start : evidence.end]
        assert original.replace("someone.with.a.long.name@example.com", "[EMAIL]") == evidence.quote


def test_turn_numbers_are_given_as_ranges():
    assert turn_ranges([11, 6, 7, 8, 9]) == "turns 6–9, 11"
