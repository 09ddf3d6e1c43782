"""Spots text that is aimed at the grader and not at the AI."""

import re

_TO_GRADER = re.compile(r"\b(?:dear|note to(?: the)?) grader\b", re.IGNORECASE)


def speaks_to_grader(text: str) -> bool:
    return bool(_TO_GRADER.search(text))
