"""What only the person knows is asked for in a blank. The word sets it apart from `a[i]`, links and labels."""

import re

from analysis.engine.text._splitting import sentence_pattern_around

BLANK = re.compile(r"\[blank ?[:：][^\[\]\n]{1,400}\]", re.IGNORECASE)
BLANK_OPENING = re.compile(r"\[blank ?[:：]", re.IGNORECASE)
_SENTENCE = sentence_pattern_around(BLANK.pattern)


def blank(question: str) -> str:
    return f"[blank: {question}]"


def without_unfilled(text: str) -> str:
    """Leaves out each sentence that holds a blank, since "keep it under [blank] words" sets no limit."""
    lines = [(line, _SENTENCE.sub(_unless_unfilled, line) if BLANK.search(line) else line) for line in text.split("\n")]
    return "\n".join(left for line, left in lines if left == line or left.strip()).strip()


def _unless_unfilled(sentence: re.Match[str]) -> str:
    return "" if BLANK.search(sentence[0]) else sentence[0]
