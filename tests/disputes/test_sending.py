import html
import re
from datetime import timedelta
from urllib.parse import unquote

import pytest
from django.utils import timezone

from accounts.models import Counter, User
from analysis.disputes import actions
from analysis.disputes.export import exported
from analysis.disputes.models import Dispute
from analysis.jobs.background import run_due_jobs
from tests.disputes.journey import ADDRESS, COMPLAINT, PRIVATE_WORDS, Journey
from tests.support.site import Browser

FORM = {"reason": "wrong_calibration", "complaint": COMPLAINT, "email": ADDRESS}


def test_each_dimension_can_be_disputed_from_the_report(journey):
    page = journey.owner.get(journey.session.get_absolute_url()).text
    for score in journey.current.report.dimensions:
        assert f'href="{journey.form_url(score.dimension)}"' in page
        assert journey.owner.get(journey.form_url(score.dimension)).status_code == 200


def test_the_mailto_link_is_prefilled_and_encoded(journey, settings):
    settings.OPERATOR_EMAIL = "o'hara+rubric@example.com"
    link = html.unescape(re.search(r'href="(mailto:[^"]+)"', journey.owner.get(journey.form_url()).text)[1])
    address, _, query = link.removeprefix("mailto:").partition("?")
    fields = {name: unquote(value) for name, value in (pair.split("=") for pair in query.split("&"))}

    assert unquote(address) == settings.OPERATOR_EMAIL
    assert not re.search(r"[\s+]", link)
    assert fields["subject"] == f"Dispute of Context in session {journey.session.pk}"
    assert fields["body"].split("\r\n")[:4] == [
        f"Session ID: {journey.session.pk}",
        "Dimension: Context",
        "Value: 50",
        "Cited turns: 3",
    ]
    assert journey.owner.get(f"/api/v1/sessions/{journey.session.pk}/dimensions/context/mailto").json() == {
        "mailto": link
    }


def test_the_mailto_link_for_a_coverage_gap(journey, settings):
    settings.OPERATOR_EMAIL = "operator@example.com"
    session = journey.owner.score("Name three rivers in Peru.")
    link = journey.owner.get(f"/api/v1/sessions/{session.pk}/dimensions/iteration/mailto").json()["mailto"]
    assert "Value: not scored\r\nCited turns: none" in unquote(link)


def test_without_an_operator_address_there_is_no_mailto_link(journey):
    page = journey.owner.get(journey.form_url()).text
    assert "mailto:" not in page
    assert "has given no address" in page


def test_a_guest_can_dispute(staff, visitor, smtp):
    journey = Journey(Browser(User.objects.create()), staff, visitor, smtp)
    page = journey.owner.post(journey.form_url(), {**FORM, "email": " Person@Example.COM "}, follow=True).text
    assert "Now confirm it" in page
    assert "no mail server" not in page
    assert smtp.recipients == [ADDRESS]
    assert "Open" in visitor.post(journey.link, follow=True).text
    assert Dispute.objects.get().state == "open"


def test_with_no_mail_server_the_page_says_where_the_link_went(journey, settings, capsys):
    settings.EMAIL_HOST, settings.EMAIL_BACKEND = "", "django.core.mail.backends.console.EmailBackend"
    assert "printed on the server's console" in journey.owner.post(journey.form_url(), FORM, follow=True).text
    link = re.search(r"/disputes/link/\S+", capsys.readouterr().out)[0]
    assert "Confirm the dispute" in journey.visitor.get(link).text
    assert journey.send().json()["link_went_to"] == "console"


@pytest.mark.parametrize(
    "address",
    [
        f"{ADDRESS}\r\nBcc: other@example.com",
        f"{ADDRESS}, other@example.com",
        '"a\\\nb"@example.com',
        "=?utf-8?q?other=40example.com?=@example.com",
        "",
    ],
)
def test_only_one_plain_address_is_taken(journey, address):
    assert journey.send(email=address).status_code == 422
    assert journey.owner.post(journey.form_url(), {**FORM, "email": address}).status_code == 422
    assert (journey.smtp.messages, Dispute.objects.count()) == ([], 0)


