"""A long session is shown to staff, and in an earlier report, one part at a time."""

from tests.disputes.journey import Journey, fresh

TURNS = ("Write the order in under 80 words.", *(f"Add crate number {number}." for number in range(2, 451)))


def test_staff_get_every_turn_that_the_judge_saw_in_parts(owner, staff, visitor, smtp):
    dispute = Journey(owner, staff, visitor, smtp, TURNS).open()
    first, last = (staff.get(dispute.get_review_url(), query).text for query in ({}, {"turn": 450}))
    assert ('id="turn-450"' in first, 'id="turn-450"' in last) == (False, True)
    assert "specificity-quote" not in first
    cases = [staff.get(f"/api/v1/staff/disputes/{dispute.pk}", {"part": part}).json()["case"] for part in (1, 2, 3)]
    assert {case["parts"] for case in cases} == {3}
    assert tuple(turn["text"] for case in cases for turn in case["turns"]) == TURNS


def test_an_earlier_report_comes_in_parts(owner, staff, visitor, smtp, model_server):
    long = Journey(owner, staff, visitor, smtp, TURNS)
    model_server.script(fresh("context", 70))
    long.rejudge(long.open())
    url = f"/sessions/{long.session.pk}/reports/1/"
    assert ['id="turn-450"' in long.owner.get(url, query).text for query in ({}, {"part": 3})] == [False, True]


def test_the_api_gives_a_kept_report_whole(journey):
    (listed,) = journey.owner.get(f"/api/v1/sessions/{journey.session.pk}/reports").json()
    assert listed == journey.owner.get(f"/api/v1/sessions/{journey.session.pk}/reports/1").json()
    assert listed["report"] == journey.current.body
    assert listed["report"]["hidden_spans"]
