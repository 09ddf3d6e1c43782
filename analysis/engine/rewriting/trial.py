"""Scores a session again with one turn changed."""

from collections.abc import Sequence

from analysis.engine.judges.base import Judge, facts_of
from analysis.engine.rewriting._comparing import compare_by_findings, compare_marks, with_turn
from analysis.engine.rewriting.blanks import BLANK, without_unfilled
from analysis.engine.rewriting.result import Comparison, Scores
from analysis.engine.rewriting.values import hide_known_values
from analysis.engine.rewriting.weak_turns import MAX_TURN_CHARACTERS, Weakness, weak_turns
from analysis.engine.rubric import Rubric
from analysis.engine.scorecard import Usage
from analysis.engine.scoring import score_session
from analysis.engine.session import Session

MAX_TRIAL_CHARACTERS = 2 * MAX_TURN_CHARACTERS


def why_not_worth_trying(text: str, original: str) -> str | None:
    if len(text) > MAX_TRIAL_CHARACTERS:
        return f"This is {len(text):,} characters long, and the limit is {MAX_TRIAL_CHARACTERS:,}."
    left = without_unfilled(text)
    if left and left != original:
        return None
    if BLANK.search(text):
        return "Fill in a blank first. A sentence that still holds one is left out, so there is nothing new to score."
    return "This is the turn as you first wrote it. Change something first." if left else "Write the turn first."


def try_turn(
    session: Session,
    number: int,
    text: str,
    judge: Judge,
    rubric: Rubric,
    before: Scores | None = None,
    cited: Sequence[Weakness] = (),
) -> Comparison:
    """`cited` is what the report held against the turn.

    `before` spares a model a call, if it has already scored the unchanged session on this rubric.
    """
    edited, facts, usage = without_unfilled(hide_known_values(text, session)), facts_of(judge), Usage()
    if facts.is_fitted:
        before, after, findings = compare_by_findings(session, number, edited, judge, rubric, cited)
        was_read_whole = True
    else:
        if before is None:
            unchanged = score_session(session, judge, rubric)
            before, usage, cited = Scores.of(unchanged), unchanged.usage, cited or weak_turns(unchanged).get(number, [])
        report = score_session(with_turn(session, number, edited), judge, rubric)
        after, findings = compare_marks(rubric, before, report, number, cited)
        usage, was_read_whole = usage + report.usage, number not in (*report.omitted_turns, *report.clipped_turns)
    return Comparison(
        before=before,
        after=after,
        findings=tuple(findings),
        follows_findings=facts.is_fitted,
        unfilled_blanks=len(BLANK.findall(text)),
        was_read_whole=was_read_whole,
        judge=judge.name,
        judge_revision=facts.revision,
        model=judge.model,
        rubric_version=rubric.version,
        usage=usage,
    )
