"""The table of counters, and what several of them share."""

from collections.abc import Callable, Iterable, Sequence

from analysis.engine.signals import Span, Tally
from analysis.engine.text._sentences import Sentence
from analysis.engine.text._session import Reading

Counter = Callable[[Reading], Tally | None]
COUNTERS: dict[str, Counter] = {}

BOUNDS = ("length", "format", "tone", "exclusion", "keep", "requirement", "done")
CHECKS = ("tests", "sources", "challenge", "checked")


def counter(function: Counter) -> Counter:
    COUNTERS[function.__name__] = function
    return function


def count_cues(reading: Reading, cues: Sequence[str], least_substance: float = 0, within: str = "any") -> Tally | None:
    """Distinct listed phrases, in sentences that are about something."""
    if reading.text.cues.isdisjoint(cues):
        return None
    text = reading.text.turn.text
    found = {
        text[slice(*span)].casefold(): span
        for sentence in reversed(reading.text.sentences)
        if sentence.substance >= least_substance and _is_within(sentence, within)
        for cue in cues
        for span in sentence.cues.get(cue, ())
    }
    return each({span.start: span for span in sorted(found.values())}.values())


def _is_within(sentence: Sentence, within: str) -> bool:
    if within == "non_questions":
        return "question" not in sentence.cues
    return within == "any" or sentence.is_ask


def each(spans: Iterable[Span]) -> Tally | None:
    listed = list(spans)
    return Tally(len(listed), listed[0]) if listed else None


def whole(reading: Reading, amount: float) -> Tally | None:
    return Tally(float(amount), reading.text.gist) if amount > 0 else None


def richest(sentences: Iterable[Sentence]) -> Tally | None:
    listed = list(sentences)
    terms = {term: worth for sentence in listed for term, worth in sentence.terms.items()}
    return Tally(sum(terms.values()), max(listed, key=lambda it: it.substance).span) if terms else None


def particulars(reading: Reading) -> float:
    """Substance, with what pins a task down counted again, and loose remarks counted at half."""
    text = reading.text
    loose = sum(it.substance for it in text.sentences if not is_grounded(it)) if text.has_ask else 0
    pins = len(text.names) + len(text.figures) + len(text.cues.intersection(("audience", *BOUNDS)))
    return text.substance - min(loose, text.substance) / 2 + pins


def is_grounded(sentence: Sentence) -> bool:
    """It asks, or it tells of something in particular."""
    if sentence.is_general:
        return False
    if sentence.is_ask or sentence.is_item or sentence.names or sentence.numbers:
        return True
    return sentence.has("situation", "checked", "fault", "tried", "audience", *BOUNDS) and not sentence.has("vague")


def explains_material(reading: Reading) -> bool:
    """Whether the person says what the paste is for."""
    text = reading.text
    if reading.is_awaited:
        return True
    if not text.has_ask and not text.has("fault"):
        return False
    points_at_it = text.has("back_reference", "material", "transform", "fault", "code", "refine")
    return points_at_it or not text.pasted_terms.isdisjoint(text.terms)
