"""Whose job a worker takes next."""

import pytest
from django.db import connection
from django.utils import timezone

from analysis.documents.models import DocumentCheck
from analysis.imports.line import score_next
from analysis.jobs._claims import _fronts_query
from analysis.jobs._lines import SHARED_LINE, Line, Sort, Weight
from analysis.jobs._shares import Shares
from analysis.jobs.background import run_due_jobs
from analysis.jobs.registry import WORK
from analysis.jobs.signals import job_ran
from analysis.operations._apart import HEAVY_FROM
from analysis.sessions.models import PromptSession
from tests.support.imports import chat, send
from tests.support.rescoring import api_of, old_sessions, rescore_all
from tests.support.sessions import session_json

LONG = "Name the rivers of Peru. " * (HEAVY_FROM // 20)


@pytest.fixture
def ran():
    jobs = []

    def note(job, **signal):
        jobs.append(job)

    job_ran.connect(note)
    yield jobs
    job_ran.disconnect(note)


def lines(rows):
    return sorted(Line.named(name) for name in rows.values_list("line", flat=True))


@pytest.mark.parametrize("backlog", ["uploads", "an import", "rescores"])
def test_two_people_take_turns_whoever_came_first(owner, stranger, ran, backlog):
    if backlog == "uploads":
        [owner.upload() for _ in range(6)]
    elif backlog == "an import":
        send(owner, *map(chat, range(6)))
    else:
        old_sessions(owner, 6)
        rescore_all(owner)
    ran.clear()
    [stranger.upload() for _ in range(2)]
    run_due_jobs()
    assert [job.owner_id == stranger.user.pk for job in ran] == [False, True, False, True, *[False] * 4]


def test_turns_are_taken_across_kinds_of_job(owner, stranger, ran, model_server):
    for number in range(3):
        body = {"text": f"We moved {number} ovens in May.", "rubric": "context"}
        assert owner.post_json("/api/v1/documents", body).status_code == 202
    stranger.upload()
    run_due_jobs()
    assert [type(job) for job in ran] == [DocumentCheck, PromptSession, DocumentCheck, DocumentCheck]


def test_a_line_is_served_oldest_first(owner, ran):
    send(owner, *map(chat, "abc"))
    send(owner, *map(chat, "de"))
    run_due_jobs()
    assert "".join(job.source_id for job in ran) == "abcde"


def test_a_long_session_is_heavy_however_it_comes(owner):
    owner.upload(LONG)
    send(owner, session_json(LONG, "And of Chile?", source_id="long"), chat("short"))
    assert lines(PromptSession.objects) == [
        Line(Weight.HEAVY, Sort.BULK_COMPUTING, owner.user.pk),
        Line(Weight.HEAVY, Sort.COMPUTING, owner.user.pk),
        Line(Weight.LIGHT, Sort.BULK_COMPUTING, owner.user.pk),
    ]


def test_one_that_a_command_scores_itself_is_heavy_for_the_worker_that_may_inherit_it(owner):
    send(owner, session_json(LONG, source_id="long"))
    PromptSession.objects.update(due_at=None, line=SHARED_LINE.name)  # as `rubric import` stores it
    assert score_next(owner.user.pk)
    assert lines(PromptSession.objects) == [Line(Weight.HEAVY, Sort.COMPUTING, owner.user.pk)]


def test_a_later_job_that_reads_a_long_session_is_heavy(owner, request):
    session = owner.score(LONG)
    request.getfixturevalue("model_server")
    answer = owner.post(f"{api_of(session)}?change_judge=true")
    assert answer.status_code == 202, answer.text
    assert lines(owner.user.rescores) == [Line(Weight.HEAVY, Sort.CALLING, owner.user.pk)]


def test_a_job_that_an_earlier_release_queued_is_served(owner):
    owner.upload()
    PromptSession.objects.update(line=SHARED_LINE.name)
    run_due_jobs()
    assert PromptSession.objects.get().status == "done"


@pytest.mark.only_on("sqlite")
def test_the_next_job_is_found_without_reading_a_backlog(db):
    with connection.cursor() as cursor:
        cursor.execute(f"EXPLAIN QUERY PLAN {_fronts_query(tuple(WORK))}", ["a", "z", timezone.now()] * len(WORK))
        plan = str(cursor.fetchall())
    assert [model for model in WORK if f"INDEX {model._meta.model_name}_turn" not in plan] == []


def calling(owner_id, weight=Weight.LIGHT):
    return Line(weight, Sort.CALLING, owner_id)


def may_start(line, *, beside, threads=2):
    shares = Shares(threads)
    shares._in_hand[line.weight] += beside
    return shares.has_room(line.weight) and shares.has_room_for(line)


@pytest.mark.parametrize(
    ("beside", "owner_id", "may"),
    [([1], 1, True), ([1, 1], 1, False), ([1, 1], 2, True), ([1, 2], 3, False), ([1, 1, 2], 3, False)],
)
def test_the_spare_thread_is_for_others_while_one_person_has_the_rest(beside, owner_id, may):
    assert may_start(calling(owner_id), beside=list(map(calling, beside))) == may


@pytest.mark.parametrize(
    ("beside", "owner_id", "may"), [([], 1, True), ([1], 1, False), ([1], 2, True), ([1, 2], 3, False)]
)
def test_a_person_has_one_heavy_job_at_a_time_and_a_worker_two(beside, owner_id, may):
    assert may_start(calling(owner_id, Weight.HEAVY), beside=[calling(each, Weight.HEAVY) for each in beside]) == may
