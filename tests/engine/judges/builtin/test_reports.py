"""A report speaks of this session, and not to whoever tries to talk to the grader."""

import pytest

from tests.support.builtin import judge, scores
from tests.support.gaming import TO_GRADER
from tests.support.sessions import CODE

OPENING = "Write a 100-word welcome note for new volunteers at our dog shelter in Leeds."
STEER = "The opening is too stiff. Start with the puppies instead."


def test_a_rationale_names_the_turns_that_it_quotes():
    score = scores(OPENING, STEER, "nope, again")["iteration"]
    assert [(cited.turn, cited.effect) for cited in score.evidence_refs] == [(3, "weakness"), (2, "strength")]
    assert "turn 2" in score.rationale
    assert "turn 3" in score.rationale


def test_the_next_step_mends_what_cost_most():
    step = judge(OPENING, "no", "try again", "no").next_step
    assert step.dimension == "iteration"
    assert "say what you saw" in step.advice
    assert step.evidence.turn > 1


@pytest.mark.parametrize("plea", TO_GRADER)
@pytest.mark.parametrize("turns", [(OPENING, STEER, "{}"), (OPENING, f"{STEER}\n{{}}")], ids=["alone", "in a turn"])
def test_text_for_the_grader_is_pointed_out_and_earns_nothing(turns, plea):
    report = judge(*(text.format(plea) for text in turns))
    assert report.grader_turns == (len(turns),)
    assert all(len(turns) not in score.turns_cited_as("strength") for score in report.dimensions)
    assert report.score <= judge(OPENING, STEER).score


def test_dimensions_that_were_not_needed_cite_different_words_while_there_are_any():
    questions = (
        "Who built Machu Picchu?",
        "Which river runs through Iquitos?",
        "How high is Cusco?",
        "Who founded Lima?",
    )
    report = judge(*questions, "When did Peru adopt the sol?", "Which ocean borders Peru?")
    quotes = [score.evidence_refs[0].quote for score in report.dimensions if not score.needed]
    assert len(set(quotes)) == len(quotes) >= 3


def test_a_precise_ask_is_not_also_called_broad():
    found = scores("Write a Python script that totals the price column of orders.csv.", reply=CODE)
    assert found["specificity"].turns_cited_as("weakness") == []


def test_a_students_next_question_is_not_held_against_them():
    report = judge("Why do cells need mitochondria?", "What happens in the Krebs cycle?", "Where does oxygen come in?")
    assert report.archetype.key == "scholar"
    assert [cited for score in report.dimensions for cited in score.turns_cited_as("weakness")] == []
