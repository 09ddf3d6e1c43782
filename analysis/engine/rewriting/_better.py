"""Makes a report's better turn fit to send. A report keeps it short, and an outline must be whole."""

import re
from collections.abc import Iterator, Sequence

from analysis.engine.redaction.turn import CLIP_LABEL
from analysis.engine.rewriting.blanks import BLANK, blank
from analysis.engine.rewriting.reading import Reading
from analysis.engine.rewriting.result import Change, Draft
from analysis.engine.rewriting.values import LABEL
from analysis.engine.rewriting.weak_turns import Weakness

_BRACKETED = re.compile(r"(?<!\w)\[([^\W\d][^\[\]\n]{1,200})\](?!\()")  # how a model marks a blank in a report
_BREAK = re.compile(rf"\n|{re.escape(CLIP_LABEL)}|{BLANK.pattern}")
_LONGEST_LEAD_IN = 30  # such as "No, I meant", which only answered a reply


def from_better(reading: Reading, later: Sequence[Reading], weakness: Weakness) -> Draft:
    better = weakness.better or ""
    pieces = [piece.strip() for piece in _BREAK.split(better) if piece.strip()]
    added = [piece for piece in pieces if piece not in reading.text]
    about_this_ask = (turn for turn in later if turn.number in (weakness.rework or ()))
    source = next((turn for turn in about_this_ask if added and all(piece in turn.text for piece in added)), None)
    if not weakness.finding:
        text = _with_pastes(_with_blanks(better, [reading, *later]), reading)
    elif CLIP_LABEL not in better:
        text = better
    elif source and all(piece in source.text for piece in pieces):
        text = _past_lead_in(source.text, pieces[0])
    else:
        addition = [_past_lead_in(source.text, added[0])] if source else added
        text = "\n\n".join([reading.text, *addition, *BLANK.findall(better)])
    if text.split() == reading.text.split() or (reading.is_chore and not added):
        return Draft(text=reading.text, changes=())
    changes = tuple(_changes(reading, text, source, has_new_words=bool(added)))
    return Draft(text=text, changes=changes)


def _changes(reading: Reading, text: str, source: Reading | None, *, has_new_words: bool) -> Iterator[Change]:
    blanks = [found for found in BLANK.findall(text) if found not in reading.text]
    if source:
        yield Change(what=f"Brought forward your words from turn {source.number}.", why="It saves a round with the AI.")
    elif has_new_words or not blanks:
        yield Change(what="Took the wording that the report suggests.", why="It answers what the report found.")
    for found in blanks:
        yield Change(what=f"Added a blank: {found.partition(':')[2][:-1].strip()}", why="Only you know this.")


def _past_lead_in(text: str, first_piece: str) -> str:
    start = text.find(first_piece)
    return text[start:] if start <= _LONGEST_LEAD_IN else text


def _with_blanks(better: str, turns: Sequence[Reading]) -> str:
    def as_blank(bracketed: re.Match[str]) -> str:
        is_typed = any(bracketed[0] in turn.text for turn in turns)
        is_marked = LABEL.fullmatch(bracketed[0]) or BLANK.fullmatch(bracketed[0])
        return bracketed[0] if is_typed or is_marked else blank(bracketed[1])

    return _BRACKETED.sub(as_blank, better)


def _with_pastes(better: str, reading: Reading) -> str:
    pastes = (reading.text[slice(*paste.span)] for paste in reading.pastes if paste.is_sure)
    return "\n\n".join([better, *(paste for paste in pastes if paste.strip() not in better)])
