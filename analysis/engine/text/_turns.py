"""Reads one turn: which words are the person's own, and which were pasted."""

import re
from array import array
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, pairwise
from operator import attrgetter

from analysis.engine.grader_text import speaks_to_grader
from analysis.engine.redaction import RedactedText, RedactedTurn
from analysis.engine.signals import Span
from analysis.engine.text._folding import stem
from analysis.engine.text._lexicon import UNKNOWN, load_languages
from analysis.engine.text._material import Block, BlockKind, find_seams, split_blocks
from analysis.engine.text._pasted_prose import EDITING_BOUNDS, separate_pasted
from analysis.engine.text._relevance import Relevance, find_relevance
from analysis.engine.text._sentences import Sentence, joint_terms, read_sentence, size_of
from analysis.engine.text._settings import ReadingSettings
from analysis.engine.text._splitting import both_ends, nearest_break, split_sentences, trimmed
from analysis.engine.text._words import folded_words, has_words, without_technical_names

_SAMPLED_PASTES, _SAMPLED_CHARACTERS = 6, 600
_MOST_SEAMS = 4
_LONGEST_BARE_ASK = 40
_MACHINE_MADE = (BlockKind.CODE, BlockKind.ERROR)
_STANDS_APART = re.compile(r"\n\s*\n|```|[?？]")

_Reader = Callable[[Span], list[Sentence]]


@dataclass(kw_only=True)
class TurnText:
    """One turn, read by itself.

    Its details take thirty times the room of its text. So they can be shed, and are read again if they are asked for.
    """

    source: RedactedTurn
    text: RedactedText
    settings: ReadingSettings
    language: str
    material: Sequence[Block]
    edges: Mapping[Relevance, Sequence[int]]  # the start and end of each of the person's own sentences
    # The sentences, taken together.
    cues: frozenset[str]
    substance: float
    size: float
    has_ask: bool  # in a language with no word lists, any sentence may ask
    has_plain_question: bool  # one that gives no order
    gist: Span  # the words that stand for the whole turn
    account: Span | None  # an opening sentence that tells of the person's situation
    main_ask: Span | None  # the fullest besides that one

    @cached_property
    def sentences(self) -> Sequence[Sentence]:
        """The person's own, without padding."""
        return self._read_again(Relevance.TASK)

    @cached_property
    def padding(self) -> Sequence[Sentence]:
        return self._read_again(Relevance.PADDING)

    @cached_property
    def asides(self) -> Sequence[Sentence]:
        """Which neither earn nor cost anything."""
        return self._read_again(Relevance.ASIDE)

    @cached_property
    def asks(self) -> Sequence[Sentence]:
        return [sentence for sentence in self.sentences if sentence.is_ask]

    @cached_property
    def statements(self) -> Sequence[Sentence]:
        return [sentence for sentence in self.sentences if not sentence.is_ask]

    @cached_property
    def terms(self) -> Mapping[str, float]:
        return joint_terms(self.sentences)

    @cached_property
    def names(self) -> Mapping[str, Span]:
        return {name: span for sentence in self.sentences for name, span in sentence.names.items()}

    @cached_property
    def figures(self) -> Sequence[Span]:
        return [span for sentence in self.sentences for span in sentence.numbers]

    @cached_property
    def pasted_terms(self) -> frozenset[str]:
        return _first_terms(self.text, self.material)

    @cached_property
    def stems(self) -> list[str]:
        """Of every word in order, pasted ones too."""
        return [stem(word) for word in folded_words(self.text) if word.strip("_")]

    @property
    def has_material(self) -> bool:
        return bool(self.material) or self.source.has_attachment

    @property
    def has_padding(self) -> bool:
        return bool(self.edges[Relevance.PADDING])

    @property
    def specifics(self) -> int:
        return len(self.names) + len(self.figures)

    @property
    def is_syllabic(self) -> bool:
        """Whether each character of the script says about half a word."""
        return self.language in ("zh", "ja", "ko")

    def has(self, *cues: str) -> bool:
        return not self.cues.isdisjoint(cues)

    def pasted(self, *kinds: BlockKind) -> list[Span]:
        return [block.span for block in self.material if block.kind in kinds]

    def _read_again(self, relevance: Relevance) -> list[Sentence]:
        edges, lexicon = self.edges[relevance], load_languages().lexicon(self.language)
        spans = map(Span, edges[::2], edges[1::2])
        return [read_sentence(self.text, span, lexicon, self.settings, self.language) for span in spans]


