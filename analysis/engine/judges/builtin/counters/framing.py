"""The background and the bounds that come with an ask."""

from analysis.engine.judges.builtin.counters.tallies import (
    BOUNDS,
    count_cues,
    counter,
    each,
    explains_material,
    is_grounded,
    particulars,
    richest,
    whole,
)
from analysis.engine.judges.builtin.sizes import impossible_size
from analysis.engine.signals import Tally
from analysis.engine.text._lexicon import UNKNOWN
from analysis.engine.text._material import BlockKind
from analysis.engine.text._session import Move, Reading
from analysis.engine.text._tasks import Task

_OWN_CASES = (Task.ADVICE, Task.WRITING)
_LEAST_TOLD = 2
_WORTH_OF_A_REASON = 4  # in words of substance, for a purpose, an audience or an attempt


@counter
def material(reading: Reading) -> Tally | None:
    if reading.text.turn.has_attachment:
        return whole(reading, reading.settings.attachment_characters)
    spans = [block.span for block in reading.text.material]
    if not spans or not explains_material(reading):
        return None
    return Tally(sum(end - start for start, end in spans), max(spans, key=lambda span: span.end - span.start))


@counter
def real_error(reading: Reading) -> Tally | None:
    pasted = reading.text.pasted(BlockKind.ERROR)
    return each(reversed(pasted)) if pasted and explains_material(reading) else count_cues(reading, ["error_text"])


@counter
def situation(reading: Reading) -> Tally | None:
    """A "my" in a short ask tells the AI next to nothing."""
    own = [it for it in reading.text.sentences if "situation" in it.cues and not it.has("vague")]
    if told := richest(it for it in own if not it.is_ask and it.substance >= _LEAST_TOLD):
        return told
    asked = richest(it for it in own if it.substance >= 2 * _LEAST_TOLD)
    return asked and Tally(asked.amount / 2, asked.span)


@counter
def background(reading: Reading) -> Tally | None:
    text = reading.text
    statements = [it for it in text.sentences if not it.is_ask]
    if not statements or not (text.has_ask or reading.responds):
        return None
    grounded, every = richest(filter(is_grounded, statements)), richest(statements)
    return every and Tally((every.amount + (grounded.amount if grounded else 0)) / 2, (grounded or every).span)


@counter
def no_background(reading: Reading) -> Tally | None:
    text = reading.text
    if text.material or text.turn.has_attachment or not reading.starts_task:
        return None
    if reading.after and reading.after.is_awaited:
        return None
    if reading.kind == "agent" and len(text.names) > 1:
        return None  # an agent can look the rest up
    reasons = len(text.cues.intersection(("purpose", "audience", "tried"))) + (situation(reading) is not None)
    return whole(reading, reading.settings.full_substance - particulars(reading) - _WORTH_OF_A_REASON * reasons)


@counter
def late_facts(reading: Reading) -> Tally | None:
    """A fact that was there to be told from the start, and came only once an answer had missed."""
    if owned_up := count_cues(reading, ["late_fact"]):
        return Tally(2, owned_up.span)
    text = reading.text
    only_informs = text.has("retry") and not text.has_ask and not text.has("keep", "fault", "to_the_reply", "checked")
    return whole(reading, only_informs and reading.move == Move.CORRECTION and reading.task in _OWN_CASES)


@counter
def unbounded(reading: Reading) -> Tally | None:
    text = reading.text
    if not reading.starts_task or reading.is_awaited or (text.language == UNKNOWN and text.figures):
        return None
    if text.has("length", "format", "tone", "exclusion", "keep", "done"):
        return None
    # A full description narrows the answer down, even with no limit spelled out.
    return whole(
        reading, 2 - text.has(*BOUNDS) / 2 - min(1, particulars(reading) / (2 * reading.settings.full_substance))
    )


@counter
def conflicting_bounds(reading: Reading) -> Tally | None:
    text = reading.text
    if text.has("length") and (span := impossible_size(text.turn.text, [it.span for it in text.sentences])):
        return Tally(1, span)
    pairs = (pair for pair in reading.settings.opposites if reading.text.cues.issuperset(pair))
    return next((count_cues(reading, pair[1:]) for pair in pairs), count_cues(reading, ["at_odds"]))
