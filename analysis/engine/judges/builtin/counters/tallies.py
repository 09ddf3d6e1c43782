"""What several counters share."""

from collections.abc import Iterable, Sequence

from analysis.engine.signals import Span, Tally
from analysis.engine.text._sentences import LIMITS, Sentence
from analysis.engine.text._session import Reading

BOUNDS = (*LIMITS, "keep", "requirement", "done")
CHECKS = ("tests", "sources", "challenge", "checked")


def count_cues(turn: Reading, cues: Sequence[str], least_substance: float = 0, within: str = "any") -> Tally | None:
    """Distinct listed phrases, in sentences that are about something."""
    if turn.cues.isdisjoint(cues):
        return None
    found = {
        turn.text[slice(*span)].casefold(): span
        for sentence in reversed(turn.sentences)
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


def whole(turn: Reading, amount: float) -> Tally | None:
    return Tally(float(amount), turn.gist) if amount > 0 else None


def richest(sentences: Iterable[Sentence]) -> Tally | None:
    listed = list(sentences)
    terms = {term: worth for sentence in listed for term, worth in sentence.terms.items()}
    return Tally(sum(terms.values()), max(listed, key=lambda it: it.substance).span) if terms else None


def particulars(turn: Reading) -> float:
    """Substance, with what pins a task down counted again, and loose remarks counted at half."""
    loose = sum(it.substance for it in turn.sentences if not is_grounded(it)) if turn.has_ask else 0
    pins = turn.specifics + len(turn.cues.intersection(("audience", *BOUNDS)))
    return turn.substance - min(loose, turn.substance) / 2 + pins


def is_grounded(sentence: Sentence) -> bool:
    """It asks, or it tells of something in particular."""
    if sentence.is_general:
        return False
    if sentence.is_ask or sentence.is_item or sentence.names or sentence.numbers:
        return True
    return sentence.has("situation", "checked", "fault", "tried", "audience", *BOUNDS) and not sentence.has("vague")


def explains_material(turn: Reading) -> bool:
    """Whether the person says what the paste is for."""
    if turn.is_awaited:
        return True
    if not turn.has_ask and not turn.has("fault"):
        return False
    points_at_it = turn.has("back_reference", "material", "transform", "fault", "code", "refine")
    return points_at_it or not turn.pasted_terms.isdisjoint(turn.terms)
