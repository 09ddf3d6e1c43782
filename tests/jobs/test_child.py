"""Heavy work in a process of its own."""

import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest

from accounts.rate_limits import RateLimitedError
from analysis.engine.documents.grading import Grader
from analysis.engine.documents.rubric import shipped_rubric
from analysis.engine.judges._own_ai import FaultyAnswerError, score_answer, write_brief
from analysis.operations import _apart
from analysis.operations._apart import BUSY, CUT_SHORT, HEAVY_FROM, YOURS_IN_HAND, computed
from analysis.operations._child import Child, ChildDiedError
from tests.support.imports import bring
from tests.support.processes import wait_for
from tests.support.sessions import make_session, session_json
from tests.support.site import SESSIONS_API

LONG = "Write to ana@example.com about the rivers of Peru. " * (HEAVY_FROM // 40)


@pytest.fixture
def calls_apart(monkeypatch):
    calls, call = [], Child.call
    monkeypatch.setattr(Child, "call", lambda child, work: calls.append(work) or call(child, work))
    return calls


def test_an_error_comes_back_whole():
    work = partial(score_answer, make_session("Name three rivers."), '{"dimensions": [')
    with pytest.raises(FaultyAnswerError) as here:
        work()
    with Child() as child, pytest.raises(FaultyAnswerError) as apart:
        child.call(work)
    assert (str(apart.value), apart.value.repair) == (str(here.value), here.value.repair)


def test_a_child_that_died_is_replaced():
    with Child() as child:
        first = child.call(os.getpid)
        with pytest.raises(ChildDiedError):
            child.call(os._exit, 1)
        assert child.call(os.getpid) not in (first, os.getpid())


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_busy_child_ends_when_its_parent_is_killed():
    script = (
        "import os, time; from analysis.operations._child import Child; "
        "child = Child(); print(child.call(os.getpid), flush=True); child.call(time.sleep, 600)"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        command_line = Path(f"/proc/{int(parent.stdout.readline())}/cmdline")
        parent.kill()

    def has_ended():
        try:
            return not command_line.read_bytes()
        except OSError:
            return True

    wait_for(has_ended, "the child to end")


def test_only_heavy_work_leaves_the_process():
    pids = [computed(os.getpid, size=size, visitor="a") for size in (HEAVY_FROM - 1, HEAVY_FROM)]
    assert [pid == os.getpid() for pid in pids] == [True, False]
    with pytest.raises(RateLimitedError, match=CUT_SHORT):
        computed(partial(os._exit, 1), size=HEAVY_FROM, visitor="a")


def test_one_visitor_has_one_child_and_few_of_the_web_threads():
    children, served, may_leave = _apart._Children(), [], threading.Event()

    def ask(visitor):
        with children.one_for(visitor):
            served.append(visitor)
            may_leave.wait()

    with ThreadPoolExecutor(5) as pool:
        try:
            for count, visitor in enumerate("aaabc", start=1):
                pool.submit(ask, visitor)
                wait_for(lambda count=count: len(children._visitors) == count, "the request to arrive")
            wait_for(lambda: len(served) == 2, "two to be served")
            for visitor, reason in (("a", YOURS_IN_HAND), ("d", BUSY)):
                with pytest.raises(RateLimitedError, match=reason):
                    ask(visitor)
            assert served == ["a", "b"]
        finally:
            may_leave.set()
    assert sorted(served) == list("aaabc")


def test_a_long_document_is_counted_apart_with_the_same_result(owner, calls_apart):
    text = "# Bakery\n\n" + "- Run `make test` before you commit.\n" * 1_000
    answer = owner.post_json("/api/v1/documents", {"text": text, "rubric": "context", "name": "AGENTS.md"}).json()
    expected = Grader(shipped_rubric("context"), None, []).check(text, "AGENTS.md", {})
    assert (answer["report"], len(calls_apart)) == (expected.model_dump(mode="json"), 1)


def test_so_is_a_long_sessions_brief_written(owner, calls_apart):
    brief = owner.get(f"{SESSIONS_API}/{owner.upload(LONG).pk}/brief").json()
    assert (brief["text"], len(calls_apart)) == (write_brief(make_session(LONG)).text, 1)


def test_and_so_is_what_is_stored_redacted(owner, calls_apart, settings):
    settings.STORE_REDACTED_ONLY = True
    owner.upload(LONG)
    bring(owner, session_json("Hello", LONG, source_id="long"))
    stored = [session.as_uploaded().turns[-1].text for session in owner.user.prompt_sessions.all()]
    assert (["ana@" in text for text in stored], len(calls_apart)) == ([False, False], 2)
