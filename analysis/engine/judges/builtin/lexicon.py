"""The word lists in a rubric's words/ folder, and finding their phrases in a sentence."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import yaml

from analysis.engine.judges.builtin.words import HAN, HANGUL, HIRAGANA, KATAKANA, WORD, Word, fold, folded_words

ENGLISH = "en"
UNKNOWN = "unknown"

_OPENS, _NUMBER, _ANY_WORD, _STEM = "^", "#", "~", "*"
_PHRASE_PART = re.compile(rf"[#~]|(?:(?<![^\s^])\*)?(?:{WORD.pattern})\*?")
_REMEMBERED_WORDS = 20_000
_SHORTEST_ROOT = 2  # letters before a listed ending
_LISTED_SHARE = 0.22  # of a text's words, for it to be in that language
_FEWEST_WORDS = 7  # for the lack of listed words to mean anything
_LONG_WORD = 7  # on average, in a list of terms rather than sentences
_SCRIPT_RARITY = 8  # one character in this many words is enough, since names and code are written in Latin letters
# Letters that only some of the languages of a script use, the most telling first. Accents have been folded away.
_TELLING_LETTERS = (
    (re.compile("[јљњћђџәғқңөұү]"), UNKNOWN),
    (re.compile("[ієґ]"), "uk"),
    (re.compile("[а-я]"), "ru"),
    (re.compile("[ٹڈڑںھہے]"), UNKNOWN),
    (re.compile("[پچژگکی]"), "fa"),
    (re.compile("[\u0621-\u064a]"), "ar"),
    (re.compile("[\u05d0-\u05ea]"), "he"),
)
_EASILY_TAKEN_FOR = {("uk", "ru"), ("fa", "ar")}  # when a short turn happens to lack the telling letters
_SCRIPTS = {
    "ja": re.compile(f"[{HIRAGANA}{KATAKANA}]"),
    "ko": re.compile(f"[{HANGUL}]"),
    "zh": re.compile(f"[{HAN}]"),
}


class Phrase(NamedTuple):
    """A listed phrase, found at words[first:last + 1]."""

    cue: str
    first: int
    last: int
    must_open: bool  # counts only at the start of a clause


@dataclass
class _Node:
    following: dict[str, "_Node"] = field(default_factory=dict)
    cues: list[tuple[str, bool]] = field(default_factory=list)


class Lexicon:
    """One language's lists, together with the English ones, since people mix the two."""

    def __init__(self, *languages: Mapping[str, Sequence[str]]) -> None:
        self._root = _Node()
        self._stems: dict[str, list[str]] = {}
        self._endings: set[str] = set()
        self._look_up = lru_cache(_REMEMBERED_WORDS)(self._keys)
        self._numbers = {fold(word) for lists in languages for word in lists.get("number", ())}
        self._inflected = {
            form: cue
            for lists in languages
            for cue in ("everyday", "generic")
            for form in _inflect(lists.get(cue, ()), lists.get("endings", ()))
        }
        for lists in languages:
            for cue, phrases in lists.items():
                for phrase in phrases:
                    self._add(cue, phrase)

    def find(self, words: Sequence[Word]) -> list[Phrase]:
        """In the order of their last words."""
        found: list[Phrase] = []
        walks: list[tuple[int, _Node]] = []
        for index, word in enumerate(words):
            keys, starts = self._look_up(word.folded)
            if walks:
                walks = [(first, node.following[key]) for first, node in walks for key in keys if key in node.following]
            for node in starts:
                walks.append((index, node))
            for first, node in walks:
                for cue, must_open in node.cues:
                    found.append(Phrase(cue, first, index, must_open))
        return found

    def _keys(self, folded: str) -> tuple[list[str], list[_Node]]:
        """Each way that a list could spell this word, and the phrases that can start with it."""
        keys = [folded, _ANY_WORD]
        if folded.isdigit() or folded in self._numbers:
            keys.append(_NUMBER)
        keys += (stem + _STEM for stem in self._stems.get(folded[:2], ()) if folded.startswith(stem))
        keys += (_STEM + ending for ending in self._endings if folded[_SHORTEST_ROOT:].endswith(ending))
        starts = [self._root.following[key] for key in keys if key in self._root.following]
        if folded in self._inflected:
            starts.append(_Node(cues=[(self._inflected[folded], False)]))
        return keys, starts

    def _add(self, cue: str, phrase: str) -> None:
        node = self._root
        for part in map(fold, _PHRASE_PART.findall(phrase)):
            if part.endswith(_STEM) and part[:-1] not in self._stems.setdefault(part[:2], []):
                self._stems[part[:2]].append(part[:-1])
            if part.startswith(_STEM):
                self._endings.add(part[1:])
            node = node.following.setdefault(part, _Node())
        node.cues.append((cue, phrase.startswith(_OPENS)))


