from analysis.engine.judges.builtin.settings import load_settings
from analysis.engine.redaction import redact_session
from analysis.engine.text._session import read_session
from tests.support.sessions import make_session


def read(text):
    """One turn as the built-in judge reads it."""
    return next(read_session("chat", redact_session(make_session(text)), (), load_settings().reading))


def sentences(text):
    turn = read(text)
    return sorted([*turn.sentences, *turn.asides, *turn.padding], key=lambda sentence: sentence.span)
