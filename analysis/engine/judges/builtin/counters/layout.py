"""How a turn is laid out."""

from itertools import pairwise

from analysis.engine.judges.builtin.counters.tallies import CHECKS, count_cues, counter, each, explains_material, whole
from analysis.engine.signals import Span, Tally
from analysis.engine.text._material import BlockKind
from analysis.engine.text._session import Reading
from analysis.engine.text._tasks import Task

_FEWEST_PADDING_WORDS = 6
_ASKS_APART = 8  # characters, so that "can you write" is one ask
_MOST_ASKS = 2


@counter
def padding(reading: Reading) -> Tally | None:
    idle = reading.text.padding
    size = sum(sentence.size for sentence in idle)
    if size < _FEWEST_PADDING_WORDS:
        return None
    return Tally(size / (size + reading.text.size), max(idle, key=lambda it: it.size).span)


@counter
def clear_ask(reading: Reading) -> Tally | None:
    text = reading.text
    if not text.has_ask or (text.substance <= reading.settings.bare_substance and not text.material):
        return None
    return None if heaped_asks(reading) or buried_ask(reading) else whole(reading, 1)


@counter
def ordered_steps(reading: Reading) -> Tally | None:
    if not reading.text.has_ask or reading.task == Task.PROBLEM:
        return None
    items = each(it.span for it in reading.text.sentences if it.is_item and it.substance)
    steps = count_cues(reading, ["sequence"], reading.settings.bare_substance)
    return max(filter(None, (items, steps)), default=None)


@counter
def material_set_apart(reading: Reading) -> Tally | None:
    text = reading.text
    if not text.material or not text.has_ask or not explains_material(reading):
        return None
    start, end = text.material[0].span.start, text.material[-1].span.end
    edge = text.turn.text[max(0, start - 3) : start + 1] if start else text.turn.text[end - 1 : end + 2]
    return whole(reading, any(mark in edge for mark in '\n:：`"“«「'))


@counter
def heaped_asks(reading: Reading) -> Tally | None:
    """Asks that share nothing with what came before them in the turn, less the two that any turn may have."""
    tacked_on = (
        count_cues(reading, ["tacked_on"], within="asks") if reading.text.size > reading.settings.dense_words else None
    )
    if tacked_on and tacked_on.span.start < reading.settings.near_start_characters:
        tacked_on = None  # "by the way" opens this turn's only ask
    seen: set[str] = set()
    separate: list[Span] = []
    for ask in reading.text.sentences:
        if ask.is_ask and not ask.is_item and ask.terms and seen.isdisjoint(ask.terms) and not ask.has("sequence"):
            jobs = ("new_job", "question", "command") if not seen else ("new_job", "question")
            openers = sorted({span.end: span for cue in jobs for span in ask.cues.get(cue, ())}.values())
            apart = openers[:1] + [it for before, it in pairwise(openers) if it.start - before.end > _ASKS_APART]
            # Short questions in one breath are sides of one question.
            if ask.is_question and ask.substance < 2 * len(apart) and not ask.has("command"):
                del apart[1:]
            separate += apart[ask.has("back_reference", *CHECKS) :]
        seen.update(ask.terms)
    if len(separate) > _MOST_ASKS:
        return Tally(len(separate) - _MOST_ASKS + (tacked_on.amount if tacked_on else 0), separate[_MOST_ASKS])
    return tacked_on


@counter
def buried_ask(reading: Reading) -> Tally | None:
    """The characters on the shorter side of the asks, where no line break sets them apart."""
    text, asks = reading.text.turn.text, reading.text.asks
    least = reading.settings.buried_characters
    if len(text) < 2 * least or not asks or "\n" in text[max(0, asks[0].span.start - 2) : asks[-1].span.end + 2]:
        return None
    openers = [span for cue in ("command", "request", "question") for span in asks[0].cues.get(cue, ())]
    start = min(openers, default=asks[0].span)
    end = start.end if len(asks) == 1 and asks[0].span == (0, len(text)) else asks[-1].span.end
    # Facts before an ask and bounds after it are a brief in good order.
    if any(
        it.has("length", "format", "tone", "exclusion", "keep") for it in reading.text.sentences if it.span.start >= end
    ):
        return None
    depth = min(start.start, len(text) - end)
    return Tally(depth, start) if depth >= least else None


@counter
def run_on(reading: Reading) -> Tally | None:
    """Pauses make a long sentence easier to follow."""
    longest = max(reading.text.sentences, key=lambda sentence: sentence.size, default=None)
    if longest is None:
        return None
    pauses = sum(reading.text.turn.text.count(mark, *longest.span) for mark in ",;:，；：、")
    return Tally(longest.size - 2 * pauses, longest.span)


@counter
def bare_paste(reading: Reading) -> Tally | None:
    text = reading.text
    if not text.material or text.has_ask or text.has("fault") or reading.is_awaited:
        return None
    # An error that answers some code at least shows what it is about.
    answers_code = text.pasted(BlockKind.ERROR) and reading.before and reading.before.task == Task.CODE
    return Tally(1 if answers_code or reading.responds else 2, text.material[0].span)
