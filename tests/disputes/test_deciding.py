import pytest

from accounts.deletion import delete_account
from analysis.disputes.models import Dispute, Notice, Rejudging
from analysis.disputes.rejudging import rejudge
from analysis.engine.retry import MAX_TRIES
from analysis.jobs.background import run_due_jobs
from tests.disputes.journey import ADDRESS, SECRET, Journey, fresh, reloaded, values
from tests.support.model_server import Reply, prompt_text
from tests.support.site import TURNS, skip_waits
from tests.support.smtp import link_in


def waiting(journey):
    return [item["id"] for item in journey.staff.get("/api/v1/staff/disputes").json()["items"]]


@pytest.mark.parametrize(
    ("operator", "told"),
    [
        ("", ["staff@example.com"]),
        ("Staff@example.com", ["staff@example.com"]),
        ("operator@example.com", ["operator@example.com", "staff@example.com"]),
    ],
)
def test_staff_and_the_operator_are_each_told_once(journey, settings, operator, told):
    settings.OPERATOR_EMAIL = operator
    dispute = journey.open()
    assert sorted(journey.smtp.recipients[1:]) == told
    assert link_in(journey.smtp.last_to("staff@example.com")).endswith(dispute.get_review_url())
    assert waiting(journey) == [str(dispute.pk)]


def test_upholding_changes_nothing_and_tells_the_person(journey):
    before, dispute, link = journey.current, journey.open(), journey.link
    journey.staff.post(dispute.get_review_url(), {"decision": "uphold", "note": "Turn 3 is vague."})
    run_due_jobs()
    assert (journey.current, journey.link, waiting(journey)) == (before, link, [])
    assert "upheld the score. Context stays at 50." in journey.smtp.last_to(ADDRESS).get_content()
    assert "Turn 3 is vague." in journey.owner.get(dispute.get_absolute_url()).text
    assert journey.decide(dispute, "uphold").status_code == journey.decide(dispute, "rejudge").status_code == 409
    assert journey.owner.post_json(f"/api/v1/disputes/{dispute.pk}/withdraw").status_code == 409


@pytest.mark.parametrize("value", [90, 10])
def test_a_fresh_value_stands_whether_higher_or_lower(journey, model_server, value):
    before = journey.current
    model_server.script(fresh("context", value))
    journey.rejudge(journey.open())

    after = journey.current
    assert values(after) == {**values(before), "context": value}
    assert (after.score > before.score) == (value > 50)
    outcome = journey.smtp.last_to(ADDRESS).get_content()
    assert f"Context: was 50, now {value}" in outcome
    assert f"Session score: was {before.score}, now {after.score}" in outcome
    followed = journey.visitor.get(journey.link_api).json()
    assert (followed["state"], followed["value"], followed["new_value"]) == ("rejudged", 50, value)


def test_the_worker_asks_on_redacted_text_and_names_the_faulty_citation(journey, model_server):
    journey.decide(journey.open(), "rejudge", faulty=[1], note="A note about marzipan.")
    assert len(model_server.requests) == 1
    run_due_jobs()
    asked = prompt_text(model_server.requests[1])
    assert "<data faulty weakness from turn 3>Make the zeppelin joke" in asked
    assert [word for word in (SECRET, "sourdough", "marzipan", ADDRESS) if word in asked] == []


