"""Tells prose that was pasted, such as an article or an email, from the prose that was written for the AI."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile

from analysis.engine.signals import Span
from analysis.engine.text._material import Block, BlockKind
from analysis.engine.text._sentences import LIMITS, Sentence
from analysis.engine.text._settings import ReadingSettings
from analysis.engine.text._splitting import COLONS

BOUNDS = (*LIMITS, "keep", "audience")
_FIRST_FEW = 5  # sentences, among which an ask may hand a text over
_OPENS_A_TEXT = re.compile(r'\s*["“«「]')


def part_from_pasted(
    text: str, sentences: Sequence[Sentence], settings: ReadingSettings
) -> tuple[list[Sentence], list[Block]]:
    """The person's own sentences, and the pastes."""
    pasted = _handed_over(text, sentences, settings) or _unaddressed(sentences, settings)
    runs = [list(run) for is_pasted, run in groupby(sentences, key=lambda it: it.span in pasted) if is_pasted]
    blocks = [Block(BlockKind.TEXT, Span(run[0].span.start, run[-1].span.end)) for run in runs]
    return [sentence for sentence in sentences if sentence.span not in pasted], blocks


def _handed_over(text: str, sentences: Sequence[Sentence], settings: ReadingSettings) -> set[Span]:
    """Beside an ask to translate, edit or summarise, all but further instructions is the text to work on."""
    ends = (*sentences[:_FIRST_FEW], *sentences[-2:])
    ask = next((it for it in ends if it.has("transform") and it.is_ask and _points_at_text(text, it, sentences)), None)
    ask = ask or next((it for it in ends[:2] if _introduces_text(text, it)), None)
    if ask is None:
        return set()
    before = [it for it in sentences if it.span < ask.span]
    after = [it for it in sentences if it.span > ask.span]
    if text[ask.span.end - 1] not in COLONS:
        after = after[sum(1 for _ in takewhile(lambda it: _instructs(it, settings), after)) :]
    handed = after or before[sum(1 for _ in takewhile(lambda it: it.has("situation", "social"), before[:1])) :]
    closing = sum(1 for _ in takewhile(lambda it: it.is_ask and _instructs(it, settings), reversed(handed[1:])))
    handed = handed[: len(handed) - closing]
    # What comes before the ask is the person's own if it speaks to the AI.
    if not after and 2 * sum(map(_is_voiced, handed)) > len(handed) < _FIRST_FEW:
        return set()
    return {it.span for it in handed} if sum(it.size for it in handed) >= settings.handed_over_words else set()


def _unaddressed(sentences: Sequence[Sentence], settings: ReadingSettings) -> set[Span]:
    """A long enough stretch in which nobody is asked or told anything was not written for the AI."""
    size = sum(sentence.size for sentence in sentences)
    if size < settings.pasted_words:
        return set()
    silent = [list(run) for is_voiced, run in groupby(sentences, key=_is_voiced) if not is_voiced]
    sizes = [sum(sentence.size for sentence in run) for run in silent]
    if size > settings.long_turn_words and sum(sizes) > size * settings.pasted_share:
        # In a long paste, a question or an "I" belongs to the paste, unless it stands at either end.
        ours = {it.span for edge in (sentences, sentences[::-1]) for it in _voiced_edge(edge)}
        return {sentence.span for sentence in sentences} - ours
    return {it.span for run, size in zip(silent, sizes, strict=True) if size >= settings.pasted_words for it in run}


def _points_at_text(text: str, ask: Sentence, sentences: Sequence[Sentence]) -> bool:
    """Whether an ask to translate or edit is about words around it, and not about words within it."""
    if text[ask.span.end - 1] in COLONS or ask.has("material"):
        return True
    at_an_end = ask is sentences[0] or ask is sentences[-1]
    is_bare = ask.substance <= 2 and not any(it.is_question for it in sentences[:3])
    return at_an_end and (is_bare or ask.has("back_reference"))


def _introduces_text(text: str, ask: Sentence) -> bool:
    """Such as "make this email warmer:", whatever the verb."""
    is_set_off = text[ask.span.end - 1] in COLONS and _OPENS_A_TEXT.match(text, ask.span.end) is not None
    return is_set_off and ask.has("command") and ask.has("material", "back_reference")


def _instructs(sentence: Sentence, settings: ReadingSettings) -> bool:
    is_short = sentence.size < 3 * settings.handed_over_words
    return sentence.is_padding or (is_short and sentence.has("command", "request", "transform", *BOUNDS))


def _is_voiced(sentence: Sentence) -> bool:
    if sentence.is_padding or sentence.is_ask or sentence.is_item:
        return True
    return sentence.has("length", "tone", "audience", "situation", "fault", "exclusion", "tried")


def _voiced_edge(sentences: Sequence[Sentence]) -> Iterator[Sentence]:
    """The voiced sentences at the start, up to the second that isn't."""
    misses = 0
    for sentence in sentences:
        if _is_voiced(sentence) or sentence.has("transform"):
            yield sentence
        elif (misses := misses + 1) > 1:
            return
