"""Tells prose that was pasted, such as an article or an email, from the prose that was written for the AI."""

import re
from collections.abc import Iterator, Sequence
from itertools import dropwhile, groupby

from analysis.engine.signals import Span
from analysis.engine.text._material import Block, BlockKind, split_blocks
from analysis.engine.text._patterns import PHRASES
from analysis.engine.text._sentences import LIMITS, Sentence, size_of
from analysis.engine.text._settings import ReadingSettings
from analysis.engine.text._splitting import COLONS, LINE, split_at_breaks

EDITING_BOUNDS = (*LIMITS, "keep", "audience")
_FIRST_FEW = 5  # sentences, among which an ask may hand a text over
_OPENS_A_TEXT = re.compile(r'\s*["“«「]')
# People type a few lines. In a turn with more prose than this, only the opening and closing lines are taken as theirs.
LONGEST_TYPED = 700
_LONGEST_ASIDE = 300
_MOST_READ = 4_000
_QUOTATION = re.compile(r'"[^"\n]*"|“[^“”\n]*”')
_QUOTED_LINE = re.compile(r"""[>"“«「#|]""")


def separate_pasted(
    text: str, sentences: Sequence[Sentence], settings: ReadingSettings
) -> tuple[list[Sentence], list[Block]]:
    """The person's own sentences, and the pastes."""
    pasted = _handed_over(text, sentences, settings) or _unaddressed(sentences, settings)
    groups = groupby(sentences, key=lambda sentence: sentence.span in pasted)
    runs = [list(run) for is_pasted, run in groups if is_pasted]
    blocks = [Block(BlockKind.TEXT, Span(run[0].span.start, run[-1].span.end)) for run in runs]
    return [sentence for sentence in sentences if sentence.span not in pasted], blocks


def _handed_over(text: str, sentences: Sequence[Sentence], settings: ReadingSettings) -> set[Span]:
    """The text beside an ask to translate, edit or summarise, without further instructions."""
    ends = (*sentences[:_FIRST_FEW], *sentences[-2:])
    asks = (sentence for sentence in ends if sentence.is_ask and sentence.has("transform"))
    ask = next((ask for ask in asks if _points_at_text(text, ask, sentences)), None)
    ask = ask or next((sentence for sentence in ends[:2] if _introduces_text(text, sentence)), None)
    if ask is None:
        return set()
    before = [sentence for sentence in sentences if sentence.span < ask.span]
    after = [sentence for sentence in sentences if sentence.span > ask.span]
    if text[ask.span.end - 1] not in COLONS:
        after = list(dropwhile(lambda sentence: _instructs(sentence, settings), after))
    handed = after or (before[1:] if before and before[0].has("situation", "social") else before)
    while len(handed) > 1 and handed[-1].is_ask and _instructs(handed[-1], settings):
        handed.pop()
    # What comes before the ask is the person's own if it speaks to the AI.
    if not after and 2 * sum(map(_speaks_to_ai, handed)) > len(handed) < _FIRST_FEW:
        return set()
    return {sentence.span for sentence in handed} if size_of(handed) >= settings.handed_over_words else set()


def _unaddressed(sentences: Sequence[Sentence], settings: ReadingSettings) -> set[Span]:
    """The long stretches in which nobody is asked or told anything."""
    size = size_of(sentences)
    if size < settings.pasted_words:
        return set()
    silent = [list(run) for speaks, run in groupby(sentences, key=_speaks_to_ai) if not speaks]
    if size > settings.long_turn_words and sum(map(size_of, silent)) > size * settings.pasted_share:
        # In a long paste, a question or an "I" belongs to the paste, unless it stands at either end.
        ours = {sentence.span for edge in (sentences, sentences[::-1]) for sentence in _opening_to_ai(edge)}
        return {sentence.span for sentence in sentences} - ours
    return {sentence.span for run in silent if size_of(run) >= settings.pasted_words for sentence in run}


def _points_at_text(text: str, ask: Sentence, sentences: Sequence[Sentence]) -> bool:
    """Whether an ask to translate or edit is about words around it, and not about words within it."""
    if text[ask.span.end - 1] in COLONS or ask.has("material"):
        return True
    at_an_end = ask is sentences[0] or ask is sentences[-1]
    is_bare = ask.substance <= 2 and not any(sentence.is_question for sentence in sentences[:3])
    return at_an_end and (is_bare or ask.has("back_reference"))


def _introduces_text(text: str, ask: Sentence) -> bool:
    """Whether an ask leads into a quotation, as "make this email warmer:" does."""
    is_set_off = text[ask.span.end - 1] in COLONS and _OPENS_A_TEXT.match(text, ask.span.end) is not None
    return is_set_off and ask.has("command") and ask.has("material", "back_reference")


def _instructs(sentence: Sentence, settings: ReadingSettings) -> bool:
    is_short = sentence.size < 3 * settings.handed_over_words
    return sentence.is_padding or (is_short and sentence.has("command", "request", "transform", *EDITING_BOUNDS))


def _speaks_to_ai(sentence: Sentence) -> bool:
    if sentence.is_padding or sentence.is_ask or sentence.is_item:
        return True
    return sentence.has("length", "tone", "audience", "situation", "fault", "exclusion", "tried")


def _opening_to_ai(sentences: Sequence[Sentence]) -> Iterator[Sentence]:
    """The first sentences that speak to the AI, up to the second that doesn't."""
    misses = 0
    for sentence in sentences:
        if _speaks_to_ai(sentence) or sentence.has("transform"):
            yield sentence
        elif (misses := misses + 1) > 1:
            return


def own_sentences(text: str) -> Iterator[Span]:
    """The typed sentences, found with no word lists. A line in doubt is taken for pasted."""
    lines = list(_own_lines(text[:_MOST_READ]))
    if len(text) > _MOST_READ or sum(end - start for start, end in lines) > LONGEST_TYPED:
        outer = [line for line in lines if line.start == 0 or line.end == len(text)]
        lines = [line for line in outer if line.end - line.start <= _LONGEST_ASIDE]
    for line in lines:
        quotations = [match.span() for match in _QUOTATION.finditer(text, *line)]
        for sentence in split_at_breaks(text, line):
            if not any(start < sentence.start < end for start, end in quotations):
                yield sentence


def _own_lines(text: str) -> Iterator[Span]:
    """The lines of prose, less those between an introduction and the next code or log."""
    is_pasted = False
    for block in split_blocks(text):
        if block.kind != BlockKind.PROSE:
            is_pasted = False
            continue
        for start, end in (line.span() for line in LINE.finditer(text, *block.span)):
            if is_pasted or _QUOTED_LINE.match(text, start):
                continue
            opening = text[start : min(end, start + LONGEST_TYPED)]
            has_colon = any(colon in opening for colon in COLONS)
            introduction = PHRASES["hands_over"].search(text, start, start + len(opening)) if has_colon else None
            is_pasted = introduction is not None
            yield Span(start, introduction.end() if introduction else end)
