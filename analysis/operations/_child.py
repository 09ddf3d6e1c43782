"""A process that makes calls for this one, so that their CPU time and memory are not ours.

`multiprocessing` would import the parent's main module again, and may not start a process from inside some servers.
"""

import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, ParamSpec, Self, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

# Enough for pages to come first, and little enough that a write never holds the database for long.
_NICENESS = 5


class ChildDiedError(Exception):
    """As when the system kills it for want of memory."""


class _Raised(NamedTuple):
    """An exception in parts, since pickle can't rebuild one whose class takes other arguments than its text."""

    kind: type[Exception]
    args: tuple[Any, ...]
    attributes: dict[str, Any]

    def rebuilt(self) -> Exception:
        error = self.kind.__new__(self.kind)
        error.args = self.args
        vars(error).update(self.attributes)
        return error


class Child:
    """Starts at the first call, and again after it has died. It never outlives this process. Not thread-safe."""

    def __init__(self, *, set_up: Callable[[], object] | None = None) -> None:
        self._set_up = set_up
        self._process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.end()

    def call(self, function: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        """The function, its arguments and its result are pickled. Raises what it raised, or ChildDiedError."""
        if self._process is None or self._process.poll() is not None:
            self._start()
        assert self._process and self._process.stdin and self._process.stdout  # noqa: PT018
        try:
            # Pickled twice, so that the child reads all of a call before it imports anything for it.
            pickle.dump(pickle.dumps((function, args, kwargs)), self._process.stdin)
            self._process.stdin.flush()
            answer = pickle.load(self._process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            self.end()
            raise ChildDiedError from None
        if isinstance(answer, _Raised):
            raise answer.rebuilt()
        result: Result = answer
        return result

    def end(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(OSError), process:  # which closes its pipes and waits for it
                process.kill()

    def _start(self) -> None:
        self.end()
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", f"from {__name__} import _serve; _serve()"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
        )
        if self._set_up:
            self.call(self._set_up)


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent
    if sys.platform != "win32":
        os.nice(_NICENESS)
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    calls: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=[calls], daemon=True).start()
    while True:
        pickle.dump(_answer(calls.get()), answers)
        answers.flush()


def _listen(calls: "queue.SimpleQueue[bytes]") -> None:
    """The pipe closes when the parent ends, however that happens."""
    try:
        while True:
            calls.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def _answer(call: bytes) -> object:
    try:
        function, args, kwargs = pickle.loads(call)
        return function(*args, **kwargs)
    except Exception as error:
        return _Raised(type(error), error.args, vars(error))