def test_both_reports_are_readable_and_the_card_follows(journey, model_server):
    before, api = journey.current, f"/api/v1/sessions/{journey.session.pk}"
    card = journey.owner.post_json(f"{api}/share").json()
    image = journey.visitor.get(card["image_url"]).content
    model_server.script(fresh("context", 100))
    journey.rejudge(journey.open())

    kept = journey.owner.get(f"{api}/reports").json()
    assert [(each["number"], each["is_current"]) for each in kept] == [(1, False), (2, True)]
    assert [each["report"] for each in kept] == [before.body, journey.owner.get(api).json()["report"]]
    earlier = f"/sessions/{journey.session.pk}/reports/1/"
    assert f'href="{earlier}"' in journey.owner.get(journey.session.get_absolute_url()).text
    page = journey.owner.get(earlier).text
    assert f'id="score">{before.score}<' in page
    assert "Dispute this" not in page
    assert journey.owner.get(f"{api}/reports/3").status_code == 404

    shared = journey.owner.get(f"{api}/share").json()
    assert (shared["url"], shared["card"]["score"]) == (card["url"], journey.current.score)
    assert shared["image_url"] in journey.visitor.get(card["url"]).text
    assert journey.visitor.get(card["image_url"], follow=True).content != image


def test_no_number_can_be_typed_in(journey, model_server):
    dispute = journey.open()
    for decision in ("uphold", "rejudge"):
        assert journey.decide(dispute, decision, value=99).status_code == 422
    assert journey.decide(dispute, "rejudge", faulty=[99]).status_code == 422
    assert journey.staff.post(f"/admin/disputes/dispute/{dispute.pk}/change/", {"state": "upheld"}).status_code == 404
    assert journey.staff.post(dispute.get_review_url(), {"value": 99}).status_code == 409
    model_server.script(fresh("context", 30))
    journey.staff.post(dispute.get_review_url(), {"decision": "rejudge", "faulty": 1, "value": 99, "note": "Give 99."})
    run_due_jobs()
    assert values(journey.current)["context"] == 30


@pytest.mark.parametrize(
    "answer",
    [
        fresh("context", None, confidence=None, evidence=[]),
        fresh("context", 30, evidence=[{"turn": 3, "quote": "the zeppelin joke", "effect": "weakness"}]),
        Reply.error(401),
    ],
    ids=["a coverage gap", "the faulty citation", "a refused key"],
)
def test_a_failed_rejudging_changes_nothing_and_can_be_retried(journey, model_server, answer):
    before = journey.current
    model_server.default = answer
    dispute = journey.rejudge(journey.open(), note="Keep me")
    assert (dispute.state, dispute.rejudging.status, journey.current) == ("open", "failed", before)
    assert not Notice.objects.filter(kind="outcome").exists()
    assert journey.owner.get(f"/api/v1/disputes/{dispute.pk}").json()["note"] == ""
    page = journey.staff.get(dispute.get_review_url()).text
    for kept in ("Judging afresh failed", "Keep me", 'value="1" checked'):
        assert kept in page

    model_server.default = fresh("context", 70)
    assert journey.rejudge(dispute).state == "rejudged"
    assert values(journey.current)["context"] == 70


def test_a_dispute_being_rejudged_takes_no_second_decision(journey):
    dispute = journey.open()
    assert journey.decide(dispute, "rejudge", faulty=[1]).json()["is_being_rejudged"]
    assert journey.decide(dispute, "uphold").status_code == journey.decide(dispute, "rejudge").status_code == 409


def test_only_the_agreed_judge_reads_it(journey, model_server, monkeypatch):
    dispute = journey.open()
    journey.decide(dispute, "rejudge", faulty=[1])
    monkeypatch.setenv("RUBRIC_MODEL", "another-model")
    run_due_jobs()
    assert (reloaded(dispute).rejudging.status, len(model_server.requests)) == ("failed", 1)
    assert "agreed to be read by the model test-model" in journey.decide(dispute, "rejudge").json()["detail"]
    assert journey.decide(dispute, "uphold").status_code == 200


def test_a_gap_that_the_rubric_demands_can_only_be_upheld(journey):
    journey.session = journey.owner.score("Name three rivers in Peru.")
    dispute = journey.open()
    Dispute.objects.update(dimension="iteration")  # as release 0.1.0 took it
    assert "2 turns or more" in journey.decide(dispute, "rejudge").json()["detail"]
    assert 'value="rejudge"' not in journey.staff.get(dispute.get_review_url()).text


