"""Reads one sentence: what it asks, what it is about, and which listed phrases it holds."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from analysis.engine.signals import Span
from analysis.engine.text._folding import stem
from analysis.engine.text._lexicon import UNKNOWN, Lexicon, Phrase
from analysis.engine.text._questions import has_question_mark, without_false_questions
from analysis.engine.text._settings import ReadingSettings
from analysis.engine.text._sizes import with_true_sizes
from analysis.engine.text._splitting import COLONS
from analysis.engine.text._words import HIRAGANA, Word, is_heap, is_syllable, split_words

# The cues that limit an answer.
LIMITS = ("length", "format", "tone", "exclusion")
BOUNDS = (*LIMITS, "keep", "requirement", "done")
# Words that say nothing about the subject of a task.
_EMPTY_CUES = frozenset(
    {"function", "generic", "lead_in", "request", "question", "command", "social", "approval", "go_on", "retry"}
    | {"vague", "filler", "flattery", "role_play", "buzzword", "chatter", "any_way"}
)
_SLIGHT_CUES = frozenset({"everyday", "abstract"})
# In a generality, "so that it is a success" gives no purpose and "it must be professional" sets no condition.
_NEED_PARTICULARS = ("purpose", "audience", "situation", "result", "requirement", "exclusion", "tried")
# What a phrase undoes in its sentence: "skip the tests" asks for no test, and "any length" sets none.
_UNDOES = {
    "skips_check": ("tests", "checked", "fault", "exclusion", "keep", "challenge", "situation", "sources"),
    "any_way": ("length", "format", "tone", "keep", "requirement"),
}
# Cues that are never quoted, so their places are not kept.
_UNQUOTED = frozenset({"function", "generic", "everyday", "object", "lead_in", "count", "path"})
_NO_VERB = frozenset({"function", "social", "approval", "lead_in", "question", "request", "chatter", "filler", "retry"})
_NO_ORDER_ENDS = ("ing", "ed", "ly", "s")
_PADDING_CUES = ("filler", "flattery", "buzzword", "role_play")

_MOST_COMPARED = 8
_LONGEST_PARTICLE = 3  # with no word lists, only its length tells a word of grammar

_CLAUSE_BREAK = re.compile(r"[,;:.，；：、—–(]| - ")
_ITEM = re.compile(r"(?:[-*•]|\d{1,2}[.)]|[a-z]\))\s|\d{1,2}、")
_HEADING = re.compile(r"#{1,6} [^.?!]{1,40}$|[^:：.?!]{1,30}[:：]\**$|\*\*[^*]{1,30}\*\*$|[\[<][^\]>]{1,30}[\]>]$")
_LITERAL = re.compile(
    r"`[^`\n]{1,80}`|\"[^\"\n]{1,80}\"|[“«「《][^”»」》\n]{1,80}[”»」》]|(?<!\w)'[^'\n]{1,60}'(?!\w)|https?://\S+"
    r"|(?<![\w-])--[a-z][\w-]+|(?<![\w.@/])(?:@[\w./-]{2,}|\w{2,}(?:[./]\w{2,})+|\w+(?=\())"
)
_MAY_HOLD_LITERAL = re.compile(r"[`\"“«「《'/@(]|--|\.\w")
_PATH = re.compile(r"`[^`\n]{1,80}`|https?://\S+|@[\w./-]+")  # the words inside are not phrases
_INNER_CAPITAL = re.compile(r"[a-z][A-Z]|[^\W_]_[^\W_]|[A-Za-z]\d")
_ERROR_TEXT = re.compile(
    r"E(?:(?<=[A-Za-z]E)(?:rror|xception)\b(?:: )?|(?<!\wE)(?!RROR)[A-Z]{4,12}(?=:))"
    r"|(?:HTTP|rror|rror code) [A-Z]*\d{3,}"
)
_SAYS_SOMETHING = ("function", "command", "request", "fault", "error_text")
_DIGIT = re.compile(r"\d")
_KANA = re.compile(f"[{HIRAGANA}]")


@dataclass(slots=True)
class Sentence:
    span: Span
    language: str
    size: float  # in words
    terms: Mapping[str, float]  # the stems that say what it is about, each with its worth in words
    subject: Mapping[str, float]  # the same without everyday words
    cues: Mapping[str, Sequence[Span]]
    names: Mapping[str, Span]  # identifiers, files, quoted strings and proper nouns
    numbers: Sequence[Span]
    is_question: bool
    is_item: bool
    is_heading: bool
    is_padding: bool
    is_hollow: bool  # talk about prompting, with nothing of the task in it
    is_dense: bool  # mostly long words, or words with no grammar between them
    is_heap: bool  # technical names side by side, which no label introduces
    has_long_term: bool  # a long word is a rare one, and names a subject by itself
    is_general: bool  # mostly words that would fit any task
    is_ask: bool
    links: int  # stretches of grammar between one telling word and the next, as in "rows *with no* date"
    substance: float  # the worth of its terms

    def has(self, *cues: str) -> bool:
        return not self.cues.keys().isdisjoint(cues)

    @property
    def is_grounded(self) -> bool:
        """Whether the sentence asks, or tells of something in particular."""
        if self.is_general or self.is_ask or self.is_item or self.names or self.numbers:
            return not self.is_general
        return self.has("situation", "checked", "fault", "tried", "audience", *BOUNDS) and not self.has("vague")


def size_of(sentences: Iterable[Sentence]) -> float:
    return sum(sentence.size for sentence in sentences)


def joint_terms(sentences: Iterable[Sentence]) -> dict[str, float]:
    return {term: worth for sentence in sentences for term, worth in sentence.terms.items()}


def read_sentence(text: str, span: Span, lexicon: Lexicon, settings: ReadingSettings, language: str) -> Sentence:
    item = _ITEM.match(text, *span)
    words = split_words(text, item.end() if item else span.start, span.end)
    written = text[span.start : span.end]
    has_literals = _MAY_HOLD_LITERAL.search(written)
    paths = {at for match in _PATH.finditer(text, *span) for at in range(*match.span())} if has_literals else set()
    phrases = lexicon.find(words)
    if paths:
        # "@notes.md do it" opens with its order.
        inside = {index for index, word in enumerate(words) if word.start in paths}
        phrases = [phrase for phrase in phrases if phrase[1] not in inside]
        phrases += (("path", index, index, False) for index in inside)
    phrases, is_question = _as_meant(text, span, words, phrases, language)
    cues = _cues(text, span, words, phrases)
    # "Run the tests" is an ask, but "verify" and "be specific" are only talk about prompting.
    talk = len({span.start for span in cues["prompt_talk"]}) if "prompt_talk" in cues else 0
    is_stuffed = talk > settings.hollow_phrases and talk >= len(words) * settings.chatter_share
    is_talk = is_stuffed or (talk > 0 and not _asks_besides(cues, "prompt_talk"))
    empty = _covered(phrases, _EMPTY_CUES | {"prompt_talk"} if is_talk else _EMPTY_CUES)
    everyday = _covered(phrases, _SLIGHT_CUES) - empty
    places = [index for index in range(len(words)) if index not in empty and index not in everyday]
    telling = [words[index] for index in places]
    subject = {stem(word.folded): worth for word in telling if (worth := _worth(word.folded, settings, language))}
    # Everyday words add a little to a subject, but can't make one.
    extras = {stem(words[index].folded): settings.everyday_worth for index in sorted(everyday)[: len(subject) + 1]}
    terms, about = extras | subject, sum(subject.values())
    syllables = 0 if written.isascii() else sum(is_syllable(word.folded) for word in words)
    literals = [Span(*match.span()) for match in _LITERAL.finditer(text, *span)] if has_literals else []
    names = _names(text, literals, words, telling, language, among_syllables=syllables > 0)
    for tool in cues.get("technology", ()):
        names[text[slice(*tool)].casefold()] = tool
    has_figures = _DIGIT.search(written)
    figures = [word for word in words if word.folded[:1].isdigit()] if has_figures else []
    is_general = not names and not has_figures and _is_general(cues, about, settings)
    if is_general:
        cues = {cue: spans for cue, spans in cues.items() if cue not in _NEED_PARTICULARS}
    return Sentence(
        span=span,
        language=language,
        size=len(words) - syllables * (1 - settings.syllable_worth),
        terms=terms,
        subject=subject,
        cues=cues,
        names=names,
        numbers=[Span(word.start, word.end) for word in figures if word.start not in paths],
        is_question=is_question,
        is_item=item is not None,
        is_heading=len(words) <= 4 and _HEADING.match(text, *span) is not None,
        is_padding=_is_padding(cues, about, settings),
        is_hollow=is_stuffed or (is_talk and not names and about < 2 * talk - 1),
        is_dense=_is_dense(text, words, cues, settings, language),
        is_heap=cues.keys().isdisjoint(_SAYS_SOMETHING) and is_heap(written) and not _follows_a_colon(text, span),
        has_long_term=any(len(word.folded) > settings.long_word_letters for word in telling),
        is_general=is_general,
        is_ask=is_question or "command" in cues or "request" in cues,
        links=sum(1 for before, after in pairwise(places) if after - before > 1),
        substance=sum(terms.values()),
    )


def _as_meant(
    text: str, span: Span, words: Sequence[Word], listed: Sequence[Phrase], language: str
) -> tuple[list[Phrase], bool]:
    """The listed phrases that mean here what their cue says, and whether the sentence is a question."""
    phrases = _in_place(text, words, listed)
    found = {phrase[0] for phrase in phrases}
    if "command" not in found and "object" in found and (verb := _unlisted_order(words, phrases)) is not None:
        phrases.append(("command", verb, verb, True))
    if "count" in found or "length" in found:
        phrases = with_true_sizes(text, words, phrases, language)
    is_question = has_question_mark(text, span, words, phrases)
    if "question" in found and not is_question:
        phrases = without_false_questions(words, phrases, listed)
        is_question = any(phrase[0] == "question" for phrase in phrases)
    return phrases, is_question


def _cues(text: str, span: Span, words: Sequence[Word], phrases: Sequence[Phrase]) -> dict[str, list[Span]]:
    cues: dict[str, list[Span]] = {}
    for cue, first, last, _ in phrases:
        spans = cues.setdefault(cue, [])
        if cue not in _UNQUOTED:
            spans.append(Span(words[first].start, words[last].end))
    # In Japanese and Chinese, "sentence 2" holds the words of "2 sentences".
    if "length" in cues and all(_within(size, cues.get("to_the_reply", ())) for size in cues["length"]):
        del cues["length"]
    # An error that is named in passing, as in "catch ValueError", is not one that happened.
    error = _ERROR_TEXT.search(text, words[0].start, span.end) if words else None
    if error and (error[0].endswith(": ") or ("command" not in cues and "request" not in cues)):
        cues["error_text"] = [next(Span(word.start, error.end()) for word in words if word.end > error.start())]
        cues.setdefault("fault", cues["error_text"])
    for cue, undone in _UNDOES.items():
        if cue in cues:
            cues = {other: spans for other, spans in cues.items() if other not in undone}
    return cues


def _within(span: Span, others: Sequence[Span]) -> bool:
    return any(start <= span.start and span.end <= end for start, end in others[:_MOST_COMPARED])


def _unlisted_order(words: Sequence[Word], phrases: Sequence[Phrase]) -> int | None:
    """The place of an unlisted verb that opens a sentence and takes an object, as in "lose the pun"."""
    first = max((last + 1 for cue, start, last, _ in phrases if cue == "lead_in" and start == 0), default=0)
    if ("object", first + 1, first + 1, False) not in phrases:
        return None
    verb = words[first]
    is_other_word = any(start == first and cue in _NO_VERB for cue, start, _, _ in phrases)
    return None if is_other_word or not verb.folded.isalpha() or verb.folded.endswith(_NO_ORDER_ENDS) else first


def _in_place(text: str, words: Sequence[Word], phrases: Sequence[Phrase]) -> list[Phrase]:
    """Drops the phrases that must open a clause and don't. A lead-in such as "now" or "can you" may come first."""
    openings = {last + 1 for cue, _, last, _ in phrases if cue in ("lead_in", "request", "social", "path")}
    after_lead_ins = 0
    while after_lead_ins + 1 in openings:
        after_lead_ins += 1

    def opens(cue: str, first: int) -> bool:
        if first <= after_lead_ins or (first in openings and cue != "question"):
            return True
        return _CLAUSE_BREAK.search(text, words[first - 1].end, words[first].start) is not None

    return [phrase for phrase in phrases if not phrase[3] or opens(phrase[0], phrase[1])]


