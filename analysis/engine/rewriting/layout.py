"""Puts a turn's own words in a better order. Whatever it is unsure of stays where it was."""

import re
from dataclasses import dataclass, field

from analysis.engine.rewriting.reading import Move, Paste, Reading, Sentence
from analysis.engine.rewriting.result import Change
from analysis.engine.signals import Span
from analysis.engine.text._splitting import COLONS

_SET_APART = ("```", "~~~", '"""', "'''", '"', "“", "«", "「", ">")
_SHORTEST_FENCED = 80
# An ask such as "can you fix it?" needs the few words before it, and is not buried by them.
_SHORT_LEAD_CHARACTERS = 160
_SHORTEST_BACKGROUND_CHARACTERS = 25
_UNLIKE_PROSE = re.compile(r"^\s|^[^\w¿¡]|[<>{}\\]|[;(\"]$")
_PARAGRAPH_BREAK = re.compile(r"\n\s*\n")


@dataclass
class Layout:
    """The turn in parts, so that facts and blanks can go between the ask and the paste."""

    lead: str  # the ask, then the background
    body: str = ""  # pasted material, under the words that introduce it
    changes: list[Change] = field(default_factory=list)


def lay_out(reading: Reading, *, moves_the_ask: bool = True) -> Layout:
    text, changes = reading.text, list[Change]()
    if not moves_the_ask:
        return Layout(_without(text, Span(0, len(text)), _ritual(reading, Span(0, len(text)), changes)), "", changes)
    if not reading.pastes:
        return Layout(_own_words(reading, Span(0, len(text)), changes), changes=changes)
    # Prose between two pastes may be a misread line of either, so all of it travels together.
    start, end = reading.pastes[0].span.start, reading.pastes[-1].span.end
    if not (any(paste.is_sure for paste in reading.pastes) and _has_clear_edges(text, start, end)):
        return Layout(text)
    opening = _introduction_start(reading, start)
    introduction, material, after = text[opening:start].strip(), text[start:end], text[end:]
    own = [_own_words(reading, Span(0, opening), changes)]
    first_ask = next((sentence for sentence in reading.sentences if sentence.is_ask), None)
    if first_ask and first_ask.span.start >= end and _may_move_above(reading, start, end):
        own.insert(0, _own_words(reading, Span(end, len(text)), changes))
        after = ""
        changes.append(Change(what="Moved your ask above the paste.", why="The AI knows what to look for as it reads."))
    if (
        reading.sentences
        and len(reading.pastes) == 1
        and (fenced := set_apart(material, reading.pastes[0])) != material
    ):
        material = fenced
        changes.append(Change(what="Set the paste apart, unchanged.", why="It can't be taken for your instructions."))
    lead, body = "\n\n".join(filter(None, own)), "\n".join(filter(None, (introduction, material))) + after
    if first_ask and not lead:  # the ask introduces the paste, and must stay first
        return Layout(body if changes else text, changes=changes)
    return Layout(lead, body, changes)


def set_apart(material: str, paste: Paste) -> str:
    if material.lstrip().startswith(_SET_APART) or "```" in material or len(material) < _SHORTEST_FENCED:
        return material
    fence = '"""' if paste.is_prose and '"""' not in material else "```"
    return f"{fence}\n{material}\n{fence}"


def _has_clear_edges(text: str, start: int, end: int) -> bool:
    """Whether a paste is no part of a sentence, and no line beside it could be more of it."""
    before, after = text[:start].rstrip(" \t"), text[end:].lstrip(" \t")
    if (before and not before.endswith(("\n", *COLONS))) or (after and not after.startswith("\n")):
        return False
    beside = before.rstrip().rpartition("\n")[2], after.lstrip("\n").partition("\n")[0]
    return not any(_UNLIKE_PROSE.search(line) for line in beside)


def _introduction_start(reading: Reading, paste_start: int) -> int:
    """A sentence such as "Here is the log:" stays with the paste."""
    last = next((sentence for sentence in reversed(reading.sentences) if sentence.span.end <= paste_start), None)
    if last and not last.is_item and reading.text[last.span.start : paste_start].rstrip().endswith(COLONS):
        return last.span.start
    return paste_start


def _may_move_above(reading: Reading, paste_start: int, paste_end: int) -> bool:
    """Whether the words after a paste can go first: they don't say "above", and aren't its last line."""
    first = next(sentence for sentence in reading.sentences if sentence.span.start >= paste_end)
    if (paste_start and paste_end < _SHORT_LEAD_CHARACTERS) or "above" in reading.text[paste_end:].casefold():
        return False
    return first.is_ask or first.has("situation", "fault") or bool(_PARAGRAPH_BREAK.match(reading.text, paste_end))


def _ritual(reading: Reading, span: Span, changes: list[Change]) -> list[Span]:
    ritual = [part for part in reading.ritual if span.start <= part.start < span.end] if reading.sentences else []
    if ritual:
        longest = max((reading.text[start:end] for start, end in ritual), key=len)
        more = " and the like" if len(ritual) > 1 else ""
        changes.append(Change(what=f"Left out “{longest}”{more}.", why="It tells the AI nothing about the task."))
    return ritual


def _own_words(reading: Reading, span: Span, changes: list[Change]) -> str:
    sentences = [sentence for sentence in reading.sentences if span.start <= sentence.span.start < span.end]
    ritual = _ritual(reading, span, changes)
    pivot = _start_of_ask(reading, sentences)
    if pivot is None:
        return _without(reading.text, span, ritual)
    changes.append(
        Change(what="Moved your ask to the top.", why="The AI knows what the background is for as it reads.")
    )
    parts = Span(pivot, span.end), Span(span.start, pivot)
    return "\n\n".join(_without(reading.text, part, ritual) for part in parts)


def _start_of_ask(reading: Reading, sentences: list[Sentence]) -> int | None:
    """Where the first ask starts, if background comes before it and it can stand without that."""
    index = next((index for index, sentence in enumerate(sentences) if sentence.is_ask), 0)
    if not index or reading.move in (Move.CORRECTION, Move.RETRY):
        return None
    ask, before = sentences[index], sentences[index - 1]
    background = sum(sentence.span.end - sentence.span.start for sentence in sentences[:index])
    if ask.is_item or background < _SHORTEST_BACKGROUND_CHARACTERS:
        return None
    is_near = ask.span.start - sentences[0].span.start < _SHORT_LEAD_CHARACTERS
    if ask.has("follows_on") or (is_near and (ask.has("back_reference") or not ask.substance)):
        return None
    if before.is_heading or reading.text[slice(*before.span)].endswith(COLONS):
        return before.span.start if index > 1 else None
    return ask.span.start


def _without(text: str, span: Span, dropped: list[Span]) -> str:
    kept, position = "", span.start
    for start, end in (part for part in dropped if span.start <= part.start < span.end):
        kept += text[position:start]
        opens_a_line = not kept or kept.endswith("\n")
        position = span.end - len(text[end : span.end].lstrip(None if opens_a_line else " "))
    return (kept + text[position : span.end]).strip()
