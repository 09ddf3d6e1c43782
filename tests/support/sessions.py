from analysis.engine.session import Session

PROSE = {"length": 600, "has_code": False, "has_error": False}
CODE = {"length": 600, "has_code": True, "has_error": False}


def session_json(*turns, kind="chat", reply=PROSE, **fields):
    """Each turn is its text, or a dict for one that needs more."""
    turns = [{"reply": reply, **(turn if isinstance(turn, dict) else {"text": turn})} for turn in turns]
    return {"source": "messages", "kind": kind, "turns": turns, **fields}


def make_session(*turns, **fields):
    return Session.model_validate(session_json(*turns, **fields))
