"""How a turn is laid out."""

from itertools import pairwise

from analysis.engine.judges.builtin.counters.tallies import CHECKS, count_cues, once_a_turn, tally_spans, tally_turn
from analysis.engine.signals import Span, Tally
from analysis.engine.text._material import BlockKind
from analysis.engine.text._sentences import LIMITS, size_of
from analysis.engine.text._session import Reading
from analysis.engine.text._tasks import Task

_FEWEST_PADDING_WORDS = 6
_ASKS_APART = 8  # characters, so that "can you write" is one ask
_MOST_ASKS = 2


def padding(turn: Reading) -> Tally | None:
    if (size := size_of(turn.padding)) < _FEWEST_PADDING_WORDS:
        return None
    return Tally(size / (size + turn.size), max(turn.padding, key=lambda sentence: sentence.size).span)


def clear_ask(turn: Reading) -> Tally | None:
    if not turn.has_ask or (turn.substance <= turn.settings.bare_substance and not turn.material):
        return None
    return None if heaped_asks(turn) or buried_ask(turn) else tally_turn(turn, 1)


def ordered_steps(turn: Reading) -> Tally | None:
    if not turn.has_ask or turn.task == Task.PROBLEM:
        return None
    items = tally_spans(sentence.span for sentence in turn.sentences if sentence.is_item and sentence.substance)
    steps = count_cues(turn, ["sequence"], turn.settings.bare_substance)
    return max(filter(None, (items, steps)), default=None)


def material_set_apart(turn: Reading) -> Tally | None:
    if not (turn.material and turn.has_ask and turn.explains_material):
        return None
    start, end = turn.material[0].span.start, turn.material[-1].span.end
    edge = turn.text[max(0, start - 3) : start + 1] if start else turn.text[end - 1 : end + 2]
    return tally_turn(turn, any(sign in edge for sign in '\n:：`"“«「'))


@once_a_turn
def heaped_asks(turn: Reading) -> Tally | None:
    """Asks that share nothing with what came before them in the turn, less the two that any turn may have."""
    tacked_on = count_cues(turn, ["tacked_on"], within="asks") if turn.size > turn.settings.dense_words else None
    if tacked_on and tacked_on.span.start < turn.settings.near_start_characters:
        tacked_on = None  # "by the way" opens this turn's only ask
    seen: set[str] = set()
    separate: list[Span] = []
    for ask in turn.sentences:
        if ask.is_ask and not ask.is_item and ask.terms and seen.isdisjoint(ask.terms) and not ask.has("sequence"):
            jobs = ("new_job", "question", "command") if not seen else ("new_job", "question")
            openers = sorted({span.end: span for cue in jobs for span in ask.cues.get(cue, ())}.values())
            apart = openers[:1] + [span for before, span in pairwise(openers) if span.start - before.end > _ASKS_APART]
            # Short questions in one breath are sides of one question.
            if ask.is_question and ask.substance < 2 * len(apart) and not ask.has("command"):
                del apart[1:]
            separate += apart[ask.has("back_reference", *CHECKS) :]
        seen.update(ask.terms)
    if len(separate) > _MOST_ASKS:
        return Tally(len(separate) - _MOST_ASKS + (tacked_on.amount if tacked_on else 0), separate[_MOST_ASKS])
    return tacked_on


@once_a_turn
def buried_ask(turn: Reading) -> Tally | None:
    """The characters on the shorter side of the asks, where no line break sets them apart."""
    text, asks = turn.text, turn.asks
    least = turn.settings.buried_characters
    if len(text) < 2 * least or not asks or "\n" in text[max(0, asks[0].span.start - 2) : asks[-1].span.end + 2]:
        return None
    openers = [span for cue in ("command", "request", "question") for span in asks[0].cues.get(cue, ())]
    start = min(openers, default=asks[0].span)
    end = start.end if len(asks) == 1 and asks[0].span == (0, len(text)) else asks[-1].span.end
    # Facts before an ask and bounds after it are a brief in good order.
    if any(sentence.has(*LIMITS, "keep") for sentence in turn.sentences if sentence.span.start >= end):
        return None
    depth = min(start.start, len(text) - end)
    return Tally(depth, start) if depth >= least else None


def run_on(turn: Reading) -> Tally | None:
    """The longest sentence's size, less for each pause."""
    if not turn.sentences:
        return None
    longest = max(turn.sentences, key=lambda sentence: sentence.size)
    pauses = sum(turn.text.count(sign, *longest.span) for sign in ",;:，；：、")
    return Tally(longest.size - 2 * pauses, longest.span)


def bare_paste(turn: Reading) -> Tally | None:
    if not turn.material or turn.has_ask or turn.has("fault") or turn.is_awaited:
        return None
    # An error that answers some code at least shows what it is about.
    answers_code = turn.pasted(BlockKind.ERROR) and turn.before and turn.before.task == Task.CODE
    return Tally(1 if answers_code or turn.responds else 2, turn.material[0].span)
