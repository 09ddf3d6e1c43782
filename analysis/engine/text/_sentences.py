"""Reads one sentence: what it asks, what it is about, and which listed phrases it holds."""

import re
from bisect import bisect_right
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from analysis.engine.signals import Span
from analysis.engine.text._folding import stem
from analysis.engine.text._lexicon import UNKNOWN, Lexicon, Phrase
from analysis.engine.text._questions import has_question_mark, without_false_questions
from analysis.engine.text._settings import ReadingSettings
from analysis.engine.text._sizes import with_true_sizes
from analysis.engine.text._splitting import COLONS
from analysis.engine.text._words import HIRAGANA, Words, find_words, is_heap, is_syllable

# The cues that limit an answer.
LIMITS = ("length", "format", "tone", "exclusion")
BOUNDS = (*LIMITS, "keep", "requirement", "done")
# Words that say nothing about the subject of a task.
_EMPTY_CUES = frozenset(
    {"function", "generic", "lead_in", "request", "question", "command", "social", "approval", "go_on", "retry"}
    | {"vague", "filler", "flattery", "role_play", "buzzword", "chatter", "any_way"}
)
_EMPTY_IN_TALK = _EMPTY_CUES | {"prompt_talk"}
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
_NOWHERE: list[Span] = []
_NO_VERB = frozenset({"function", "social", "approval", "lead_in", "question", "request", "chatter", "filler", "retry"})
_MAY_COME_FIRST = frozenset({"lead_in", "request", "social", "path"})
_NO_ORDER_ENDS = ("ing", "ed", "ly", "s")
_PADDING_CUES = ("filler", "flattery", "buzzword", "role_play")

_MOST_COMPARED = 8
_FEWEST_LONG_WORDS = 5  # in a dense sentence
_LONGEST_PARTICLE = 3  # with no word lists, only its length tells a word of grammar

_CLAUSE_BREAK = re.compile(r"[,;:.，；：、—–(]| - ")
_ITEM = re.compile(r"(?:[-*•]|\d{1,2}[.)]|[a-z]\))\s|\d{1,2}、")
_HEADING = re.compile(r"#{1,6} [^.?!]{1,40}$|[^:：.?!]{1,30}[:：]\**$|\*\*[^*]{1,30}\*\*$|[\[<][^\]>]{1,30}[\]>]$")
_LITERAL = re.compile(
    r"`[^`\n]{1,80}`|\"[^\"\n]{1,80}\"|[“«「《][^”»」》\n]{1,80}[”»」》]|(?<!\w)'[^'\n]{1,60}'(?!\w)|https?://\S+"
    r"|(?<![\w-])--[a-z][\w-]+|(?<![\w.@/])(?:@[\w./-]{2,}|\w{2,}(?:[./]\w{2,})+|\w+(?=\())"
)
_MAY_HOLD_LITERAL = re.compile(r"[`\"“«「《/@(]|'(?<!\w')|--|\.\w")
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
    return sum([sentence.size for sentence in sentences])


def joint_terms(sentences: Iterable[Sentence]) -> dict[str, float]:
    terms: dict[str, float] = {}
    for sentence in sentences:
        terms.update(sentence.terms)
    return terms


