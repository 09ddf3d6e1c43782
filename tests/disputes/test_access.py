import pytest
from django.apps import apps
from django.contrib import admin
from django.urls import reverse

from analysis.jobs.background import run_due_jobs
from tests.disputes.journey import ADDRESS, COMPLAINT, SECRET, reloaded, shown_words

NEW = {"dimension": "structure", "reason": "wrong_turn", "email": ADDRESS}
OWNERS_ROUTES = [
    ("get", "/sessions/{session}/dispute/structure/", None, 200),
    ("post", "/sessions/{session}/dispute/structure/", NEW, 302),
    ("get", "/sessions/{session}/reports/1/", None, 200),
    ("get", "/disputes/{dispute}/", None, 200),
    ("post", "/disputes/{dispute}/withdraw/", {}, 302),
    ("get", "/api/v1/sessions/{session}/dimensions/context/mailto", None, 200),
    ("post_json", "/api/v1/sessions/{session}/disputes", NEW, 201),
    ("get", "/api/v1/sessions/{session}/disputes", None, 200),
    ("get", "/api/v1/sessions/{session}/reports", None, 200),
    ("get", "/api/v1/sessions/{session}/reports/1", None, 200),
    ("get", "/api/v1/disputes/{dispute}", None, 200),
    ("post_json", "/api/v1/disputes/{dispute}/withdraw", {}, 204),
]
STAFF_ROUTES = [
    ("get", "/staff/disputes/", None, 200),
    ("get", "/staff/disputes/{dispute}/", None, 200),
    ("post", "/staff/disputes/{dispute}/", {"decision": "uphold"}, 302),
    ("get", "/staff/disputes/{dispute}/progress/", None, 200),
    ("post", "/staff/disputes/{dispute}/resend/", {}, 302),
    ("get", "/api/v1/staff/disputes", None, 200),
    ("get", "/api/v1/staff/disputes/{dispute}", None, 200),
    ("post_json", "/api/v1/staff/disputes/{dispute}/uphold", {}, 200),
    ("post_json", "/api/v1/staff/disputes/{dispute}/rejudge", {"faulty": [1]}, 202),
    ("post_json", "/api/v1/staff/disputes/{dispute}/resend", {}, 409),
]


def caller(method, route, body, dispute):
    path = route.format(session=dispute.session_id, dispute=dispute.pk)
    return lambda browser: getattr(browser, method)(path, body)


@pytest.mark.parametrize(("method", "route", "body", "status"), OWNERS_ROUTES)
def test_the_owners_routes_are_the_owners_alone(journey, stranger, method, route, body, status):
    journey.rejudge(journey.open("constraints"))
    dispute = journey.open()
    call, mails = caller(method, route, body, dispute), len(journey.smtp.messages)
    assert call(stranger).status_code == call(journey.staff).status_code == 404
    assert call(journey.visitor).status_code == (401 if route.startswith("/api") else 404)
    assert (reloaded(dispute).state, len(journey.smtp.messages)) == ("open", mails)
    assert call(journey.owner).status_code == status


@pytest.mark.parametrize(("method", "route", "body", "status"), STAFF_ROUTES)
def test_the_staff_routes_are_for_staff_alone(journey, stranger, method, route, body, status):
    dispute = journey.open()
    call = caller(method, route, body, dispute)
    assert call(stranger).status_code == call(journey.owner).status_code == 404
    if route.startswith("/api"):
        assert call(journey.visitor).status_code == 401
    else:
        assert call(journey.visitor).url.startswith(reverse("accounts:sign_in"))
    assert reloaded(dispute).decided_by is None
    assert call(journey.staff).status_code == status


def test_staff_learn_nothing_of_an_unconfirmed_dispute(journey):
    dispute = journey.start()
    run_due_jobs()
    for method, route, body, _ in STAFF_ROUTES:
        response = caller(method, route, body, dispute)(journey.staff)
        assert response.status_code == (404 if "{dispute}" in route else 200)
        assert str(dispute.pk) not in response.text or response.status_code == 404
    assert journey.smtp.recipients == [ADDRESS]


def test_the_admin_shows_no_prompt_text(journey):
    journey.start()
    lists = [
        reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
        for model in filter(admin.site.is_registered, apps.get_models())
    ]
    for path in ("/admin/", "/admin/disputes/", f"/admin/accounts/user/{journey.owner.user.pk}/change/", *lists):
        response = journey.staff.get(path, follow=True)
        assert (response.status_code, shown_words(response)) == (200, [])


def test_confirming_lets_staff_read_that_session_redacted(journey):
    other = journey.owner.score("A private question about walruses.")
    dispute = journey.open()
    for path in (dispute.get_review_url(), f"/api/v1/staff/disputes/{dispute.pk}"):
        text = journey.staff.get(path).text
        for shown in (COMPLAINT, "You gave some context in turn 3.", "late flour order", "[EMAIL"):
            assert shown in text
        assert SECRET not in text
        assert "walruses" not in text
    assert journey.staff.get(other.get_absolute_url()).status_code == 404
    assert shown_words(journey.staff.get("/staff/disputes/")) == []


@pytest.mark.parametrize("ending", ["uphold", "rejudge", "withdraw"])
def test_staff_stop_reading_when_the_dispute_closes(journey, ending):
    dispute = journey.open()
    if ending == "withdraw":
        journey.owner.post_json(f"/api/v1/disputes/{dispute.pk}/withdraw")
    else:
        journey.decide(dispute, ending, note="About the zeppelin.")
    run_due_jobs()
    for path in (dispute.get_review_url(), f"/api/v1/staff/disputes/{dispute.pk}", "/staff/disputes/?show=closed"):
        response = journey.staff.get(path)
        assert (response.status_code, shown_words(response)) == (200, [])


def test_staff_can_find_the_queue(journey):
    dispute = journey.open()
    assert 'href="/staff/disputes/"' in journey.staff.get("/").text
    assert "/staff/disputes/" not in journey.owner.get("/").text
    assert 'href="/admin/disputes/dispute/"' in journey.staff.get("/admin/").text
    assert dispute.get_review_url() in journey.staff.get("/admin/disputes/dispute/", follow=True).text
