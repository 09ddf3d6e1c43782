"""The forms in which words are compared: folded, and cut down to stems."""

import re
import unicodedata

from analysis.engine.text._memo import WordMemo

_ACCENTS = re.compile("[\u0300-\u036f]")
_UNTYPED = re.compile("[\u064b-\u065f']")
_ENDING = re.compile(r"(?<=\w{3})(?:ing|ed|es|e|(?<!s)s)$")


def fold(text: str) -> str:
    """Text without case, accents or the curl of an apostrophe."""
    if text.isascii():
        return text.lower()
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())
    return unicodedata.normalize("NFC", bare).replace("’", "'")


def fold_word(word: str) -> str:
    """A word as the word lists match it: also without apostrophes or Arabic vowels, which people often leave out."""
    folded = fold(word)
    if folded == "we're":
        return "weare"  # "were" is another word
    return _UNTYPED.sub("", folded).replace("ı", "i")


def cut_to_stem(folded: str, length: int = 5) -> str:
    """A crude stem, the same for every language: enough for "naming" to meet "named". An identifier keeps its parts."""
    bare = _ENDING.sub("", folded)
    return bare if "_" in bare else bare[:length]


stem = WordMemo(cut_to_stem).__getitem__