def read_sentence(text: str, span: Span, lexicon: Lexicon, settings: ReadingSettings, language: str) -> Sentence:
    start, end = span
    written, item = text[start:end], _ITEM.match(text, start, end)
    words = find_words(text, item.end() if item else start, end)
    folded = words.folded
    count, phrases = len(folded), lexicon.find(folded)
    has_literals = _MAY_HOLD_LITERAL.search(written)
    paths = {at for match in _PATH.finditer(text, *span) for at in range(*match.span())} if has_literals else ()
    if paths:
        # "@notes.md do it" opens with its order.
        inside = {index for index, at in enumerate(words.starts) if at in paths}
        phrases = [phrase for phrase in phrases if phrase[1] not in inside]
        phrases += (("path", index, index, False) for index in inside)
    phrases, is_question = _as_meant(text, span, words, phrases, language)
    cues = _cues(text, span, words, phrases)
    # "Run the tests" is an ask, but "verify" and "be specific" are only talk about prompting.
    talk = len({span.start for span in cues["prompt_talk"]}) if "prompt_talk" in cues else 0
    is_stuffed = talk > settings.hollow_phrases and talk >= count * settings.chatter_share
    is_talk = is_stuffed or (talk > 0 and not _asks_besides(cues, "prompt_talk"))
    telling, everyday = _telling_and_everyday(count, phrases, _EMPTY_IN_TALK if is_talk else _EMPTY_CUES)
    subject, terms, has_long_term = _terms(folded, telling, everyday, settings, language)
    about = sum(subject.values())
    syllables = 0 if written.isascii() else sum(map(is_syllable, folded))
    literals = [Span(*match.span()) for match in _LITERAL.finditer(text, *span)] if has_literals else ()
    names = _names(text, literals, words, telling, language, among_syllables=syllables > 0)
    for tool in cues.get("technology", ()):
        names[text[tool.start : tool.end].casefold()] = tool
    has_figures = _DIGIT.search(written)
    is_general = "abstract" in cues and not names and not has_figures and _is_general(cues, about, settings)
    if is_general:
        cues = {cue: spans for cue, spans in cues.items() if cue not in _NEED_PARTICULARS}
    return Sentence(
        span=span,
        language=language,
        size=count - syllables * (1 - settings.syllable_worth),
        terms=terms,
        subject=subject,
        cues=cues,
        names=names,
        numbers=_figures(words, paths) if has_figures else (),
        is_question=is_question,
        is_item=item is not None,
        is_heading=count <= 4 and _HEADING.match(text, start, end) is not None,
        is_padding=_is_padding(cues, about, settings),
        is_hollow=is_stuffed or (is_talk and not names and about < 2 * talk - 1),
        is_dense=count >= settings.dense_words and _is_dense(text, words, cues, settings, language),
        is_heap=cues.keys().isdisjoint(_SAYS_SOMETHING) and is_heap(written) and not _follows_a_colon(text, span),
        has_long_term=has_long_term,
        is_general=is_general,
        is_ask=is_question or "command" in cues or "request" in cues,
        links=sum(after - before > 1 for before, after in pairwise(telling)),
        substance=sum(terms.values()),
    )


