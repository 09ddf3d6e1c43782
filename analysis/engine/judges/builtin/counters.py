"""What the signals in signals.yaml count in one turn. Each counter gives an amount and the words that show it."""

from collections.abc import Callable, Iterable
from itertools import pairwise

from analysis.engine.judges.builtin.lexicon import UNKNOWN
from analysis.engine.judges.builtin.material import Stuff
from analysis.engine.judges.builtin.reading import Move, Reading
from analysis.engine.judges.builtin.sentences import Sentence
from analysis.engine.signals import Span, Tally

Counter = Callable[[Reading], Tally | None]
COUNTERS: dict[str, Counter] = {}

_BOUNDS = ("length", "format", "tone", "exclusion", "requirement", "done")
_BACKGROUND = ("situation", "purpose", "audience", "tried")
_FEWEST_PADDING_WORDS = 6
_CHECKS = ("tests", "sources", "challenge", "checked")


def counter(function: Counter) -> Counter:
    COUNTERS[function.__name__] = function
    return function


def count_cues(reading: Reading, cues: Iterable[str], least_substance: float = 0, within: str = "any") -> Tally | None:
    """Distinct listed phrases, in sentences that are about something."""
    text = reading.text.turn.text
    found = {
        text[slice(*span)].casefold(): span
        for sentence in reading.text.sentences
        if sentence.substance >= least_substance and within != ("statements" if sentence.is_ask else "asks")
        for cue in cues
        for span in sentence.cues.get(cue, ())
    }
    return _each({span.start: span for span in sorted(found.values())}.values())


def _each(spans: Iterable[Span]) -> Tally | None:
    listed = list(spans)
    return Tally(len(listed), listed[0]) if listed else None


def _whole(reading: Reading, amount: float) -> Tally | None:
    return Tally(float(amount), reading.text.gist) if amount > 0 else None


def _richest(sentences: Iterable[Sentence]) -> Tally | None:
    listed = list(sentences)
    terms = {term: worth for sentence in listed for term, worth in sentence.terms.items()}
    return Tally(sum(terms.values()), max(listed, key=lambda it: it.substance).span) if terms else None


def _particulars(reading: Reading) -> float:
    """Substance, with what pins a task down counted again."""
    text = reading.text
    figures = sum(len(sentence.numbers) for sentence in text.sentences)
    return text.substance + len(text.names) + figures + sum(text.has(cue) for cue in ("result", *_BOUNDS))


def _explains_material(reading: Reading) -> bool:
    """Whether the person says what the paste is for."""
    text = reading.text
    points_at_it = text.has("back_reference", "material", "transform", "fault", "code", "refine")
    return (text.has_ask or text.has("fault")) and (points_at_it or not text.pasted_terms.isdisjoint(text.terms))


@counter
def detail(reading: Reading) -> Tally | None:
    return _whole(reading, reading.text.substance)


@counter
def ask_detail(reading: Reading) -> Tally | None:
    return _richest(reading.text.asks)


@counter
def pointed_question(reading: Reading) -> Tally | None:
    if reading.text.has("vague", "advice"):
        return None
    return _richest(ask for ask in reading.text.asks if ask.is_question and not ask.has("command"))


@counter
def names(reading: Reading) -> Tally | None:
    return _each(reading.text.names.values())


@counter
def numbers(reading: Reading) -> Tally | None:
    return _each(span for sentence in reading.text.sentences for span in sentence.numbers)


@counter
def vague_words(reading: Reading) -> Tally | None:
    tally = count_cues(reading, ["vague"])
    return tally and Tally(tally.amount / (1 + reading.text.substance), tally.span)


@counter
def thin_ask(reading: Reading) -> Tally | None:
    text = reading.text
    if text.turn.has_attachment or text.has(*_BOUNDS, *_CHECKS) or (text.material and text.has("transform")):
        return None
    # A name says more than a plain word, and a follow-up can lean on what came before it.
    leans = reading.move in (Move.BUILD, Move.CORRECTION) and text.has_ask and not text.has("vague")
    return _whole(reading, reading.settings.enough_substance - text.substance - len(text.names) - leans)


@counter
def no_ask(reading: Reading) -> Tally | None:
    text = reading.text
    if text.has_ask or text.has("fault") or text.turn.has_attachment:
        return None
    remarks = text.has("checked", "approval", "challenge", "situation", "back_reference", "to_the_ai", *_BOUNDS)
    if reading.move == Move.CORRECTION or (reading.move == Move.BUILD and remarks):
        return None
    # A search query that names its tool, or a full description, half implies its ask.
    implied = not text.material and (text.has("technology") or text.substance >= reading.settings.full_substance)
    return _whole(reading, 1 if implied else 2)


@counter
def dangling_reference(reading: Reading) -> Tally | None:
    text = reading.text
    if text.material or text.turn.has_attachment or text.substance > reading.settings.enough_substance:
        return None
    return count_cues(reading, ["back_reference", "material"])


@counter
def padding(reading: Reading) -> Tally | None:
    idle = reading.text.padding
    size = sum(sentence.size for sentence in idle)
    return (
        Tally(size / (size + reading.text.size), max(idle, key=lambda it: it.size).span)
        if size >= _FEWEST_PADDING_WORDS
        else None
    )


@counter
def material(reading: Reading) -> Tally | None:
    if reading.text.turn.has_attachment:
        return _whole(reading, reading.settings.attachment_characters)
    spans = [block.span for block in reading.text.material]
    if not spans or not _explains_material(reading):
        return None
    return Tally(sum(end - start for start, end in spans), max(spans, key=lambda span: span.end - span.start))


@counter
def real_error(reading: Reading) -> Tally | None:
    return _each(reversed(reading.text.pasted(Stuff.ERROR))) if _explains_material(reading) else None


