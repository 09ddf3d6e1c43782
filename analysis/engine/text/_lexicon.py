"""The word lists in words/, and finding their phrases in a sentence."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import chain
from pathlib import Path

import yaml

from analysis.engine._bundled import package_folder
from analysis.engine.text._folding import fold_word
from analysis.engine.text._memo import WordMemo
from analysis.engine.text._words import HAN, HANGUL, HIRAGANA, KATAKANA, WORD, folded_words

ENGLISH = "en"
UNKNOWN = "unknown"

_OPENS, _NUMBER, _ANY_WORD, _STEM = "^", "#", "~", "*"
_PHRASE_PART = re.compile(rf"[#~]|(?:(?<![^\s^])\*)?(?:{WORD.pattern})\*?")
_SHORTEST_ROOT = 2  # letters before a listed ending
# The lists whose words tell a language from its neighbours.
_COMMONEST_CUES = (
    "function", "generic", "everyday", "number", "request", "question", "command", "social", "approval", "retry",
    "go_on", "vague", "fault", "refine", "length", "format", "situation", "document", "creative", "code", "technology",
)  # fmt: skip
_INFLECTED_CUES = ("everyday", "generic", "abstract")
_LISTED_SHARE = 0.22  # of a text's words, for it to be in that language
_FEWEST_WORDS = 7  # for the lack of listed words to mean anything
_FEWEST_ACCENTED_WORDS = 4  # the same, when one of them has an accent
_ACCENTED = re.compile("[À-ÖØ-öø-ɏḀ-ỿ]")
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
_POLISH_LETTER = re.compile("[ąęłńśźż]")  # Polish inflects so much that its lists alone miss half of its turns
_EASILY_TAKEN_FOR = {("uk", "ru"), ("fa", "ar")}  # when a short turn happens to lack the telling letters
_SCRIPTS = {
    "ja": re.compile(f"[{HIRAGANA}{KATAKANA}]"),
    "ko": re.compile(f"[{HANGUL}]"),
    "zh": re.compile(f"[{HAN}]"),
}


# A listed phrase: its cue, its first and last word, and whether it counts only at the start of a clause.
# Plain, because a session has thousands.
Phrase = tuple[str, int, int, bool]


@dataclass(slots=True)
class _Node:
    following: dict[str, "_Node"] = field(default_factory=dict)
    cues: tuple[tuple[str, bool], ...] = ()


class _Tree:
    """One language's phrases, a word to a level."""

    def __init__(self, lists: Mapping[str, Sequence[str]]) -> None:
        self.root = _Node()
        self.inner_keys: set[str] = set()  # those that stand after a phrase's first word
        self._stems: dict[str, set[str]] = {}
        self._endings: set[str] = set()
        self._numbers = {fold_word(word) for word in lists.get("number", ())}
        self.inflected = {cue: set(_inflect(lists.get(cue, ()), lists.get("endings", ()))) for cue in _INFLECTED_CUES}
        for cue in lists:
            for phrase in lists[cue] if cue not in ("endings", "number") else ():
                self._add(cue, phrase)

    def spellings(self, folded: str) -> list[str]:
        """Each way that a list could stand for this word, besides the word itself."""
        keys = [stem + _STEM for stem in self._stems.get(folded[:2], ()) if folded.startswith(stem)]
        keys += [_STEM + ending for ending in self._endings if folded[_SHORTEST_ROOT:].endswith(ending)]
        return [*keys, _NUMBER] if folded.isdigit() or folded in self._numbers else keys

    def _add(self, cue: str, phrase: str) -> None:
        node = self.root
        for part in map(fold_word, _PHRASE_PART.findall(phrase)):
            if part.endswith(_STEM):
                self._stems.setdefault(part[:2], set()).add(part[:-1])
            elif part.startswith(_STEM):
                self._endings.add(part[1:])
            if node is not self.root:
                self.inner_keys.add(part)
            node = node.following.get(part) or node.following.setdefault(part, _Node())
        node.cues += ((cue, phrase.startswith(_OPENS)),)