def _as_meant(
    text: str, span: Span, words: Words, listed: Sequence[Phrase], language: str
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


def _cues(text: str, span: Span, words: Words, phrases: Sequence[Phrase]) -> dict[str, list[Span]]:
    cues: dict[str, list[Span]] = {}
    starts, ends = words.starts, words.ends
    for cue, first, last, _ in phrases:
        if cue in _UNQUOTED:
            cues[cue] = _NOWHERE
        elif cue in cues:
            cues[cue].append(Span(starts[first], ends[last]))
        else:
            cues[cue] = [Span(starts[first], ends[last])]
    # In Japanese and Chinese, "sentence 2" holds the words of "2 sentences".
    if "length" in cues and all(_within(size, cues.get("to_the_reply", ())) for size in cues["length"]):
        del cues["length"]
    # An error that is named in passing, as in "catch ValueError", is not one that happened.
    error = _ERROR_TEXT.search(text, starts[0], span.end) if starts else None
    if error and (error[0].endswith(": ") or ("command" not in cues and "request" not in cues)):
        cues["error_text"] = [Span(starts[bisect_right(ends, error.start())], error.end())]
        cues.setdefault("fault", cues["error_text"])
    for cue, undone in _UNDOES.items():
        if cue in cues:
            cues = {other: spans for other, spans in cues.items() if other not in undone}
    return cues


def _within(span: Span, others: Sequence[Span]) -> bool:
    return any(start <= span.start and span.end <= end for start, end in others[:_MOST_COMPARED])


def _unlisted_order(words: Words, phrases: Sequence[Phrase]) -> int | None:
    """The place of an unlisted verb that opens a sentence and takes an object, as in "lose the pun"."""
    first = 0
    for cue, start, last, _ in phrases:
        if start == 0 and cue == "lead_in":
            first = max(first, last + 1)
    if ("object", first + 1, first + 1, False) not in phrases:
        return None
    verb = words.folded[first]
    is_other_word = any(start == first and cue in _NO_VERB for cue, start, _, _ in phrases)
    return None if is_other_word or not verb.isalpha() or verb.endswith(_NO_ORDER_ENDS) else first


def _in_place(text: str, words: Words, phrases: Sequence[Phrase]) -> list[Phrase]:
    """Drops the phrases that must open a clause and don't. A lead-in such as "now" or "can you" may come first."""
    openings = {last + 1 for cue, _, last, _ in phrases if cue in _MAY_COME_FIRST}
    after_lead_ins = 0
    while after_lead_ins + 1 in openings:
        after_lead_ins += 1
    return [
        phrase
        for phrase in phrases
        if not phrase[3]
        or (first := phrase[1]) <= after_lead_ins
        or (first in openings and phrase[0] != "question")
        or _CLAUSE_BREAK.search(text, words.ends[first - 1], words.starts[first])
    ]


def _telling_and_everyday(
    count: int, phrases: Sequence[Phrase], empty_cues: frozenset[str]
) -> tuple[list[int], list[int]]:
    """The places of the words that tell of the subject, and of those that add a little to it."""
    empty: set[int] = set()
    slight: set[int] = set()
    for cue, first, last, _ in phrases:
        if cue in empty_cues:
            covered = empty
        elif cue in _SLIGHT_CUES:
            covered = slight
        else:
            continue
        if first == last:
            covered.add(first)
        else:
            covered.update(range(first, last + 1))
    return sorted(set(range(count)).difference(empty, slight)), sorted(slight - empty)


def _terms(
    folded: Sequence[str], telling: Sequence[int], everyday: Sequence[int], settings: ReadingSettings, language: str
) -> tuple[dict[str, float], dict[str, float], bool]:
    """The subject's stems, the same with everyday words, and whether a word of the subject is long."""
    subject: dict[str, float] = {}
    longest, has_lists = 0, language != UNKNOWN
    for at in telling:
        word = folded[at]
        if (letters := len(word)) > longest:
            longest = letters
        if worth := 1 if has_lists and letters > _LONGEST_PARTICLE else _slight_worth(word, settings, language):
            subject[stem(word)] = worth
    terms = subject
    if everyday:
        # Everyday words add a little to a subject, but can't make one.
        terms = {stem(folded[at]): settings.everyday_worth for at in everyday[: len(subject) + 1]} | subject
    return subject, terms, longest > settings.long_word_letters


def _figures(words: Words, paths: Container[int]) -> list[Span]:
    columns = zip(words.folded, words.starts, words.ends, strict=True)
    return [Span(start, end) for word, start, end in columns if word[:1].isdigit() and start not in paths]


def _asks_besides(cues: Mapping[str, Sequence[Span]], *ritual_cues: str) -> bool:
    """Whether something is asked or reported outside the stock phrases."""
    ritual = {span.start for cue in ritual_cues for span in cues.get(cue, ())}
    ritual |= {span.start for span in cues.get("request", ())}
    return any(
        span.start not in ritual for cue in ("command", "question", "fault", "checked") for span in cues.get(cue, ())
    )


def _slight_worth(folded: str, settings: ReadingSettings, language: str) -> float:
    """The worth of a short word, or of any word in a language with no lists."""
    if is_syllable(folded):
        return 0 if _KANA.match(folded) else settings.syllable_worth
    if language == UNKNOWN and not folded.isdigit():
        return settings.unread_word_worth if len(folded) > _LONGEST_PARTICLE else 0
    return 1 if len(folded) > 2 or folded.isdigit() else settings.syllable_worth


def _names(
    text: str, literals: Sequence[Span], words: Words, telling: Sequence[int], language: str, *, among_syllables: bool
) -> dict[str, Span]:
    names = {text[start:end].casefold(): Span(start, end) for start, end in literals} if literals else {}
    spelled, folded = words.written, words.folded
    if not among_syllables:
        telling = [at for at in telling if not (spelled[at].islower() and folded[at].isalpha())]
    if not telling:
        return names
    taken = {index for name in names.values() for index in range(*name)}
    last_end, capitals_tell = -2, None
    for at in telling:
        written, start = spelled[at], words.starts[at]
        if start in taken or len(written) < 2 or written.isdigit():
            continue
        is_proper = written[0].isupper() and (at > 0 or written.isupper())
        if is_proper and capitals_tell is None:
            capitals_tell = _capitals_tell(spelled, language)
        if (is_proper and capitals_tell) or _INNER_CAPITAL.search(written) or (among_syllables and written.isascii()):
            if start > last_end + 1:
                names[folded[at]] = Span(start, words.ends[at])
            last_end = words.ends[at]
    return names


def _capitals_tell(written: Sequence[str], language: str) -> bool:
    """Capitals show no names in German, in a title or in shouting."""
    return language != "de" and len([word for word in written if word[0].isupper()]) <= 0.6 * len(written) + 1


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
    text: str, words: Words, cues: Mapping[str, Sequence[Span]], settings: ReadingSettings, language: str
) -> bool:
    long = settings.long_word_letters + 4 * (language == "de")
    long_words = len([word for word in words.folded if len(word) >= long and _is_spelled(word)])
    # A list with commas has no use for grammar.
    lacks_grammar = "function" not in cues and "command" not in cues
    lacks_grammar = lacks_grammar and text.count(",", words.starts[0], words.ends[-1]) < 2
    if language == UNKNOWN or not (lacks_grammar or long_words >= _FEWEST_LONG_WORDS):
        return False
    spelled = sum(map(_is_spelled, words.folded))
    is_spelled_out = spelled >= settings.dense_words and spelled >= len(words) / 2
    return is_spelled_out and (lacks_grammar or long_words >= spelled * settings.dense_share)


def _is_spelled(folded: str) -> bool:
    return folded.isascii() and not folded.isdigit()
