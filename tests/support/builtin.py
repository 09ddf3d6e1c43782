"""Short ways to ask what the built-in judge makes of a few turns."""

from analysis.engine.judges.builtin import BuiltinJudge
from analysis.engine.judges.builtin.hits import find_signals
from analysis.engine.judges.builtin.settings import load_settings
from analysis.engine.rubric import load_rubric
from analysis.engine.scoring import make_brief, score_session
from tests.support.sessions import make_session

RUBRIC = load_rubric()
SETTINGS = load_settings()


def judge(*turns, **fields):
    return score_session(make_session(*turns, **fields), BuiltinJudge())


def scores(*turns, **fields):
    return {score.dimension: score for score in judge(*turns, **fields).dimensions}


def signals(*turns, **fields):
    brief = make_brief(make_session(*turns, **fields), RUBRIC)
    return find_signals(brief.kind, brief.turns, brief.grader_turns)


def read(*turns, **fields):
    return signals(*turns, **fields)[0]


def matched(*turns, **fields):
    """By signal, the words that it matched in the last turn."""
    readings, findings = signals(*turns, **fields)
    return {
        key: hit.turn.text[slice(*hit.span)]
        for key, finding in findings.items()
        for hit in finding.hits
        if hit.turn is readings[-1]
    }
