"""Reads one turn: which words are the person's own, and which were pasted."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from analysis.engine.grader_text import speaks_to_grader
from analysis.engine.judges.builtin.lexicon import UNKNOWN, Languages
from analysis.engine.judges.builtin.material import Block, Stuff, split_blocks
from analysis.engine.judges.builtin.sentences import Sentence, read_sentence, split_sentences
from analysis.engine.judges.builtin.settings import ReadingSettings
from analysis.engine.judges.builtin.words import split_words, stem
from analysis.engine.redaction import RedactedTurn
from analysis.engine.signals import Span

_OWN_VOICE = ("situation", "purpose", "audience", "tried", "length", "format", "exclusion", "requirement", "fault")


@dataclass(frozen=True)
class TurnText:
    turn: RedactedTurn
    language: str
    sentences: Sequence[Sentence]  # the person's own, without padding
    padding: Sequence[Sentence]
    material: Sequence[Block]

    @cached_property
    def asks(self) -> list[Sentence]:
        return [sentence for sentence in self.sentences if sentence.is_ask]

    @cached_property
    def terms(self) -> Mapping[str, float]:
        return {term: worth for sentence in self.sentences for term, worth in sentence.terms.items()}

    @cached_property
    def pasted_terms(self) -> frozenset[str]:
        """From the first stretch of each of the first few pastes."""
        spans = [(start, min(end, start + 600)) for _, (start, end) in self.material[:6]]
        return frozenset(stem(word.folded) for span in spans for word in split_words(self.turn.text, *span))

    @cached_property
    def substance(self) -> float:
        return sum(self.terms.values())

    @cached_property
    def size(self) -> float:
        return sum(sentence.size for sentence in self.sentences)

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
    turn: RedactedTurn, languages: Languages, settings: ReadingSettings, *, usual_language: str, to_grader: bool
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
    idle = _empty_headings(own, material) | {
        sentence.span
        for sentence in own
        if sentence.is_padding or (to_grader and speaks_to_grader(text[slice(*sentence.span)]))
    }
    return TurnText(
        turn=turn,
        language=language,
        sentences=[sentence for sentence in own if sentence.span not in idle],
        padding=[sentence for sentence in own if sentence.span in idle],
        material=material,
    )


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
        colon = max(text.find(mark, start + 8, min(start + 120, end - 40)) for mark in (": ", "："))
        if colon > 0 and text[colon + 1 : end].strip():
            yield Span(start, colon + 1)
            yield Span(end - len(text[colon + 1 : end].lstrip()), end)
        else:
            yield Span(start, end)


def _part_from_pasted(
    text: str, sentences: Sequence[Sentence], settings: ReadingSettings
) -> tuple[list[Sentence], list[Block]]:
    paragraphs = _paragraphs(text, sentences)
    is_long = sum(sentence.size for sentence in sentences) > settings.long_turn_words
    own: list[Sentence] = []
    pasted: list[Block] = []
    handed_over = False
    for paragraph in paragraphs:
        size = sum(sentence.size for sentence in paragraph)
        voiced = sum(it.size for it in paragraph if it.is_ask or it.is_padding or it.has(*_OWN_VOICE))
        instructs = paragraph[0].has("command", "exclusion", "length", "format") or paragraph[0].is_item
        if handed_over:
            is_pasted = not (instructs and size < settings.paragraph_words) and not paragraph[0].is_padding
        else:
            is_pasted = is_long and size >= settings.paragraph_words and voiced < size * settings.own_voice_share
        if is_pasted:
            kept = [] if handed_over else [it for it in (paragraph[0], paragraph[-1]) if it.has("command")][:1]
            pasted.append(Block(Stuff.TEXT, Span(paragraph[0].span.start, paragraph[-1].span.end)))
            own += kept
        else:
            own += paragraph
            handed_over |= any(it.has("transform") for it in paragraph) and _hands_over(text, paragraph[-1])
    return own, pasted


def _hands_over(text: str, sentence: Sentence) -> bool:
    return text[sentence.span.end - 1] in ":：" or sentence.has("material")


def _paragraphs(text: str, sentences: Sequence[Sentence]) -> list[list[Sentence]]:
    """A line break or a colon ends one."""
    numbered, number, position = [], 0, 0
    for sentence in sentences:
        number += "\n" in text[position : sentence.span.start] or text[position - 1 : position] in (":", "：")
        numbered.append((number, sentence))
        position = sentence.span.end
    return [[sentence for _, sentence in group] for _, group in groupby(numbered, key=lambda pair: pair[0])]


def _empty_headings(sentences: Sequence[Sentence], material: Sequence[Block]) -> set[Span]:
    """Those with nothing under them but another heading, or padding."""
    parts = sorted(
        [(block.span, False, True) for block in material]
        + [(it.span, it.is_heading and not it.is_ask, not it.is_heading and not it.is_padding) for it in sentences]
    )
    followed_by_content = [is_content for _, _, is_content in parts[1:]] + [False]
    return {
        span for (span, is_heading, _), full in zip(parts, followed_by_content, strict=False) if is_heading and not full
    }