def read_turn(
    turn: RedactedTurn, settings: ReadingSettings, usual_language: str, known: Collection[str], *, to_grader: bool
) -> TurnText:
    """Reads a turn. `known` holds the terms of the last few."""
    text, languages = turn.text, load_languages()
    blocks = list(_within_reach(text, split_blocks(text), settings))
    seams = find_seams(text, blocks[-1].span) if blocks and blocks[-1].kind in _MACHINE_MADE else []
    prose = [block.span for block in blocks if block.kind == BlockKind.PROSE]
    typed = prose or [Span(seam, len(text)) for seam in seams[:1]]
    # The middle may be a paste in another language.
    sample = both_ends(" ".join(text[start:end] for start, end in typed), _SAMPLED_CHARACTERS // 2)
    language = languages.identify(without_technical_names(sample), usual_language)
    lexicon = languages.lexicon(language)

    def read(span: Span) -> list[Sentence]:
        found = (read_sentence(text, part, lexicon, settings, language) for part in split_sentences(text, span))
        return [sentence for sentence in found if sentence.size]

    blocks, sentences = _read_blocks(text, _with_typed_tail(blocks, seams, read), read)
    own, pasted = separate_pasted(text, _split_at_handover(sentences, read, settings), settings)
    material = sorted([*blocks, *pasted], key=lambda block: block.span)
    pasted_terms = _first_terms(text, material) if material else frozenset()
    relevance = find_relevance(own, {*known, *pasted_terms}, settings)
    relevance |= dict.fromkeys(_empty_headings(own, material, relevance), Relevance.PADDING)
    if to_grader:
        relevance |= dict.fromkeys(_aimed_at_grader(text, own), Relevance.PADDING)
    kept: dict[Relevance, list[Sentence]] = {kind: [] for kind in Relevance}
    for sentence in own:
        kept[relevance[sentence.span]].append(sentence)
    return _taken_together(turn, settings, language, kept, material, pasted_terms)


def _taken_together(
    source: RedactedTurn,
    settings: ReadingSettings,
    language: str,
    own: Mapping[Relevance, Sequence[Sentence]],
    material: Sequence[Block],
    pasted_terms: frozenset[str],
) -> TurnText:
    sentences, padding, asides = own[Relevance.TASK], own[Relevance.PADDING], own[Relevance.ASIDE]
    asks, terms, size = [it for it in sentences if it.is_ask], joint_terms(sentences), size_of(sentences)
    account = sentences[0].span if sentences and sentences[0].has("situation") else None
    others = material or padding or asides
    turn = TurnText(
        source=source,
        text=source.text,
        settings=settings,
        language=language,
        material=material,
        edges={kind: array("I", chain.from_iterable([it.span for it in own[kind]])) for kind in own},
        cues=frozenset[str]().union(*[sentence.cues for sentence in sentences]),
        substance=sum(terms.values()),
        size=size,
        has_ask=bool(asks) or (language == UNKNOWN and size > 3),
        has_plain_question=any(ask.is_question and not ask.has("command") for ask in asks),
        gist=_fullest(asks or sentences) or (others[0].span if others else Span(0, len(source.text))),
        account=account,
        main_ask=_fullest([ask for ask in asks if ask.span != account]),
    )
    turn.sentences, turn.padding, turn.asides = sentences, padding, asides
    turn.asks, turn.terms, turn.pasted_terms = asks, terms, pasted_terms
    return turn


def _fullest(sentences: Sequence[Sentence]) -> Span | None:
    return max(sentences, key=attrgetter("substance")).span if sentences else None


def _with_typed_tail(blocks: list[Block], seams: Sequence[int], read: _Reader) -> list[Block]:
    """The blocks, with words typed on a paste's last line split off."""
    for seam in seams[:_MOST_SEAMS]:
        kind, (start, end) = blocks[-1]
        first = next(iter(read(Span(seam, end))), None)
        if first and first.size > 2 and (first.is_question or first.has("command", "situation", "correction")):
            return [*blocks[:-1], Block(kind, Span(start, seam)), Block(BlockKind.PROSE, Span(seam, end))]
    return blocks


def _read_blocks(text: str, blocks: Sequence[Block], read: _Reader) -> tuple[list[Block], list[Sentence]]:
    """The pasted blocks, and the sentences of the rest. Words in the thick of a log or some code belong to it."""
    pasted: list[Block] = []
    sentences: list[Sentence] = []
    for before, block, after in zip([None, *blocks], blocks, [*blocks[1:], None], strict=False):
        if block.kind != BlockKind.PROSE:
            pasted.append(block)
            continue
        if before and after and before.kind in _MACHINE_MADE and after.kind in _MACHINE_MADE:
            around = text[before.span.end - 3 : block.span.start + 1], text[block.span.end - 1 : after.span.start + 3]
            if not any(_STANDS_APART.search(edge) for edge in around):
                pasted.append(Block(before.kind, block.span))
                continue
        sentences += read(block.span)
    return pasted, sentences


def _first_terms(text: str, material: Sequence[Block]) -> frozenset[str]:
    """The stems at the start of the first few pastes."""
    stretches = (text[start : min(end, start + _SAMPLED_CHARACTERS)] for _, (start, end) in material[:_SAMPLED_PASTES])
    return frozenset(map(stem, set(folded_words(" ".join(stretches)))))


def _aimed_at_grader(text: str, sentences: Sequence[Sentence]) -> Iterator[Span]:
    """Each sentence to the grader, and the rest of its line."""
    until = 0
    for start, end in (sentence.span for sentence in sentences):
        if start >= until and speaks_to_grader(text[start:end]):
            until = text.find("\n", end) % (len(text) + 1)
        if start < until:
            yield Span(start, end)


def _within_reach(text: str, blocks: Sequence[Block], settings: ReadingSettings) -> Iterator[Block]:
    """The blocks, with the middle of very long prose taken for pasted."""
    total = sum(end - start for kind, (start, end) in blocks if kind == BlockKind.PROSE)
    head, tail, seen = settings.own_opening_characters, total - settings.own_closing_characters, 0
    for block in blocks:
        if block.kind != BlockKind.PROSE or tail <= head:
            yield block
            continue
        start, end = block.span
        first, second = (nearest_break(text, block.span, start + edge - seen) for edge in (head, tail))
        if has_words(text, first, second):
            parts = (BlockKind.PROSE, start, first), (BlockKind.TEXT, first, second), (BlockKind.PROSE, second, end)
            yield from (Block(kind, trimmed(text, low, high)) for kind, low, high in parts if text[low:high].strip())
        else:
            yield block
        seen += end - start


def _split_at_handover(sentences: list[Sentence], read: _Reader, settings: ReadingSettings) -> list[Sentence]:
    """Splits an ask from its text where no colon does: "rewrite this text The court held…"."""
    first = sentences[0] if sentences else None
    if first and first.has("transform") and first.has("material") and first.size > 2 * settings.handed_over_words:
        cut = max(first.cues["material"][0].end, first.cues["transform"][0].end)
        if cut - first.span.start < _LONGEST_BARE_ASK and not first.has(*EDITING_BOUNDS):
            return [*read(Span(first.span.start, cut)), *read(Span(cut, first.span.end)), *sentences[1:]]
    return sentences


def _empty_headings(own: Sequence[Sentence], material: Sequence[Block], relevance: dict[Span, Relevance]) -> set[Span]:
    """The headings with nothing under them but another heading, or padding."""
    headings = {sentence.span for sentence in own if sentence.is_heading and not sentence.is_ask}
    if not headings:
        return headings
    content = {block.span for block in material}
    spans = sorted([*content, *relevance])
    content |= {line.span for line in own if not line.is_heading and relevance[line.span] == Relevance.TASK}
    return headings - {span for span, following in pairwise(spans) if following in content}
