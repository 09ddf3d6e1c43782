import pytest
from pydantic import ValidationError

from analysis.engine.errors import JudgeFailedError
from analysis.engine.gate import NO_EVIDENCE, GateRubric, Mark, add_up, load_gate_rubric, mark_draft, run_gate
from analysis.engine.model.client import ModelClient
from analysis.engine.model.settings import model_settings
from tests.support.rewrites import marked

DRAFT = "The bridge closes on Monday, and buses go round by the mill."


def rubric_with(*weights):
    criteria = [
        {"key": key, "name": key.upper(), "weight": weight, "question": f"Is it {key}?"}
        for key, weight in zip("abcdefg", weights, strict=False)
    ]
    return GateRubric.model_validate(load_gate_rubric("rewrite").model_dump() | {"criteria": criteria})


RUBRIC = rubric_with(2, 2, 1)


def card(*values, rubric=RUBRIC):
    marks = [
        Mark(criterion=it.key, name=it.name, weight=it.weight, value=value, quote="words", reason="Because.")
        for it, value in zip(rubric.criteria, values, strict=True)
    ]
    return add_up(rubric, marks)


def gate(*rounds, **options):
    """Drafts are numbered from 0, and each gets its round's marks. Also gives what each revision was asked to mend."""
    asked = []

    def revise(draft, failing):
        asked.append([mark.criterion for mark in failing])
        return draft + 1

    return run_gate(RUBRIC, 0, mark=lambda draft: card(*rounds[draft]), revise=revise, **options), asked


@pytest.mark.parametrize(
    ("values", "mean", "failing"),
    [
        ((5, 1, 5), 3.4, ("b",)),
        ((4, 4, 4), 4, ()),
        ((5, 3, 4), 4, ()),
        ((5, 5, 2), 4.4, ("c",)),
        ((4, 4, 3), 3.8, ("c",)),
        ((3, 3, 5), 3.4, ("a", "b")),
        ((5, 5, None), 4, ("c",)),
    ],
)
def test_a_draft_needs_both_the_floor_and_the_weighted_mean(values, mean, failing):
    result = card(*values)
    assert (result.mean, result.failing, result.passed) == (mean, failing, not failing)


def test_a_draft_that_passes_is_not_revised():
    outcome, asked = gate((5, 4, 3))
    assert (outcome.draft, outcome.card.passed, outcome.revisions, asked) == (0, True, 0, [])


def test_only_the_failing_criteria_are_revised():
    outcome, asked = gate((5, 1, 5), (5, 5, 2), (4, 4, 4))
    assert (outcome.draft, outcome.card.passed, outcome.revisions, asked) == (2, True, 2, [["b"], ["c"]])


def test_after_two_revisions_the_best_draft_is_kept():
    outcome, asked = gate((3, 1, 3), (5, 1, 5), (2, 2, 2), (5, 5, 5))
    assert (outcome.draft, outcome.card.mean, outcome.card.failing, len(asked)) == (1, 3.4, ("b",), 2)


def test_a_higher_mean_does_not_make_up_for_a_mark_under_the_floor():
    assert gate((5, 5, 1), (4, 4, 3), (5, 5, 2))[0].draft == 1


@pytest.mark.parametrize("rounds", [0, 1, 4])
def test_the_number_of_rounds_can_be_given(rounds):
    assert gate(*[(1, 1, 1)] * 5, most_revisions=rounds)[0].revisions == rounds


@pytest.mark.parametrize("weights", [(1, 1), (1,) * 7, (1, 0, 1)])
def test_a_rubric_has_three_to_six_weighted_criteria(weights):
    with pytest.raises(ValidationError):
        rubric_with(*weights)


def mark(rubric=RUBRIC):
    return mark_draft(ModelClient(model_settings()), rubric, DRAFT, lambda room: "A notice for a village.")


def test_any_text_is_marked_on_any_rubric(model_server):
    six = rubric_with(1, 1, 1, 1, 1, 5)
    model_server.script(marked(six, quote="BUSES go round", f=3))
    result = mark(six)
    assert (result.mean, result.passed, result.marks[0].quote) == (4, True, "buses go round")


@pytest.mark.parametrize("quote", ["trains run as usual", "a", " ", "A notice for a village"])
def test_a_mark_whose_quote_is_not_from_the_draft_does_not_count(model_server, quote):
    model_server.default = marked(RUBRIC, quote=quote)
    result = mark()
    assert {(it.value, it.quote, it.reason) for it in result.marks} == {(None, "", NO_EVIDENCE)}
    assert (result.passed, len(model_server.requests)) == (False, 2)


def test_the_marker_may_correct_its_quotes_once(model_server):
    model_server.script(marked(RUBRIC, quote="trains run as usual"), marked(RUBRIC))
    assert mark().passed


def test_a_mark_off_the_scale_is_refused(model_server):
    model_server.default = marked(RUBRIC, a=9)
    with pytest.raises(JudgeFailedError):
        mark()