class Languages:
    def __init__(self, folder: Path) -> None:
        self.lists = {path.stem: _read_lists(path) for path in sorted(folder.glob("*.yaml"))}
        self._lexicons: dict[str, Lexicon] = {}
        self._speakers: dict[str, list[str]] = {}
        for language, lists in self.lists.items():
            listed = " ".join(phrase for cue in lists.keys() - {"endings"} for phrase in lists[cue])
            for word in set(map(fold, WORD.findall(listed))):
                self._speakers.setdefault(word, []).append(language)

    def lexicon(self, language: str) -> Lexicon:
        if language not in self._lexicons:
            names = dict.fromkeys([language, ENGLISH])
            self._lexicons[language] = Lexicon(*(self.lists[name] for name in names if name in self.lists))
        return self._lexicons[language]

    def identify(self, text: str, usual: str) -> str:
        """By script, or else by everyday words. With too little to go on it is the session's usual language."""
        folded = [word for word in folded_words(text) if word.isalpha() or not word.isascii()]
        foreign = [word for word in folded if not word.isascii()]
        letters = "".join(foreign)
        for language, script in _SCRIPTS.items():
            if len(script.findall(letters)) * _SCRIPT_RARITY > len(folded):
                # Japanese can go a few words without kana.
                return usual if (usual, language) == ("ja", "zh") and len(folded) < 2 * _FEWEST_WORDS else language
        votes = Counter(language for word in folded if len(word) > 1 for language in self._speakers.get(word, ()))
        best = max(self.lists, key=lambda language: (votes[language], language == usual, language == ENGLISH))
        if len(letters) > 2 * len(folded):
            if told := next((language for telling, language in _TELLING_LETTERS if telling.search(letters)), None):
                return usual if (usual, told) in _EASILY_TAKEN_FOR and votes[usual] >= votes[told] else told
            return best if any(best in self._speakers.get(word, ()) for word in foreign) else UNKNOWN
        if votes[best] > len(folded) * _LISTED_SHARE:
            return best
        is_word_list = not foreign and sum(map(len, folded)) > len(folded) * _LONG_WORD
        return usual if len(folded) < _FEWEST_WORDS or is_word_list else UNKNOWN


@cache
def load_languages(folder: Path) -> Languages:
    return Languages(folder)


def _inflect(words: Sequence[str], endings: Sequence[str]) -> Iterator[str]:
    """Generously: a form that isn't a word does no harm."""
    for word in words:
        for ending in endings:
            yield from (word + ending, word.removesuffix("y") + "i" + ending)
            if ending[0] in "ei":
                yield from (word.removesuffix("e") + ending, word + word[-1] + ending)


def _read_lists(path: Path) -> dict[str, list[str]]:
    # BaseLoader leaves "no" and "on" as words.
    lists = yaml.load(path.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return {cue: [phrase.strip() for phrase in phrases.split(",") if phrase.strip()] for cue, phrases in lists.items()}
