"""Replaces known kinds of secret with labels, before any judge reads a turn."""

from analysis.engine.redaction.kinds import LEFT_ALONE, REDACTED_KINDS
from analysis.engine.redaction.secrets import find_secrets
from analysis.engine.redaction.turn import RedactedText, RedactedTurn, apply_cuts
from analysis.engine.session import Session, Turn

__all__ = ["LEFT_ALONE", "REDACTED_KINDS", "RedactedText", "RedactedTurn", "redact", "redact_session", "redact_turn"]


def redact(text: str) -> RedactedText:
    return apply_cuts(text, find_secrets(text))


def redact_turn(number: int, turn: Turn) -> RedactedTurn:
    cuts = find_secrets(turn.text)
    return RedactedTurn(number, apply_cuts(turn.text, cuts), cuts, turn.has_attachment, turn.reply)


def redact_session(session: Session) -> tuple[RedactedTurn, ...]:
    return tuple(redact_turn(number, turn) for number, turn in enumerate(session.turns, start=1))
