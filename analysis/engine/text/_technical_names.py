"""Names that were made up for a machine or a product, such as `gRPC` or `src/app.py`. They belong to no language."""

import re

_CHUNK = re.compile(r"[!-~]+")
_COINED = re.compile(r"[a-z][A-Z]|[A-Z]{2}[a-z]{2}|\w[_/]\w|\w\w\.[a-z]|[A-Za-z]\d|^`")
_ACRONYM = re.compile(r"[A-Z]{2,5}\b")
_GRAMMAR = re.compile(r"[,:;=?]")
_FEWEST_IN_A_HEAP = 4


def without_coined(text: str) -> str:
    return _CHUNK.sub(lambda chunk: "" if _COINED.search(chunk[0]) else chunk[0], text)


def is_heap(text: str) -> bool:
    """Mostly such names, with nothing to say how they relate."""
    chunks = text.split()
    if len(chunks) < _FEWEST_IN_A_HEAP or not text.isascii() or text.isupper() or _GRAMMAR.search(text):
        return False
    names = sum(bool(_COINED.search(chunk) or _ACRONYM.match(chunk)) for chunk in chunks)
    return names >= max(_FEWEST_IN_A_HEAP, len(chunks) / 2)