class Lexicon:
    """One language's lists, together with the English ones, since people mix the two."""

    def __init__(self, trees: Sequence[_Tree]) -> None:
        self._trees = trees
        self._look_up = WordMemo(self._steps).__getitem__
        self._inner_keys = set[str]().union(*(tree.inner_keys for tree in trees))

    def find(self, folded: Sequence[str]) -> list[Phrase]:
        """The listed phrases among the words, in the order that they end."""
        found: list[Phrase] = []
        walks: list[tuple[int, dict[str, _Node]]] = []
        for index, (keys, own_cues, onward) in enumerate(map(self._look_up, folded)):
            if walks:
                earlier, walks = walks, []
                for first, following in earlier:
                    for key in keys:
                        if key in following:
                            node = following[key]
                            for cue, must_open in node.cues:
                                found.append((cue, first, index, must_open))
                            if node.following:
                                walks.append((first, node.following))
            for cue, must_open in own_cues:
                found.append((cue, index, index, must_open))
            for following in onward:
                walks.append((index, following))
        return found

    def _steps(self, folded: str) -> tuple[Sequence[str], Sequence[tuple[str, bool]], Sequence[dict[str, _Node]]]:
        """The keys by which a word carries a phrase on, its own cues, and the phrases that it can start."""
        keys = (folded, _ANY_WORD, *sorted({key for tree in self._trees for key in tree.spellings(folded)}))
        starts = [tree.root.following[key] for tree in self._trees for key in keys if key in tree.root.following]
        inflected = [(cue, False) for tree in self._trees for cue, forms in tree.inflected.items() if folded in forms]
        cues = tuple(dict.fromkeys([*(cue for node in starts for cue in node.cues), *inflected]))
        inner_keys = tuple(key for key in keys if key in self._inner_keys)
        return inner_keys, cues, tuple(node.following for node in starts if node.following)


class Languages:
    def __init__(self, folder: Path) -> None:
        self.lists = {path.stem: _read_lists(path) for path in sorted(folder.glob("*.yaml"))}
        self._tree = cache(lambda language: _Tree(self.lists[language]))
        self.lexicon = cache(self._lexicon)
        self._languages_of: dict[str, tuple[str, ...]] = {}
        for language, lists in self.lists.items():
            listed = " ".join(phrase for cue in _COMMONEST_CUES for phrase in lists.get(cue, ()))
            for word in set(folded_words(listed)) if language not in _SCRIPTS else ():
                self._languages_of[word] = (*self._languages_of.get(word, ()), language)

    def _lexicon(self, language: str) -> Lexicon:
        return Lexicon([self._tree(name) for name in dict.fromkeys([language, ENGLISH]) if name in self.lists])

    def identify(self, text: str, usual: str) -> str:
        """A text's language, by script or else by everyday words. With too little to go on, the usual one."""
        folded = [word for word in folded_words(text) if word.isalpha() or not word.isascii()]
        foreign = [word for word in folded if not word.isascii()]
        letters = "".join(foreign)
        for language, script in _SCRIPTS.items() if letters else ():
            if len(script.findall(letters)) * _SCRIPT_RARITY > len(folded):
                # Japanese can go a few words without kana.
                return usual if (usual, language) == ("ja", "zh") and len(folded) < 2 * _FEWEST_WORDS else language
        votes = Counter(chain.from_iterable([self._languages_of.get(word, ()) for word in folded if len(word) > 1]))
        best = max([ENGLISH, *votes], key=lambda language: (votes[language], language == usual, language == ENGLISH))
        if _POLISH_LETTER.search(text) and votes["pl"] >= max(votes[best], usual != "pl"):
            return "pl"
        if len(letters) > 2 * len(folded):
            if told := next((language for telling, language in _TELLING_LETTERS if telling.search(letters)), None):
                return usual if (usual, told) in _EASILY_TAKEN_FOR and votes[usual] >= votes[told] else told
            return best if any(best in self._languages_of.get(word, ()) for word in foreign) else UNKNOWN
        if votes[best] > len(folded) * _LISTED_SHARE:
            return best
        has_accents = _ACCENTED.search(text) is not None
        is_short = _FEWEST_ACCENTED_WORDS <= len(folded) < _FEWEST_WORDS
        if has_accents and is_short and usual == ENGLISH and not votes[ENGLISH]:
            return best if votes else UNKNOWN
        is_word_list = not foreign and not has_accents and sum(map(len, folded)) > len(folded) * _LONG_WORD
        return usual if len(folded) < _FEWEST_WORDS or is_word_list else UNKNOWN


@cache
def load_languages() -> Languages:
    return Languages(package_folder("analysis.engine.text") / "words")


def _inflect(words: Sequence[str], endings: Sequence[str]) -> Iterator[str]:
    """The words with each ending. A form that isn't a word does no harm."""
    for word in words:
        for ending in endings:
            yield from (word + ending, word.removesuffix("y") + "i" + ending)
            if ending[0] in "ei":
                yield from (word.removesuffix("e") + ending, word + word[-1] + ending)


def _read_lists(path: Path) -> dict[str, list[str]]:
    # BaseLoader leaves "no" and "on" as words.
    lists = yaml.load(path.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return {cue: [phrase.strip() for phrase in phrases.split(",") if phrase.strip()] for cue, phrases in lists.items()}