@counter
def background(reading: Reading) -> Tally | None:
    return _richest(it for it in reading.text.sentences if not it.is_ask) if reading.text.has_ask else None


@counter
def no_background(reading: Reading) -> Tally | None:
    text = reading.text
    given = text.material or text.turn.has_attachment or text.has(*_BACKGROUND)
    if given or reading.move not in (Move.OPENING, Move.NEW_TOPIC):
        return None
    return _whole(reading, reading.settings.full_substance - _particulars(reading))


@counter
def unbounded(reading: Reading) -> Tally | None:
    text = reading.text
    may_be_bounded = text.language == UNKNOWN and any(sentence.numbers for sentence in text.sentences)
    return _whole(reading, not text.has(*_BOUNDS) and not may_be_bounded)


@counter
def conflicting_bounds(reading: Reading) -> Tally | None:
    pairs = (pair for pair in reading.settings.opposites if all(map(reading.text.has, pair)))
    return next((count_cues(reading, pair[1:]) for pair in pairs), None)


@counter
def clear_ask(reading: Reading) -> Tally | None:
    return _whole(reading, reading.text.has_ask and reading.text.substance > reading.settings.bare_substance)


@counter
def ordered_steps(reading: Reading) -> Tally | None:
    items = _each(it.span for it in reading.text.sentences if it.is_item and it.substance)
    steps = count_cues(reading, ["sequence"], reading.settings.bare_substance)
    return max(filter(None, (items, steps)), default=None) if reading.text.has_ask else None


@counter
def material_set_apart(reading: Reading) -> Tally | None:
    text = reading.text
    if not text.material or not _explains_material(reading):
        return None
    start = text.material[0].span.start
    before = text.turn.text[max(0, start - 3) : start + 1]
    return _whole(reading, start == 0 or any(mark in before for mark in '\n:：`"“«「'))


@counter
def heaped_asks(reading: Reading) -> Tally | None:
    """Asks that share nothing with what came before them in the turn, less the two that any turn may have."""
    seen: set[str] = set()
    separate: list[Span] = []
    for ask in reading.text.sentences:
        if ask.is_ask and not ask.is_item and seen.isdisjoint(ask.terms) and ask.terms:
            openers = sorted(
                {span.end: span for cue in ("new_job", "question") for span in ask.cues.get(cue, ())}.values()
            )
            apart = [span for before, span in pairwise([Span(-99, -99), *openers]) if span.start - before.end > 12]
            separate += apart[ask.has("back_reference", "sequence", *_CHECKS) :]
        seen.update(ask.terms)
    tacked_on = count_cues(reading, ["tacked_on"])
    if len(separate) > 2:
        return Tally(len(separate) - 2 + (tacked_on.amount if tacked_on else 0), separate[2])
    return tacked_on


@counter
def buried_ask(reading: Reading) -> Tally | None:
    """The characters on the shorter side of the asks, where no line break sets them apart."""
    text, asks = reading.text.turn.text, reading.text.asks
    if not asks or "\n" in text[max(0, asks[0].span.start - 2) : asks[-1].span.end + 2]:
        return None
    openers = [span for cue in ("command", "request", "question") for span in asks[0].cues.get(cue, ())]
    start = min(openers, default=asks[0].span)
    end = start.end if len(asks) == 1 and asks[0].span == (0, len(text)) else asks[-1].span.end
    return Tally(min(start.start, len(text) - end), start)


@counter
def run_on(reading: Reading) -> Tally | None:
    longest = max(reading.text.sentences, key=lambda sentence: sentence.size, default=None)
    return longest and Tally(longest.size, longest.span)


@counter
def resend(reading: Reading) -> Tally | None:
    return _whole(reading, reading.move == Move.RESEND)


@counter
def reworded(reading: Reading) -> Tally | None:
    return _whole(reading, reading.likeness if reading.move in (Move.BUILD, Move.NEW_TOPIC) else 0)


@counter
def bare_retry(reading: Reading) -> Tally | None:
    return _whole(reading, reading.move == Move.RETRY)


@counter
def bare_go_on(reading: Reading) -> Tally | None:
    return _whole(reading, reading.move == Move.GO_ON)


@counter
def bare_paste(reading: Reading) -> Tally | None:
    return _whole(reading, bool(reading.text.material) and not reading.text.has_ask and not reading.text.has("fault"))


@counter
def new_topic(reading: Reading) -> Tally | None:
    return _whole(reading, reading.move == Move.NEW_TOPIC)


@counter
def correction(reading: Reading) -> Tally | None:
    tally = count_cues(reading, ["correction", "fault"]) if reading.move == Move.CORRECTION else None
    return tally and Tally(reading.new_substance, tally.span)


@counter
def builds_on(reading: Reading) -> Tally | None:
    return _whole(reading, reading.new_substance if reading.move in (Move.BUILD, Move.CORRECTION) else 0)


@counter
def caught_fault(reading: Reading) -> Tally | None:
    tally = count_cues(reading, ["fault"]) if reading.move in (Move.CORRECTION, Move.RETRY) else None
    return tally and Tally(1 + reading.new_substance + len(reading.text.material), tally.span)


@counter
def nothing_to_check_against(reading: Reading) -> Tally | None:
    unclear = [tally.amount for tally in (thin_ask(reading), no_ask(reading)) if tally]
    return _whole(reading, max(unclear, default=0))


@counter
def unchecked(reading: Reading) -> Tally | None:
    return _whole(reading, not reading.text.has("fault"))


@counter
def unframed(reading: Reading) -> Tally | None:
    text = reading.text
    if text.material or text.turn.has_attachment or text.has(*_BACKGROUND, *_BOUNDS):
        return None
    return _whole(reading, reading.settings.full_substance - _particulars(reading))
