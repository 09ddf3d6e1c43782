"""The word lists in a rubric's words/ folder, and finding their phrases in a sentence."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

from analysis.engine.judges.builtin.words import HAN, HANGUL, HIRAGANA, KATAKANA, WORD, Word, fold

ENGLISH = "en"
RUSSIAN = "ru"
UNKNOWN = "unknown"

_OPENS, _NUMBER, _ANY_WORD, _STEM = "^", "#", "~", "*"
_PHRASE_PART = re.compile(rf"[#~]|(?:{WORD.pattern})\*?")
_LISTED_SHARE = 0.22  # of a text's words, for it to be in that language
_FEWEST_WORDS = 7  # for the lack of listed words to mean anything
_LONG_WORD = 7  # on average, in a list of terms rather than sentences
_SCRIPT_RARITY = 8  # one character in this many words is enough, since names and code are written in Latin letters
_CYRILLIC = re.compile("[а-я]")
_NOT_RUSSIAN = re.compile("[ієґјљњћђџәғқңөұү]")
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

    def find(self, words: Sequence[Word]) -> Iterator[Phrase]:
        """In the order of their last words."""
        walks: list[tuple[int, _Node]] = []
        for index, word in enumerate(words):
            if word.folded in self._inflected:
                yield Phrase(self._inflected[word.folded], index, index, must_open=False)
            keys = self._keys(word.folded)
            walks = [
                (first, node.following[key])
                for first, node in (*walks, (index, self._root))
                for key in keys
                if key in node.following
            ]
            for first, node in walks:
                for cue, must_open in node.cues:
                    yield Phrase(cue, first, index, must_open)

    def _keys(self, folded: str) -> list[str]:
        keys = [folded, _ANY_WORD]
        if folded.isdigit() or folded in self._numbers:
            keys.append(_NUMBER)
        return keys + [stem + _STEM for stem in self._stems.get(folded[:2], ()) if folded.startswith(stem)]

    def _add(self, cue: str, phrase: str) -> None:
        node = self._root
        for part in map(fold, _PHRASE_PART.findall(phrase)):
            if part.endswith(_STEM) and part[:-1] not in self._stems.setdefault(part[:2], []):
                self._stems[part[:2]].append(part[:-1])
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

    def identify(self, words: Sequence[Word], usual: str) -> str:
        """By script, or else by everyday words. With too little to go on it is the session's usual language."""
        folded = [word.folded for word in words if word.folded.isalpha() or not word.folded.isascii()]
        foreign = [word for word in folded if not word.isascii()]
        letters = "".join(foreign)
        for language, script in _SCRIPTS.items():
            if len(script.findall(letters)) * _SCRIPT_RARITY > len(folded) and language in self.lists:
                return language
        votes = Counter(language for word in folded if len(word) > 1 for language in self._speakers.get(word, ()))
        best = max(self.lists, key=lambda language: (votes[language], language == usual, language == ENGLISH))
        if len(letters) > 2 * len(folded):
            if _CYRILLIC.match(letters):
                return UNKNOWN if _NOT_RUSSIAN.search(letters) else RUSSIAN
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
