from datetime import timedelta

from django.utils import timezone

from accounts.deletion import clear_expired
from accounts.models import BrowserSession, Counter, SignIn, User
from analysis.jobs.registry import CHORES
from analysis.sessions.models import PromptSession
from tests.support.sessions import session_json
from tests.support.sign_in import ask, new_visitor, who
from tests.support.site import SESSIONS_API, TURNS, Browser


def test_sessions_follow_a_link_opened_on_another_device_but_the_asker_gains_nothing(visitor, owner, smtp):
    private, brought = owner.score("Name three rivers in Peru."), visitor.score()
    link, code = ask(visitor, smtp, owner.user.email)
    phone = Browser()
    assert "1 guest session from" in phone.get(link).text
    phone.post(link)
    assert phone.get(brought.get_absolute_url()).status_code == 200
    assert phone.get("/api/v1/account").json()["quotas"][0]["used"] == 2
    assert "used in another browser" in visitor.get("/account/sign-in/code/").text
    assert (who(visitor), visitor.get(private.get_absolute_url()).status_code) == (None, 404)
    visitor.post("/account/sign-in/code/", {"code": code})
    assert who(visitor) == owner.user.email


def test_a_strangers_sessions_can_be_left_out(visitor, owner, smtp):
    visitor.upload()
    owner.post(ask(visitor, smtp, owner.user.email)[0], {"alone": ""})
    assert (owner.user.prompt_sessions.count(), who(visitor)) == (0, "guest")


def test_the_guest_who_presents_the_secret_keeps_their_sessions(visitor, smtp):
    _, code = ask(visitor, smtp, "ana@example.com")
    visitor.upload()
    visitor.post("/account/sign-in/code/", {"code": code})
    other = new_visitor()
    other.upload("Name three rivers in Peru.")
    other.post(ask(Browser(), smtp, "ana@example.com")[0])
    assert User.objects.get().prompt_sessions.count() == 2


def test_correcting_an_address_or_starting_again_cancels_the_mail(visitor, smtp):
    visitor.upload()
    mistyped, _ = ask(visitor, smtp, "anna@example.com")
    corrected, _ = ask(visitor, smtp, "ana@example.com")
    assert [Browser().get(link).status_code for link in (mistyped, corrected)] == [410, 200]
    visitor.post("/account/sign-in/again/")
    assert Browser().get(corrected).status_code == 410


def test_the_page_gives_the_date_and_an_upload_puts_it_off(visitor, owner):
    session, date = visitor.score(), timezone.now() + timedelta(days=30)
    User.objects.guests().update(expires_at=timezone.now() + timedelta(days=1))
    visitor.upload("Name three rivers in Peru.")
    for path in (session.get_absolute_url(), "/sessions/", "/account/"):
        assert f"{date.day} {date:%B %Y}" in visitor.get(path).text
    assert "You are a guest" not in owner.get("/sessions/").text


def test_the_chore_clears_what_has_expired_and_nothing_else(visitor, owner, smtp):
    gone, kept = visitor.score(), {new_visitor().score(), owner.score()}
    ask(Browser(), smtp, "ana@example.com")
    User.objects.filter(pk=gone.owner_id).update(expires_at=timezone.now())
    assert clear_expired in CHORES
    clear_expired()
    assert set(PromptSession.objects.all()) == kept
    for model, field in ((SignIn, "expires_at"), (Counter, "resets_at"), (BrowserSession, "expire_date")):
        assert model.objects.update(**{field: timezone.now()})
    clear_expired()
    assert not any(model.objects.exists() for model in (SignIn, Counter, BrowserSession))


def test_guests_can_be_turned_off(visitor, owner, settings):
    settings.ALLOW_GUESTS = False
    assert "Sign in first" in visitor.get("/").text
    assert visitor.post_json(SESSIONS_API, session_json(*TURNS)).status_code == 403
    assert not User.objects.guests().exists()
    owner.upload()


def test_one_network_makes_only_so_many_guests_for_a_model(db, settings, model_server):
    settings.IS_LAPTOP, settings.GUESTS_PER_ADDRESS = False, 1

    def upload_from(address):
        browser = Browser(REMOTE_ADDR=address)
        browser.get("/")
        return browser.post_json(SESSIONS_API, session_json(*TURNS)).status_code

    assert [upload_from(address) for address in ("2001:db8::1", "2001:db8::2", "192.0.2.1")] == [202, 429, 202]
