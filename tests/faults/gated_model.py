"""A model stand-in that knows which session each call is for, and holds calls until the test lets them go."""

import re
import threading
from collections import Counter

from tests.support.model_server import ModelServer, Reply, prompt_text
from tests.support.processes import wait_for

USAGE = {"prompt_tokens": 1_500, "completion_tokens": 100}
TOKENS_PER_CALL = sum(USAGE.values())
SOUND = Reply(usage=USAGE)


def sheet(number):
    """The words by which a session is known, in a call and in its report."""
    return f"Order sheet {number}:"


class GatedModel(ModelServer):
    def __init__(self):
        super().__init__()
        self._counting = threading.Lock()
        self._gate = threading.Event()
        self.reset()

    def __exit__(self, *exception):
        self.open()
        super().__exit__(*exception)

    def reset(self):
        """Shuts the gate, and forgets all calls."""
        self.open()
        self._gate = threading.Event()
        self._calls = Counter()
        self.requests.clear()
        self.behaviour = lambda number, call: SOUND  # asked once the call is through the gate; `call` counts from 1

    def open(self):
        self._gate.set()

    @property
    def calls(self):
        """By session."""
        with self._counting:
            return self._calls.copy()

    def holding(self, count):
        """The sessions at the gate, once there are so many."""
        wait_for(lambda: len(self.calls) >= count, f"{count} calls at the gate")
        return set(self.calls)

    def reply_to(self, request):
        number = int(re.search(sheet(r"(\d+)"), prompt_text(request))[1])
        with self._counting:
            self._calls[number] += 1
            call = self._calls[number]
        self._gate.wait()
        return self.behaviour(number, call)