def test_two_disputes_judged_at_once_do_not_undo_each_other(journey, model_server):
    before, disputes = journey.current, [journey.open("context"), journey.open("structure")]
    model_server.script(fresh("context", 90), fresh("structure", 10))
    for dispute in disputes:
        journey.decide(dispute, "rejudge", faulty=[1])

    saves = [rejudge(Rejudging.objects.get(pk=dispute.pk)) for dispute in disputes]
    for save in saves:
        save()

    assert values(journey.current) == {**values(before), "context": 90, "structure": 10}
    assert reloaded(disputes[1]).report == reloaded(disputes[0]).new_report


def test_a_citation_stays_struck_in_a_later_dispute(journey, model_server):
    model_server.script(fresh("context", 90))
    journey.rejudge(journey.open())
    journey.rejudge(journey.open())
    asked = prompt_text(model_server.requests[-1])
    assert "faulty weakness from turn 3" in asked
    assert "faulty strength from turn 1" in asked


@pytest.mark.parametrize("judge_has_read", [False, True])
def test_withdrawing_stops_a_rejudging(journey, model_server, judge_has_read):
    before, dispute = journey.current, journey.open()
    journey.decide(dispute, "rejudge", faulty=[1])
    finish = rejudge(Rejudging.objects.get()) if judge_has_read else run_due_jobs
    journey.owner.post_json(f"/api/v1/disputes/{dispute.pk}/withdraw")
    finish()
    assert (journey.current, reloaded(dispute).state) == (before, "withdrawn")
    assert len(model_server.requests) == 1 + judge_has_read


def test_withdrawing_before_confirming_leaves_nothing(journey):
    journey.owner.post(f"/disputes/{journey.start().pk}/withdraw/")
    assert not Dispute.objects.exists()


def test_an_outcome_that_could_not_be_mailed_goes_back_to_staff(journey):
    dispute = journey.open()
    journey.smtp.refused.add(ADDRESS)
    journey.decide(dispute, "uphold")
    for _ in range(MAX_TRIES):
        assert waiting(journey) == []
        skip_waits()
        run_due_jobs()
    assert waiting(journey) == [str(dispute.pk)]
    assert "Send again" in journey.staff.get(dispute.get_review_url()).text

    journey.smtp.refused.clear()
    assert journey.decide(dispute, "resend").status_code == 202
    run_due_jobs()
    assert "upheld" in journey.smtp.last_to(ADDRESS)["Subject"]
    assert waiting(journey) == []


def test_the_built_in_judge_needs_a_faulty_citation_and_drops_it(owner, staff, visitor, smtp):
    journey = Journey(owner, staff, visitor, smtp, TURNS)
    dispute = journey.open("specificity")
    faulty = dispute.score.evidence_refs[0]
    assert "only repeats itself" in journey.decide(dispute, "rejudge").json()["detail"]
    after = journey.rejudge(dispute).new_score
    assert after.value is not None
    assert not any(cited.overlaps(faulty) and cited.effect == faulty.effect for cited in after.evidence_refs)


def test_a_decision_outlasts_its_staff_account_and_goes_with_its_owner(journey):
    dispute = journey.rejudge(journey.open())
    delete_account(user=journey.staff.user)
    assert (reloaded(dispute).state, reloaded(dispute).decided_by) == ("rejudged", None)
    delete_account(user=journey.owner.user)
    assert [model.objects.count() for model in (Dispute, Notice, Rejudging)] == [0, 0, 0]


def test_a_later_revision_does_not_judge_part_of_an_earlier_ones_report(journey, model_server, monkeypatch):
    dispute = journey.open()
    monkeypatch.setattr("analysis.engine.judges.llm.judge._REVISION", 99)
    response = journey.decide(dispute, "rejudge", faulty=[1])
    assert (response.status_code, len(model_server.requests)) == (409, 1)
    assert "(revision 99) can't judge part of it afresh" in response.json()["detail"]