def _covered(phrases: Sequence[Phrase], cues: Collection[str]) -> set[int]:
    covered = set()
    for cue, first, last, _ in phrases:
        if cue in cues:
            covered.add(first)
            if last > first:
                covered.update(range(first, last + 1))
    return covered


def _asks_besides(cues: Mapping[str, Sequence[Span]], *ritual_cues: str) -> bool:
    """Whether something is asked or reported outside the stock phrases."""
    ritual = {span.start for cue in ritual_cues for span in cues.get(cue, ())}
    ritual |= {span.start for span in cues.get("request", ())}
    return any(
        span.start not in ritual for cue in ("command", "question", "fault", "checked") for span in cues.get(cue, ())
    )


def _worth(folded: str, settings: ReadingSettings, language: str) -> float:
    if len(folded) > _LONGEST_PARTICLE and language != UNKNOWN:
        return 1
    if is_syllable(folded):
        return 0 if _KANA.match(folded) else settings.syllable_worth
    if language == UNKNOWN and not folded.isdigit():
        return settings.unread_word_worth if len(folded) > _LONGEST_PARTICLE else 0
    return 1 if len(folded) > 2 or folded.isdigit() else settings.syllable_worth


def _names(
    text: str,
    literals: Sequence[Span],
    words: Sequence[Word],
    telling: Sequence[Word],
    language: str,
    *,
    among_syllables: bool,
) -> dict[str, Span]:
    names = {text[start:end].casefold(): Span(start, end) for start, end in literals}
    if not among_syllables:
        telling = [word for word in telling if not (text[word.start : word.end].islower() and word.folded.isalpha())]
    if not telling:
        return names
    taken = {index for name in names.values() for index in range(*name)}
    # Capitals show no names in German, in a title or in shouting.
    capitals_tell = language != "de" and sum(text[word.start].isupper() for word in words) <= 0.6 * len(words) + 1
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
    """Whether a sentence is mostly stock phrases."""
    if cues.keys().isdisjoint(_PADDING_CUES):
        return False
    ritual = len({span.start for cue in _PADDING_CUES for span in cues.get(cue, ())})
    asks = _asks_besides(cues, *_PADDING_CUES)
    if "role_play" in cues and not _asks_besides({**cues, "fault": (), "checked": ()}, "role_play"):
        return True
    # A real ask can carry a stock phrase or two.
    surplus = ritual - (settings.ritual_allowed_in_ask if asks else substance > 1)
    return surplus > 0 and substance <= surplus * settings.substance_per_ritual_phrase


def _follows_a_colon(text: str, span: Span) -> bool:
    return text[max(0, span.start - 8) : span.start].rstrip().endswith(COLONS)


def _is_general(cues: Mapping[str, Sequence[Span]], subject: float, settings: ReadingSettings) -> bool:
    abstract = len({span.end for span in cues.get("abstract", ())})
    return abstract > 1 and abstract > subject * settings.abstract_per_telling_word


def _is_dense(
    text: str, words: Sequence[Word], cues: Mapping[str, Sequence[Span]], settings: ReadingSettings, language: str
) -> bool:
    if len(words) < settings.dense_words:
        return False
    spelled = [word.folded for word in words if word.folded.isascii() and not word.folded.isdigit()]
    if language == UNKNOWN or len(spelled) < settings.dense_words or len(spelled) < len(words) / 2:
        return False
    long_words = sum(len(word) >= settings.long_word_letters + 4 * (language == "de") for word in spelled)
    if long_words >= max(5, len(spelled) * settings.dense_share):
        return True
    # A list with commas has no use for grammar.
    return "function" not in cues and "command" not in cues and text.count(",", words[0].start, words[-1].end) < 2
