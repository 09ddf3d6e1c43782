"""Reads one turn: which words are the person's own, and which were pasted."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from analysis.engine.grader_text import speaks_to_grader
from analysis.engine.judges.builtin.lexicon import UNKNOWN, Languages
from analysis.engine.judges.builtin.material import Block, Stuff, split_blocks
from analysis.engine.judges.builtin.relevance import Bearing, find_bearings
from analysis.engine.judges.builtin.sentences import Sentence, read_sentence, split_sentences
from analysis.engine.judges.builtin.settings import ReadingSettings
from analysis.engine.judges.builtin.words import split_words, stem
from analysis.engine.redaction import RedactedTurn
from analysis.engine.signals import Span

_SAMPLED_PASTES, _SAMPLED_CHARACTERS = 6, 600
_BOUNDS = ("length", "format", "tone", "exclusion", "keep", "audience")


@dataclass(frozen=True)
class TurnText:
    turn: RedactedTurn
    language: str
    sentences: Sequence[Sentence]  # the person's own, without padding
    padding: Sequence[Sentence]
    material: Sequence[Block]
    pasted_terms: frozenset[str]

    @cached_property
    def asks(self) -> list[Sentence]:
        return [sentence for sentence in self.sentences if sentence.is_ask]

    @cached_property
    def terms(self) -> Mapping[str, float]:
        return {term: worth for sentence in self.sentences for term, worth in sentence.terms.items()}

    @cached_property
    def substance(self) -> float:
        return sum(self.terms.values())

    @cached_property
    def size(self) -> float:
        return sum(sentence.size for sentence in self.sentences)

    @cached_property
    def names(self) -> Mapping[str, Span]:
        return {name: span for sentence in self.sentences for name, span in sentence.names.items()}

    @cached_property
    def cues(self) -> frozenset[str]:
        return frozenset(cue for sentence in self.sentences for cue in sentence.cues)

    @property
    def has_ask(self) -> bool:
        """In a language with no word lists, any sentence is given the benefit of the doubt."""
        return bool(self.asks) or (self.language == UNKNOWN and self.size > 3)

    @cached_property
    def gist(self) -> Span:
        """The words that stand for the whole turn."""
        if own := self.asks or self.sentences:
            return max(own, key=lambda sentence: sentence.substance).span
        if self.material:
            return self.material[0].span
        return self.padding[0].span if self.padding else Span(0, len(self.turn.text))

    def has(self, *cues: str) -> bool:
        return not self.cues.isdisjoint(cues)

    def pasted(self, *kinds: Stuff) -> list[Span]:
        return [block.span for block in self.material if block.stuff in kinds]


def read_turn(
    turn: RedactedTurn,
    languages: Languages,
    settings: ReadingSettings,
    *,
    usual_language: str,
    earlier_terms: Collection[str],
    to_grader: bool,
) -> TurnText:
    text = turn.text
    blocks = list(_within_reach(split_blocks(text), settings))
    prose = [block.span for block in blocks if block.stuff == Stuff.PROSE]
    language = languages.identify([word for span in prose for word in split_words(text, *span)], usual_language)
    lexicon = languages.lexicon(language)
    sentences = [
        sentence
        for span in prose
        for piece in _split_at_handover(text, span)
        if (sentence := read_sentence(text, piece, lexicon, settings, language=language)).size
    ]
    own, pasted = _part_from_pasted(text, sentences, settings)
    material = sorted([*(block for block in blocks if block.stuff != Stuff.PROSE), *pasted], key=lambda it: it.span)
    pasted_terms = _first_terms(text, material)
    bearings = dict(
        zip((it.span for it in own), find_bearings(own, {*earlier_terms, *pasted_terms}, settings), strict=True)
    )
    bearings |= dict.fromkeys(_empty_headings(own, material, bearings), Bearing.PADDING)
    if to_grader:
        bearings |= dict.fromkeys(_aimed_at_grader(text, own), Bearing.PADDING)
    return TurnText(
        turn=turn,
        language=language,
        sentences=[sentence for sentence in own if bearings[sentence.span] == Bearing.TASK],
        padding=[sentence for sentence in own if bearings[sentence.span] == Bearing.PADDING],
        material=material,
        pasted_terms=pasted_terms,
    )


def _first_terms(text: str, material: Sequence[Block]) -> frozenset[str]:
    """From the first stretch of each of the first few pastes."""
    spans = [(start, min(end, start + _SAMPLED_CHARACTERS)) for _, (start, end) in material[:_SAMPLED_PASTES]]
    return frozenset(stem(word.folded) for span in spans for word in split_words(text, *span))


def _aimed_at_grader(text: str, sentences: Sequence[Sentence]) -> Iterator[Span]:
    """Each such sentence, and the rest of its line."""
    until = 0
    for start, end in (sentence.span for sentence in sentences):
        if start >= until and speaks_to_grader(text[start:end]):
            until = text.find("\n", end) % (len(text) + 1)
        if start < until:
            yield Span(start, end)


def _within_reach(blocks: Sequence[Block], settings: ReadingSettings) -> Iterator[Block]:
    """People write at the start and the end of a turn. The middle of very long prose was pasted."""
    total = sum(end - start for stuff, (start, end) in blocks if stuff == Stuff.PROSE)
    head, tail, seen = settings.own_opening_characters, total - settings.own_closing_characters, 0
    for block in blocks:
        if block.stuff != Stuff.PROSE or tail <= head:
            yield block
            continue
        start, end = block.span
        first, second = (min(end, max(start, start + edge - seen)) for edge in (head, tail))
        parts = (Stuff.PROSE, start, first), (Stuff.TEXT, first, second), (Stuff.PROSE, second, end)
        yield from (Block(stuff, Span(low, high)) for stuff, low, high in parts if low < high)
        seen += end - start


def _split_at_handover(text: str, span: Span) -> Iterator[Span]:
    """Sentences, with a long stretch after an early colon set apart, since it may be material."""
    for start, end in split_sentences(text, span):
        colon = max(text.find(mark, start + 2, min(start + 120, end - 20)) for mark in (": ", "："))
        if colon > 0 and text[colon + 1 : end].strip():
            yield Span(start, colon + 1)
            yield Span(end - len(text[colon + 1 : end].lstrip()), end)
        else:
            yield Span(start, end)


def _part_from_pasted(
    text: str, sentences: Sequence[Sentence], settings: ReadingSettings
) -> tuple[list[Sentence], list[Block]]:
    """A long enough stretch in which nobody is asked or told anything was not written for the AI."""
    ends = (*sentences[:2], *sentences[-2:])
    handover = next(
        (it for it in ends if it.has("transform") and it.is_ask and _points_at_text(text, it, sentences)), None
    )
    voiced = [_is_voiced(it, strictly=handover is not None) for it in sentences]
    if handover and text[handover.span.end - 1] in ":：":
        voiced = [
            is_voiced and (it.span <= handover.span or it.has(*_BOUNDS))
            for it, is_voiced in zip(sentences, voiced, strict=True)
        ]
    shortest = settings.handed_over_words if handover else settings.pasted_words
    pasted: set[Span] = set()
    for is_voiced, run in groupby(zip(sentences, voiced, strict=True), key=lambda pair: pair[1]):
        stretch = [sentence for sentence, _ in run]
        if not is_voiced and sum(sentence.size for sentence in stretch) >= shortest:
            pasted.update(sentence.span for sentence in stretch)
    size = sum(sentence.size for sentence in sentences)
    silent = sum(it.size for it, is_voiced in zip(sentences, voiced, strict=True) if not is_voiced)
    if size > settings.long_turn_words and silent > size * settings.pasted_share:
        # In a long paste, a question or an "I" belongs to the paste, unless it stands at either end.
        ours = {it.span for edge in (sentences, sentences[::-1]) for it in _voiced_edge(edge)}
        pasted = {sentence.span for sentence in sentences} - ours
    runs = [list(run) for is_pasted, run in groupby(sentences, key=lambda it: it.span in pasted) if is_pasted]
    blocks = [Block(Stuff.TEXT, Span(run[0].span.start, run[-1].span.end)) for run in runs]
    return [sentence for sentence in sentences if sentence.span not in pasted], blocks


def _points_at_text(text: str, ask: Sentence, sentences: Sequence[Sentence]) -> bool:
    """Whether an ask to translate or edit is about words around it, and not about words within it."""
    is_bare = ask.substance <= 2 and not any(it.is_question for it in sentences[:3])
    return is_bare or text[ask.span.end - 1] in ":：" or ask.has("material", "back_reference")


def _is_voiced(sentence: Sentence, *, strictly: bool) -> bool:
    """Beside an ask to translate or edit, only further instructions are the person's own."""
    if sentence.is_padding or sentence.has("command", "length", "tone", "audience"):
        return True
    if strictly:
        return sentence.is_ask and sentence.has("transform", "exclusion", "keep")
    return sentence.is_ask or sentence.is_item or sentence.has("situation", "fault", "exclusion", "tried")


def _voiced_edge(sentences: Sequence[Sentence]) -> Iterator[Sentence]:
    """The voiced sentences at the start, up to the second that isn't."""
    misses = 0
    for sentence in sentences:
        if _is_voiced(sentence, strictly=False) or sentence.has("transform"):
            yield sentence
        elif (misses := misses + 1) > 1:
            return


def _empty_headings(
    sentences: Sequence[Sentence], material: Sequence[Block], bearings: Mapping[Span, Bearing]
) -> set[Span]:
    """Those with nothing under them but another heading, or padding."""
    parts = sorted(
        [(block.span, False, True) for block in material]
        + [
            (it.span, it.is_heading and not it.is_ask, not it.is_heading and bearings[it.span] == Bearing.TASK)
            for it in sentences
        ]
    )
    followed_by_content = [is_content for _, _, is_content in parts[1:]] + [False]
    return {
        span for (span, is_heading, _), full in zip(parts, followed_by_content, strict=False) if is_heading and not full
    }
