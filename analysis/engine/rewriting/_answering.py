"""The outline that agrees with a report: it starts from the report's better turn, and follows the report's moves."""

import re
from collections.abc import Sequence

from analysis.engine.rewriting.blanks import BLANK, blank
from analysis.engine.rewriting.outline import outline
from analysis.engine.rewriting.reading import Reading
from analysis.engine.rewriting.result import Change, Draft
from analysis.engine.rewriting.values import LABEL
from analysis.engine.rewriting.weak_turns import Weakness

# Findings of rubric 0.1.0 that are no ground for an outline. A check may have been made elsewhere, and with an agent
# the others fall on small orders that are whole as they stand.
_MERELY_ABSENT = {"unchecked_code", "unchecked_claims", "skips_check"}
_MOSTLY_CHORES = {"thin_ask", "vague_words", "open_ended", "dangling_reference", "no_background", "unbounded", "resend"}
_BRACKETED = re.compile(r"(?<!\w)\[([^\W\d][^\[\]\n]{1,200})\](?!\()")  # how a report marks what only the person knows


def answer_report(reading: Reading, later: Sequence[Reading], weaknesses: Sequence[Weakness]) -> Draft:
    """The draft has no changes when there is nothing true to say."""
    if mended := next((weakness for weakness in weaknesses if _differs(weakness.better, reading.text)), None):
        return _from_better(reading, later, mended.better or "", mended.reason)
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


def _differs(better: str | None, text: str) -> bool:
    return better is not None and better.split() not in ([], text.split())


def _from_better(reading: Reading, later: Sequence[Reading], better: str, reason: str) -> Draft:
    """A report keeps its better turn short, so what was pasted is put back under it."""

    def as_blank(bracketed: re.Match[str]) -> str:
        is_typed = any(bracketed[0] in turn.text for turn in (reading, *later))
        is_marked = LABEL.fullmatch(bracketed[0]) or BLANK.fullmatch(bracketed[0])
        return bracketed[0] if is_typed or is_marked else blank(bracketed[1])

    pastes = (reading.text[slice(*paste.span)] for paste in reading.pastes if paste.is_sure)
    text = "\n\n".join([_BRACKETED.sub(as_blank, better), *(paste for paste in pastes if paste.strip() not in better)])
    return Draft(text=text, changes=(Change(what="Started from the report's better version.", why=reason),))
