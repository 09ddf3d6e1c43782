"""From a weak turn to its rewrite: redact, draft or outline, and put the owner's values back."""

from collections.abc import Callable, Sequence

from analysis.engine.gate import GateCard
from analysis.engine.judges.base import Judge, facts_of
from analysis.engine.rewriting._answering import answer_report
from analysis.engine.rewriting._relabelling import with_numbered_labels
from analysis.engine.rewriting.blanks import BLANK
from analysis.engine.rewriting.diff import word_diff
from analysis.engine.rewriting.drafting import Drafter, make_assignment
from analysis.engine.rewriting.reading import read_around
from analysis.engine.rewriting.result import Change, Rewritten
from analysis.engine.rewriting.values import label_values, put_back
from analysis.engine.rewriting.weak_turns import Weakness
from analysis.engine.scorecard import Usage
from analysis.engine.session import Session


def rewrite_turn(session: Session, number: int, weaknesses: Sequence[Weakness], judge: Judge) -> Rewritten:
    """Raises a ScoringError when a model gives no draft."""
    labelled = label_values(session)
    reading, later = read_around(session.kind, labelled.turns, number)
    weaknesses = [with_numbered_labels(weakness, labelled.turns, number) for weakness in weaknesses]
    if settings := facts_of(judge).model_settings:
        assignment = make_assignment(session.kind, labelled.turns, reading, weaknesses)
        drafter = Drafter(settings, assignment)
        gated = drafter.gated_draft()
        draft, card, revisions, usage = gated.draft, gated.card, gated.revisions, drafter.usage
        pastes = dict(assignment.pastes)
    else:
        draft = answer_report(reading, later, weaknesses)
        card, revisions, usage, pastes = None, 0, Usage(), {}

    def as_prose(remark: str) -> str:
        return put_back(put_back(remark, dict.fromkeys(pastes, "[your paste]")), labelled.values)

    original, text = session.turns[number - 1].text, put_back(put_back(draft.text, pastes), labelled.values)
    changes = tuple(Change(what=as_prose(change.what), why=as_prose(change.why)) for change in draft.changes)
    return Rewritten(
        kind="rewrite" if card else "outline",
        original=original,
        text=text,
        changes=changes if text != original else (),
        blanks=tuple(BLANK.findall(text)),
        diff=word_diff(original, text),
        scorecard=_readable(card, as_prose) if card else None,
        revisions=revisions,
        judge=judge.name,
        model=judge.model,
        usage=usage,
    )


def _readable(card: GateCard, as_prose: Callable[[str], str]) -> GateCard:
    marks = (
        mark.model_copy(update={"quote": as_prose(mark.quote), "reason": as_prose(mark.reason)}) for mark in card.marks
    )
    return card.model_copy(update={"marks": tuple(marks)})
