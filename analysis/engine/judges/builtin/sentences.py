"""Reads one sentence: what it asks, what it is about, and which listed phrases it holds."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from analysis.engine.judges.builtin.lexicon import Lexicon, Phrase
from analysis.engine.judges.builtin.settings import ReadingSettings
from analysis.engine.judges.builtin.words import HIRAGANA, Word, is_syllable, split_words, stem
from analysis.engine.signals import Span

# Words that say nothing about the subject of a task.
_EMPTY_CUES = frozenset(
    {"function", "generic", "lead_in", "request", "question", "command", "social", "approval", "go_on", "retry"}
    | {"vague", "filler", "flattery", "role_play", "buzzword", "prompt_talk"}
)
_PADDING_CUES = ("filler", "flattery", "buzzword", "prompt_talk")

_BREAK = re.compile(
    r"(?<!\be\.g)(?<!\bi\.e)(?<!\bvs)(?<!\bMr)(?<!\bDr)(?<!^\d)(?<!^\d\d)[.!?؟।][\"”')]?(?=\s)|[。！？]|\n",
    re.MULTILINE,
)
_CLAUSE_MARK = re.compile(r"[,;:.，；：、—–(]| - ")
_ITEM = re.compile(r"(?:[-*•]|\d{1,2}[.)]|[a-z]\))\s|\d{1,2}、")
_HEADING = re.compile(r"#{1,6} [^.?!]{1,40}$|[^:：.?!]{1,30}[:：]\**$|\*\*[^*]{1,30}\*\*$|[\[<][^\]>]{1,30}[\]>]$")
_QUESTION_MARK = re.compile(r"[?？؟](?!\w\w?=)|¿")
_LITERAL = re.compile(
    r"`[^`\n]{1,80}`|\"[^\"\n]{1,80}\"|[“«「《][^”»」》\n]{1,80}[”»」》]|(?<!\w)'[^'\n]{1,60}'(?!\w)|https?://\S+"
    r"|(?<![\w-])--[a-z][\w-]+|(?<![\w.@/])(?:@[\w./-]{2,}|\w{2,}(?:[./]\w{2,})+|\w+(?=\())"
)
_INNER_CAPITAL = re.compile(r"[a-z][A-Z]|[^\W_]_[^\W_]|[A-Za-z]\d")
_KANA = re.compile(f"[{HIRAGANA}]")


@dataclass(frozen=True)
class Sentence:
    span: Span
    size: float  # in words
    terms: Mapping[str, float]  # the stems that say what it is about, each with its worth in words
    cues: Mapping[str, Sequence[Span]]
    names: Mapping[str, Span]  # identifiers, files, quoted strings and proper nouns
    numbers: Sequence[Span]
    is_question: bool
    is_item: bool
    is_heading: bool
    is_padding: bool

    @property
    def is_ask(self) -> bool:
        return self.is_question or self.has("command", "request")

    @property
    def substance(self) -> float:
        return sum(self.terms.values())

    def has(self, *cues: str) -> bool:
        return any(cue in self.cues for cue in cues)


def split_sentences(text: str, span: Span) -> Iterator[Span]:
    position = span.start
    for end in (*(match.end() for match in _BREAK.finditer(text, *span)), span.end):
        piece = text[position:end]
        # A line that was only wrapped goes on in the next.
        if end < span.end and piece.endswith("\n") and len(piece) > 60 and piece[-2].isalpha() and text[end].islower():
            continue
        if piece.strip():
            yield Span(end - len(piece.lstrip()), position + len(piece.rstrip()))
        position = end


def read_sentence(text: str, span: Span, lexicon: Lexicon, settings: ReadingSettings, *, language: str) -> Sentence:
    item = _ITEM.match(text, *span)
    words = split_words(text, item.end() if item else span.start, span.end)
    phrases = _in_place(text, words, list(lexicon.find(words)))
    cues: dict[str, list[Span]] = {}
    for phrase in phrases:
        cues.setdefault(phrase.cue, []).append(Span(words[phrase.first].start, words[phrase.last].end))
    empty = {index for cue, first, last, _ in phrases if cue in _EMPTY_CUES for index in range(first, last + 1)}
    telling = [word for index, word in enumerate(words) if index not in empty]
    terms = {stem(word.folded): worth for word in telling if (worth := _worth(word.folded, settings))}
    size = sum(settings.syllable_worth if is_syllable(word.folded) else 1 for word in words)
    return Sentence(
        span=span,
        size=size,
        terms=terms,
        cues=cues,
        names=_names(text, span, words, telling, language),
        numbers=[Span(word.start, word.end) for word in words if word.folded[:1].isdigit()],
        is_question="question" in cues or _QUESTION_MARK.search(text, *span) is not None,
        is_item=item is not None,
        is_heading=len(words) <= 6 and _HEADING.match(text, *span) is not None,
        is_padding=_is_padding(cues, sum(terms.values()), settings),
    )


def _in_place(text: str, words: Sequence[Word], phrases: Sequence[Phrase]) -> list[Phrase]:
    """Drops the phrases that must open a clause and don't. A lead-in such as "now" or "can you" may come first."""
    openings = {phrase.last + 1 for phrase in phrases if phrase.cue in ("lead_in", "request", "social")}
    return [
        phrase
        for phrase in phrases
        if not phrase.must_open
        or phrase.first == 0
        or (phrase.first in openings and phrase.cue != "question")
        or all(index + 1 in openings for index in range(phrase.first))
        or _CLAUSE_MARK.search(text, words[phrase.first - 1].end, words[phrase.first].start)
    ]


def _worth(folded: str, settings: ReadingSettings) -> float:
    if is_syllable(folded):
        return 0 if _KANA.match(folded) else settings.syllable_worth
    return 1 if len(folded) > 2 or folded.isdigit() else settings.syllable_worth


def _names(text: str, span: Span, words: Sequence[Word], telling: Sequence[Word], language: str) -> dict[str, Span]:
    names = {match[0].casefold(): Span(*match.span()) for match in _LITERAL.finditer(text, *span)}
    taken = {index for name in names.values() for index in range(*name)}
    # Capitals mark no names in German, in a title or in shouting.
    capitals_tell = language != "de" and sum(text[word.start].isupper() for word in words) <= 0.6 * len(words) + 1
    among_syllables = any(is_syllable(word.folded) for word in words)
    last_end = -2
    for word in telling:
        written = text[word.start : word.end]
        if word.start in taken or len(written) < 2 or written.isdigit():
            continue
        is_proper = capitals_tell and written[0].isupper() and (word is not words[0] or written.isupper())
        if is_proper or _INNER_CAPITAL.search(written) or (among_syllables and written.isascii()):
            if word.start > last_end + 1:
                names[word.folded] = Span(word.start, word.end)
            last_end = word.end
    return names


def _is_padding(cues: Mapping[str, Sequence[Span]], substance: float, settings: ReadingSettings) -> bool:
    """Mostly ritual: whatever else the sentence holds is not worth counting."""
    ritual = len({span.start for cue in _PADDING_CUES for span in cues.get(cue, ())})
    if "role_play" in cues and not any(cue in cues for cue in ("command", "question")):
        return True
    return ritual > 0 and substance <= ritual * settings.substance_per_ritual_phrase
