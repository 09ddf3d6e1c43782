"""Carries the citations that a dispute struck to another reading of the same conversation."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from rapidfuzz.distance import Indel

from analysis.engine.judges.base import Judge, facts_of
from analysis.engine.rejudging import Struck, _as_shown, judge_afresh
from analysis.engine.rubric import Rubric
from analysis.engine.scorecard import Evidence, Report
from analysis.engine.scoring import make_brief, make_report, score_session
from analysis.engine.session import Session


def one_continues_the_other(first: Session, second: Session) -> bool:
    return all(a == b for a, b in zip(_wordings(first), _wordings(second), strict=False))


def moved(struck: Struck, source: Session, target: Session) -> Struck:
    """Those whose words are still there, at their place in `target`.

    A dimension that was judged afresh with nothing struck rests on the whole session, so all of that must be there.
    """
    blocks = Indel.opcodes(_wordings(source), _wordings(target)).as_matching_blocks()
    kept = {block.a + at + 1: block.b + at + 1 for block in blocks for at in range(block.size)}
    found = {
        dimension: tuple(filter(None, (_found_again(cited, source, target, kept) for cited in citations)))
        for dimension, citations in struck.items()
    }
    return {key: citations for key, citations in found.items() if citations or len(kept) == len(source.turns)}


def merged(*several: Struck) -> Struck:
    """Each place once and in order, so that equal sets compare equal. The words are left to the turns."""
    places: dict[str, set[Evidence]] = {}
    for struck in several:
        for dimension, citations in struck.items():
            places.setdefault(dimension, set()).update(
                Evidence(turn=it.turn, start=it.start, end=it.end, effect=it.effect, quote="") for it in citations
            )
    return {
        dimension: tuple(sorted(found, key=lambda it: (it.turn, it.start, it.end, it.effect)))
        for dimension, found in sorted(places.items())
    }


def can_be_honoured(struck: Struck, rubric: Rubric, turn_count: int) -> Struck:
    scorable = {dimension.key for dimension in rubric.dimensions if turn_count >= dimension.fewest_turns}
    return {dimension: citations for dimension, citations in struck.items() if dimension in scorable}


def score_without(struck: Struck, session: Session, judge: Judge, rubric: Rubric) -> Report:
    """A judge that costs nothing takes the steps that the disputes took, and so comes to the same values."""
    if not facts_of(judge).costs:
        return amended(score_session(session, judge, rubric), {}, struck, session, judge)
    brief = make_brief(session, rubric)
    quoted = {
        dimension: tuple(_as_shown(it, session.turns[it.turn - 1].text, brief.turns[it.turn - 1].cuts) for it in cited)
        for dimension, cited in struck.items()
    }
    brief = replace(brief, struck=quoted)
    return make_report(brief, judge.assess(brief), judge)


def amended(report: Report, honoured: Struck, struck: Struck, session: Session, judge: Judge) -> Report:
    """Judges afresh each dimension in which more is struck than `report` has honoured."""
    for dimension, citations in struck.items():
        if honoured.get(dimension) != citations:
            honoured = {**honoured, dimension: citations}
            report = judge_afresh(session, report, dimension, citations, judge).applied_to(report, honoured)
    return report


def _wordings(session: Session) -> Sequence[str]:
    """A paste and an export of one chat differ in their white space."""
    return ["".join(turn.text.split()) for turn in session.turns]


def _found_again(cited: Evidence, source: Session, target: Session, kept: Mapping[int, int]) -> Evidence | None:
    text = source.turns[cited.turn - 1].text
    if cited.turn in kept and target.turns[kept[cited.turn] - 1].text == text:
        return cited.model_copy(update={"turn": kept[cited.turn]})
    # A turn that was there before is another turn, even if it has the same words.
    changed = set(range(1, len(target.turns) + 1)) - set(kept.values())
    numbers = [kept[cited.turn]] if cited.turn in kept else sorted(changed, key=lambda at: abs(at - cited.turn))
    words = re.compile(r"\s+".join(map(re.escape, text[cited.start : cited.end].split())))
    for number in numbers:
        matches = words.finditer(target.turns[number - 1].text)
        if match := min(matches, key=lambda match: abs(match.start() - cited.start), default=None):
            return cited.model_copy(update={"turn": number, "start": match.start(), "end": match.end()})
    return None
