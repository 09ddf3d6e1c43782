"""The judge reads a very long session from its start, and says where it stopped."""

from analysis.engine.judges._builtin_data import MOST_READ
from analysis.engine.judges.builtin import BuiltinJudge
from analysis.engine.rubric import load_rubric
from analysis.engine.scoring import make_brief, make_report, score_session
from analysis.engine.wording import report_notices
from tests.support.sessions import make_session

LOG = "Why does the oven report this?\n```\n" + "ERROR probe 7 gave no reading\n" * 200 + "```"
READ = MOST_READ // 5_000


def test_what_lies_beyond_is_named_and_changes_no_value():
    whole, start = (score_session(make_session(*[LOG] * count), BuiltinJudge()) for count in (READ + 20, READ))
    assert (start.was_truncated, whole.raw, whole.moves) == (False, start.raw, start.moves)
    for cut, uncut in zip(whole.dimensions, start.dimensions, strict=True):
        reworded = uncut.rationale.replace(f"all {READ}", f"your {READ}").replace(f"your {READ}", f"your first {READ}")
        assert cut == uncut.model_copy(update={"rationale": reworded})
    assert whole.analysis_confidence < start.analysis_confidence
    assert report_notices(whole) == [
        f"The session was too long for the built-in judge, which did not see turns {READ + 1}–{READ + 20}."
    ]


def test_the_turns_that_were_read_are_not_called_all():
    whole, start = (score_session(make_session(*[LOG] * count), BuiltinJudge()) for count in (READ + 20, READ))
    assert f"all {READ} turns" in start.archetype.reason
    assert f"your first {READ} turns" in whole.archetype.reason
    assert f"all {READ}" not in whole.model_dump_json()
    assert f"of your {READ}" not in whole.model_dump_json()


def test_a_dispute_reads_as_far():
    session, judge = make_session(*[LOG] * (READ + 2)), BuiltinJudge()
    brief = make_brief(session, load_rubric())
    assert make_report(brief, judge.assess(brief), judge) == score_session(session, judge)


def test_one_large_paste_crowds_out_nothing():
    session = make_session(LOG * (2 * MOST_READ // len(LOG)), "Only probe 7 matters. Answer in two lines.")
    assert not score_session(session, BuiltinJudge()).was_truncated
