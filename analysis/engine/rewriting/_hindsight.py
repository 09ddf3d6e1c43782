"""Whether a new version of a turn says what a later turn had to supply."""

from collections.abc import Sequence
from math import ceil

from analysis.engine.redaction import redact_turn
from analysis.engine.rewriting.reading import read_near
from analysis.engine.rewriting.weak_turns import MAX_TURN_CHARACTERS, Weakness
from analysis.engine.session import Session
from analysis.engine.text._folding import stem
from analysis.engine.text._words import folded_words

# People reword and shorten what they bring forward, so a share of the words is enough.
_SHARE, _ENOUGH_TERMS = 1 / 3, 4
_MOST_TURNS = 20


def turns_made_needless(session: Session, edited: Session, number: int, held: Sequence[Weakness]) -> set[int]:
    """The later turns about this ask whose new words the edited turn now has."""
    rework = next((weakness.rework or () for weakness in held if weakness.finding == "left_out"), ())
    had, has = _stems(session, number), _stems(edited, number)
    supplied = {later: _terms(session, later) - had for later in rework[:_MOST_TURNS]}
    return {
        later
        for later, terms in supplied.items()
        if terms and len(terms & has) >= min(_ENOUGH_TERMS, ceil(len(terms) * _SHARE))
    }


def _stems(session: Session, number: int) -> set[str]:
    turn = redact_turn(number, session.turns[number - 1]).clipped(2 * MAX_TURN_CHARACTERS)
    return set(map(stem, folded_words(turn.text)))


def _terms(session: Session, number: int) -> set[str]:
    """The telling words of a turn and of its pastes. A turn such as "in French" may have none, and then all count."""
    turn = redact_turn(number, session.turns[number - 1]).clipped(MAX_TURN_CHARACTERS)
    reading, _ = read_near(session.kind, [turn], number)
    pasted = (word for paste in reading.pastes for word in folded_words(turn.text[slice(*paste.span)]))
    return {*reading.terms, *map(stem, pasted)} or _stems(session, number)
