"""The background and the bounds that come with an ask."""

from analysis.engine.judges.builtin.counters.tallies import (
    count_cues,
    particulars,
    tally_spans,
    tally_terms,
    tally_turn,
)
from analysis.engine.judges.builtin.sizes import impossible_size
from analysis.engine.signals import Tally
from analysis.engine.text._lexicon import UNKNOWN
from analysis.engine.text._material import BlockKind
from analysis.engine.text._sentences import BOUNDS, LIMITS
from analysis.engine.text._session import Reading

_LEAST_TOLD = 2
_WORTH_OF_A_REASON = 4  # in words of substance, for a purpose, an audience or an attempt


def material(turn: Reading) -> Tally | None:
    if turn.source.has_attachment:
        return tally_turn(turn, turn.settings.attachment_characters)
    spans = [block.span for block in turn.material]
    if not spans or not turn.explains_material:
        return None
    return Tally(sum(end - start for start, end in spans), max(spans, key=lambda span: span.end - span.start))


def real_error(turn: Reading) -> Tally | None:
    pasted = turn.pasted(BlockKind.ERROR)
    return tally_spans(reversed(pasted)) if pasted and turn.explains_material else count_cues(turn, ["error_text"])


def situation(turn: Reading) -> Tally | None:
    """What the person tells of their case. A "my" in a short ask is too little."""
    own = [sentence for sentence in turn.sentences if "situation" in sentence.cues and not sentence.has("vague")]
    if told := tally_terms(sentence for sentence in own if not sentence.is_ask and sentence.substance >= _LEAST_TOLD):
        return told
    asked = tally_terms(sentence for sentence in own if sentence.substance >= 2 * _LEAST_TOLD)
    return asked and Tally(asked.amount / 2, asked.span)


def background(turn: Reading) -> Tally | None:
    if not (turn.has_ask or turn.responds):
        return None
    every = tally_terms(turn.statements)
    grounded = tally_terms(sentence for sentence in turn.statements if sentence.is_grounded)
    return every and Tally((every.amount + (grounded.amount if grounded else 0)) / 2, (grounded or every).span)


def no_background(turn: Reading) -> Tally | None:
    if turn.has_material or not turn.starts_task or turn.gets_its_paste_next:
        return None
    if turn.kind == "agent" and len(turn.names) > 1:
        return None  # an agent can look the rest up
    reasons = len(turn.cues.intersection(("purpose", "audience", "tried"))) + (situation(turn) is not None)
    return tally_turn(turn, turn.settings.full_substance - particulars(turn) - _WORTH_OF_A_REASON * reasons)


def unbounded(turn: Reading) -> Tally | None:
    if not turn.starts_task or turn.is_awaited or (turn.language == UNKNOWN and turn.figures):
        return None
    if turn.has(*LIMITS, "keep", "done"):
        return None
    # A full description narrows the answer down, even with no limit spelled out.
    return tally_turn(turn, 2 - turn.has(*BOUNDS) / 2 - min(1, particulars(turn) / (2 * turn.settings.full_substance)))


def conflicting_bounds(turn: Reading) -> Tally | None:
    if turn.has("length") and (span := impossible_size(turn.text, [sentence.span for sentence in turn.sentences])):
        return Tally(1, span)
    pairs = (pair for pair in turn.settings.opposites if turn.cues.issuperset(pair))
    return next((count_cues(turn, pair[1:]) for pair in pairs), count_cues(turn, ["at_odds"]))
