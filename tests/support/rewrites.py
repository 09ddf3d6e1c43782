"""A model's part in a rewrite, for the scripted server."""

import re

from analysis.engine.gate import load_gate_rubric
from tests.support.model_server import Reply


def drafted(text):
    return Reply({"text": text, "changes": [{"what": "You now name the error.", "why": "It can be traced."}]})


def marked(rubric=None, *, quote=None, **marks):
    """5 for each criterion that isn't named, quoting the draft's opening unless given a quote."""
    criteria = (rubric or load_gate_rubric("rewrite")).criteria

    def answer(request):
        draft = re.search(r"<data draft>(.*?)</data>", request["messages"][1]["content"], re.DOTALL)[1]
        return {
            it.key: {"quote": quote or draft[:20], "reason": f"A remark on {it.key}.", "mark": marks.get(it.key, 5)}
            for it in criteria
        }

    return Reply(answer)
