"""Tells the sentences that bear on the task from those that only fill the turn.

Word lists can't know every way to pad a prompt. But padding, praise and jargon have one thing in common:
nothing ties them to the rest of what was said.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from enum import Enum, auto

from analysis.engine.signals import Span
from analysis.engine.text._lexicon import UNKNOWN
from analysis.engine.text._sentences import Sentence
from analysis.engine.text._settings import ReadingSettings

_STEERING = ("fault", "correction", "keep", "retry", "go_on", "approval", "checked", "skips_check")
_CHECKLIST = (("length",), ("exclusion", "keep"), ("tests", "sources"))
_BOUNDS = ("exclusion", "done", "audience", "tests", "sources", "reasons", "challenge")


class Relevance(Enum):
    TASK = auto()
    ASIDE = auto()  # earns nothing and costs nothing
    PADDING = auto()


def find_relevance(
    sentences: Sequence[Sentence], known_terms: Collection[str], settings: ReadingSettings
) -> dict[Span, Relevance]:
    """Each sentence's relevance. `known_terms` come from the pastes and earlier turns."""
    hollow = {sentence.span: sentence.cues for sentence in sentences if sentence.is_hollow and not sentence.is_heading}
    is_stuffed = sum(len(cues["prompt_talk"]) for cues in hollow.values()) >= settings.hollow_phrases
    rest = [sentence for sentence in sentences if not (sentence.is_padding or (is_stuffed and sentence.span in hollow))]
    uses = Counter(term for subject in {frozenset(sentence.subject) for sentence in rest} for term in subject)
    asks = sum(sentence.is_ask for sentence in rest)

    checklist = _checklist_on_a_chore(rest, known_terms, settings)

    def relevance(sentence: Sentence) -> Relevance:
        if sentence.span in checklist:
            return Relevance.ASIDE
        if (remarks := _small_talk(sentence)) and len(rest) > 1:
            return Relevance.PADDING if remarks > 1 else Relevance.ASIDE
        ties = sum(worth for term, worth in sentence.subject.items() if uses[term] > 1 or term in known_terms)
        if sentence.is_heap and ties <= settings.bare_substance and len(rest) > 1:
            return Relevance.ASIDE
        is_all_there_is = len(rest) == 1 and (not known_terms or not sentence.is_dense)
        if sentence.is_dense and ties <= settings.bare_substance and not sentence.numbers and not is_all_there_is:
            return Relevance.TASK if sentence.is_question or (sentence.is_ask and ties) else Relevance.PADDING
        if ties >= settings.bare_substance or sentence.has("length", "format", "tone", *_STEERING):
            return Relevance.TASK
        return _untied(sentence, settings, alone=len(sentences) == 1, only_ask=asks == 1)

    padding = {sentence.span: Relevance.PADDING for sentence in sentences}
    return padding | {sentence.span: relevance(sentence) for sentence in rest}


def _checklist_on_a_chore(
    sentences: Sequence[Sentence], known: Collection[str], settings: ReadingSettings
) -> set[Span]:
    """A size, a thing to avoid and a check, all about new things, after an ask too slight to need any of them."""
    if not known or len(sentences) < 2:
        return set()
    ask, *rest = sentences
    is_chore = ask.is_ask and ask.substance <= settings.bare_substance and not ask.has("refine", *_STEERING)
    if not is_chore or not all(any(sentence.has(*cues) for sentence in rest) for cues in _CHECKLIST):
        return set()
    terms = {term for sentence in rest for term in sentence.subject}
    is_tied = sum(term in known for term in terms) > len(terms) * settings.chatter_share
    return set() if is_tied else {sentence.span for sentence in rest}


def _small_talk(sentence: Sentence) -> int:
    """How many moods and commonplaces a statement with no particulars holds."""
    if "chatter" not in sentence.cues or sentence.names or sentence.numbers or sentence.is_question:
        return 0
    if sentence.has("command", "length", "format", "tone", "audience", "checked", "error_text", "skips_check"):
        return 0
    remarks = len({span.start for cue in ("chatter", "filler") for span in sentence.cues.get(cue, ())})
    return 0 if sentence.is_ask or (remarks == 1 and sentence.has("fault", "correction")) else remarks


def _untied(sentence: Sentence, settings: ReadingSettings, *, alone: bool, only_ask: bool) -> Relevance:
    """The relevance of a sentence that shares no word with the rest."""
    if sentence.size <= len(sentence.numbers) and not alone:
        return Relevance.ASIDE
    if sentence.names or sentence.numbers or sentence.language == UNKNOWN:
        return Relevance.TASK
    subject = sum(sentence.subject.values())
    is_thin = sentence.size >= settings.dense_words and subject <= sentence.size * settings.chatter_share
    if is_thin and not sentence.has("any_way"):
        has_job = sentence.is_question or sentence.has("command", *_BOUNDS) or (sentence.is_ask and only_ask)
        is_short = sentence.size < 2 * settings.dense_words
        if (has_job and (subject or alone or is_short)) or (alone and subject > 1 and is_short):
            return Relevance.TASK
        is_idle = sentence.has("filler", "chatter", "vague", "flattery", "to_the_ai", "prompt_talk") or not subject
        return Relevance.PADDING if is_idle else Relevance.ASIDE
    if sentence.has("to_the_ai") and not sentence.is_ask and not sentence.has(*_BOUNDS):
        return Relevance.ASIDE
    return Relevance.TASK
