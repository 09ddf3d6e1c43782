"""An error quoted inside a sentence leaves the rest of the line the person's own words."""

import pytest

from analysis.engine.judges.builtin import BuiltinJudge
from analysis.engine.scoring import score_session
from tests.support.sessions import CODE, make_session


@pytest.mark.parametrize(
    "follow_up",
    [
        "It stops with ValueError: could not convert '1,50'. My prices use commas. Change only the price parsing.",
        "Now I get TypeError: rows.map is not a function when the sheet is empty. Return [] then, and keep the rest.",
    ],
)
def test_a_follow_up_with_the_error_and_the_fix_is_a_strength(follow_up):
    session = make_session("Write a script that totals the price column of orders.csv.", follow_up, reply=CODE)
    scores = {score.dimension: score for score in score_session(session, BuiltinJudge()).dimensions}
    assert 2 in scores["iteration"].turns_cited_as("strength")
    assert 2 not in scores["specificity"].turns_cited_as("weakness")
