"""A weak turn as it could have been sent, in the person's own later words."""

from collections.abc import Sequence

from analysis.engine.judges.builtin.additions import Addition, find_addition, past_lead_in
from analysis.engine.judges.builtin.excerpts import cut_to_fit, sentence_around
from analysis.engine.judges.builtin.findings import Candidate
from analysis.engine.judges.builtin.moves import JudgedTurn
from analysis.engine.rewriting.blanks import blank
from analysis.engine.signals import Span
from analysis.engine.text._material import BlockKind
from analysis.engine.text._session import Reading

_LONGEST_PART = 300  # the ask, or the later words
_TURNS_SEARCHED = 4
_GAP = " […] "


def better_turn(found: Candidate, turns: Sequence[JudgedTurn]) -> str:
    """Where no later turn gave what was missing, a blank asks for it."""
    weak = found.turn
    if found.addition:
        return _with(weak.reading, found.shown_by.reading, found.addition)
    for later in turns[weak.number : weak.number + _TURNS_SEARCHED]:
        if later.back_to is not (weak.back_to or weak):
            break
        if later.move == "late_fact" and (addition := find_addition(weak.reading, later.reading)):
            return _with(weak.reading, later.reading, addition)
        if found.test.key == "bare_retry" and _tells_of_the_same_fault(later):
            return _shortened(later.reading)
        if later.move != "retry":
            break
    return f"{_shortened(weak.reading)}\n{blank(found.test.blank)}"


def _tells_of_the_same_fault(later: JudgedTurn) -> bool:
    """Whether a turn gives the account that a retry lacked, so that it can take its place."""
    turn = later.reading
    if later.move not in ("correction", "error_report") or turn.has("request"):
        return False
    says_more = turn.new_substance > turn.settings.bare_substance
    return bool(turn.pasted(BlockKind.ERROR)) or (says_more and turn.has("fault", "correction", "result", "error_text"))


def _with(ask: Reading, later: Reading, addition: Addition) -> str:
    if addition.restates and len(later.text) <= _LONGEST_PART:
        first = later.sentences[0] if later.has("clarifies", "late_fact") else None
        return later.text[past_lead_in(later, first) if first and not later.material else 0 :].strip()
    if addition.restates and addition.words:
        return _shortened(later, sentence_around(later, addition.words, _LONGEST_PART))
    span = addition.words or max((block.span for block in later.material), key=lambda span: span.end - span.start)
    cut = cut_to_fit(later.text, span, _LONGEST_PART)
    return (
        f"{_shortened(ask)}\n{later.text[slice(*cut)]}{_GAP if later.text[cut.end : span.end].strip() else ''}".strip()
    )


def _shortened(turn: Reading, keep: Span | None = None) -> str:
    """Of a long turn, the sentences that fit, with a mark where the rest was."""
    text = turn.text
    if len(text) <= _LONGEST_PART:
        return text.strip()
    kept, room = [keep] if keep else [], _LONGEST_PART
    for span in [turn.gist, *turn.pasted(BlockKind.ERROR), *(it.span for it in (*turn.asks, *turn.statements))]:
        start, end = cut_to_fit(text, span, _LONGEST_PART)
        if end - start <= room and not any(start < other.end and other.start < end for other in kept):
            kept.append(Span(start, end))
            room -= end - start
    pieces, reached = list[str](), 0
    for start, end in sorted(kept):
        pieces += _GAP if text[reached:start].strip() else text[reached:start][:2], text[start:end]
        reached = end
    return ("".join(pieces) + (_GAP if text[reached:].strip() else "")).strip()
