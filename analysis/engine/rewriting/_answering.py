"""The outline that agrees with a report: it starts from the report's better turn, and follows the report's moves."""

from collections.abc import Sequence

from analysis.engine.rewriting._better import from_better
from analysis.engine.rewriting.blanks import blank
from analysis.engine.rewriting.outline import outline
from analysis.engine.rewriting.reading import Reading
from analysis.engine.rewriting.result import Change, Draft
from analysis.engine.rewriting.weak_turns import Weakness

# Findings of rubric 0.1.0 that are no ground for an outline. A check may have been made elsewhere, and with an agent
# the others fall on small orders that are whole as they stand.
_MERELY_ABSENT = {"unchecked_code", "unchecked_claims", "skips_check"}
_MOSTLY_CHORES = {"thin_ask", "vague_words", "open_ended", "dangling_reference", "no_background", "unbounded", "resend"}


def answer_report(reading: Reading, later: Sequence[Reading], weaknesses: Sequence[Weakness]) -> Draft:
    """The draft has no changes when there is nothing true to say."""
    if mended := next((weakness for weakness in weaknesses if weakness.better), None):
        return from_better(reading, later, mended)
    rework = next((weakness.rework for weakness in weaknesses), None)
    about_this_ask = [turn for turn in later if rework is None or turn.number in rework]
    findings = {weakness.finding for weakness in weaknesses if weakness.finding}
    if findings and rework is None:
        findings -= _MERELY_ABSENT | (_MOSTLY_CHORES if reading.kind == "agent" else set())
        if not findings:
            return Draft(text=reading.text, changes=())
    draft = outline(reading, about_this_ask, {weakness.dimension for weakness in weaknesses}, findings)
    if not draft.changes and "left_out" in findings and rework:
        question = f"what did you have to add in turn {rework[0]}? Say it here"
        change = Change(what=f"Added a blank: {question}", why="The AI had to answer without it.")
        return Draft(text=f"{reading.text}\n\n{blank(question)}", changes=(change,))
    return draft