def test_no_mail_holds_anything_typed(journey, settings):
    settings.OPERATOR_EMAIL = "operator@example.com"
    typed = "sourdough\r\nBcc: other@example.com\r\n\r\n"
    journey.decide(journey.open(complaint=typed), "uphold", note=typed)
    run_due_jobs()
    assert sorted(journey.smtp.recipients) == ["operator@example.com", ADDRESS, ADDRESS, "staff@example.com"]
    everything = "".join(map(str, journey.smtp.messages))
    assert [word for word in (*PRIVATE_WORDS, "other@") if word in everything] == []


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"reason": "other", "complaint": "  "}, "Say what is wrong"),
        ({"reason": "unfair"}, "reason"),
        ({"complaint": "x" * 2001}, "2000 characters"),
        ({"dimension": "charm"}, "specificity"),
        ({"value": 90}, "value"),
    ],
)
def test_bad_input_is_refused_with_its_cause(journey, changes, cause):
    response = journey.send(**changes)
    assert response.status_code == 422
    assert cause in response.json()["detail"]


def test_awkward_text_is_stored_and_stays_text(journey):
    dispute = journey.open(complaint="<b>bold</b>\r\n\0\ud83d 河")
    assert dispute.complaint == "<b>bold</b>\n�� 河"
    for page in (journey.owner.get(dispute.get_absolute_url()), journey.staff.get(dispute.get_review_url())):
        assert "&lt;b&gt;bold" in page.text


def test_a_session_with_no_report_cannot_be_disputed(journey):
    journey.session = journey.owner.upload("Not scored yet")
    assert journey.send().status_code == 409
    assert journey.owner.get(journey.form_url()).status_code == 404


def test_a_failed_mail_keeps_what_was_typed_and_the_earlier_link(journey):
    earlier = journey.start()
    journey.smtp.refused.add("typo@example.com")
    response = journey.owner.post(journey.form_url(), {**FORM, "email": "typo@example.com", "complaint": "Keep me"})
    assert response.status_code == 503
    for kept in ("could not be sent", "Keep me", "typo@example.com", 'value="wrong_calibration" required checked'):
        assert kept in response.text
    assert journey.send(email="typo@example.com").status_code == 503
    assert list(Dispute.objects.all()) == [earlier]


def test_an_open_dispute_is_not_opened_twice(journey):
    dispute = journey.open()
    assert journey.send().status_code == 409
    assert journey.owner.get(journey.form_url()).url == dispute.get_absolute_url()


def test_an_address_is_limited_however_it_is_spelt(journey):
    for number in range(actions.MAILS_TO_AN_ADDRESS_AN_HOUR):
        journey.start(email=f"per.son+{number}@example.com", client=f"192.0.2.{number}")
    journey.session = journey.owner.score("Another session")

    refusal = journey.send()
    assert (refusal.status_code, len(journey.smtp.messages)) == (429, actions.MAILS_TO_AN_ADDRESS_AN_HOUR)
    assert 0 < int(refusal["Retry-After"]) <= 3600
    page = journey.owner.post(journey.form_url(), FORM)
    assert page.status_code == 429
    assert COMPLAINT in page.text
    journey.start(email="other@example.com")

    Counter.objects.update(resets_at=timezone.now() - timedelta(seconds=1))
    journey.start()


def test_a_session_is_limited(journey):
    for number in range(actions.MAILS_FOR_A_SESSION_A_DAY):
        journey.start(email=f"person{number}@example.com", client=f"192.0.2.{number}")
    assert journey.send().status_code == 429
    journey.session = journey.owner.score("Another session")
    journey.start()


def test_a_client_is_limited(journey):
    sessions = [journey.session, *(journey.owner.score(f"Session {number}") for number in range(3))]
    for number in range(actions.MAILS_FROM_A_CLIENT_A_DAY):
        journey.session = sessions[number % len(sessions)]
        journey.start(email=f"person{number}@example.com")
    assert journey.send().status_code == 429
    journey.start(client="192.0.2.1")


def test_disputes_are_exported_and_go_with_their_session(journey):
    journey.rejudge(journey.open(), note="Agreed.")
    (kept,) = exported(journey.session)
    assert (kept["complaint"], kept["note"], kept["report_number"], kept["new_report_number"]) == (
        COMPLAINT,
        "Agreed.",
        1,
        2,
    )
    assert journey.owner.delete(f"/api/v1/sessions/{journey.session.pk}").status_code == 204
    assert not Dispute.objects.exists()
    assert journey.visitor.get(journey.link).status_code == 410
