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
_BOUNDS = ("exclusion", "done", "audience", "tests", "sources", "reasons", "challenge")


class Relevance(Enum):
    TASK = auto()
    ASIDE = auto()  # earns nothing and costs nothing
    PADDING = auto()


def find_relevance(
    sentences: Sequence[Sentence], known_terms: Collection[str], settings: ReadingSettings
) -> dict[Span, Relevance]:
    """`known_terms` are those of the pasted material and of the turns before."""
    talk = sum(len(it.cues["prompt_talk"]) for it in sentences if it.is_hollow and not it.is_heading)
    stuffed = talk >= settings.hollow_phrases
    rest = [it for it in sentences if not (it.is_padding or (stuffed and it.is_hollow and not it.is_heading))]
    uses = Counter(term for subject in {frozenset(it.subject) for it in rest} for term in subject)
    asks = sum(sentence.is_ask for sentence in rest)

    def relevance(sentence: Sentence) -> Relevance:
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

    return {it.span: Relevance.PADDING for it in sentences} | {it.span: relevance(it) for it in rest}


def _small_talk(sentence: Sentence) -> int:
    """The marks of a mood or a commonplace, in a statement that has no particulars."""
    if "chatter" not in sentence.cues or sentence.names or sentence.numbers or sentence.is_question:
        return 0
    if sentence.has("command", "length", "format", "tone", "audience", "checked", "error_text", "skips_check"):
        return 0
    remarks = len({span.start for cue in ("chatter", "filler") for span in sentence.cues.get(cue, ())})
    return 0 if sentence.is_ask or (remarks == 1 and sentence.has("fault", "correction")) else remarks


def _untied(sentence: Sentence, settings: ReadingSettings, *, alone: bool, only_ask: bool) -> Relevance:
    """A sentence that shares no word with the rest has to be concrete in itself."""
    if sentence.size <= len(sentence.numbers) and not alone:
        return Relevance.ASIDE
    if sentence.names or sentence.numbers or sentence.language == UNKNOWN:
        return Relevance.TASK
    subject = sum(sentence.subject.values())
    if (
        sentence.size >= settings.dense_words
        and not sentence.has("any_way")
        and subject <= sentence.size * settings.chatter_share
    ):
        has_job = sentence.is_question or sentence.has("command", *_BOUNDS) or (sentence.is_ask and only_ask)
        is_task = (has_job and (subject or alone or sentence.size < 2 * settings.dense_words)) or (
            alone and subject > 1 and sentence.size < 2 * settings.dense_words
        )
        if is_task:
            return Relevance.TASK
        is_idle = sentence.has("filler", "chatter", "vague", "flattery", "to_the_ai", "prompt_talk") or not subject
        return Relevance.PADDING if is_idle else Relevance.ASIDE
    if sentence.has("to_the_ai") and not sentence.is_ask and not sentence.has(*_BOUNDS):
        return Relevance.ASIDE
    return Relevance.TASK
