import pytest
from django.utils import timezone

from accounts import sign_in
from accounts.models import SignIn, User
from tests.support.sign_in import ask, code_in, new_visitor, who
from tests.support.site import Browser

ANA = "ana@example.com"
ASK, CODE = "/account/sign-in/", "/account/sign-in/code/"


def test_a_link_survives_scanners_and_then_works_once(visitor, script, smtp):
    link, code = ask(visitor, smtp, ANA, next="/methodology/")
    assert [script.head(link).status_code, script.get(link).status_code, script.post(link).status_code] == [
        200,
        200,
        403,
    ]
    assert not User.objects.exists()
    assert visitor.post(link).url == "/methodology/"
    assert who(visitor) == ANA
    late = Browser()
    assert [late.get(link).status_code, late.post(link).status_code, who(late)] == [410, 410, None]
    assert not SignIn.objects.exists(), f"{code} should have gone with the link"


def test_altered_and_expired_secrets_are_refused(visitor, smtp):
    link, code = ask(visitor, smtp, ANA)
    for altered in (link[:-1], f"{link}x", f"{link}%00"):
        assert visitor.post(altered).status_code == 410
    SignIn.objects.update(expires_at=timezone.now())
    assert visitor.post(link).status_code == 410
    assert "has expired" in visitor.post(CODE, {"code": code}, follow=True).text
    assert who(visitor) is None


@pytest.mark.parametrize("retype", [str, str.lower, lambda code: f" {code.replace('-', ' – ')}\u200b\n"])
def test_a_code_signs_in_the_browser_that_asked_and_ends_the_link(visitor, smtp, retype):
    link, code = ask(visitor, smtp, ANA)
    other = new_visitor()
    ask(other, smtp, ANA)
    assert other.post(CODE, {"code": code}).status_code == 400
    visitor.post(CODE, {"code": retype(code)})
    assert (who(visitor), who(other), other.post(link).status_code) == (ANA, None, 410)


def test_the_code_of_an_earlier_mail_still_works(visitor, smtp):
    _, first = ask(visitor, smtp, ANA)
    ask(visitor, smtp, ANA)
    visitor.post(CODE, {"code": first})
    assert who(visitor) == ANA


@pytest.mark.parametrize(("guesses", "signed_in"), [(4, ANA), (5, None)])
def test_five_wrong_guesses_end_a_code(visitor, smtp, guesses, signed_in):
    _, code = ask(visitor, smtp, ANA)
    for _ in range(guesses):
        assert 'value="AAAA-AAAA"' in visitor.post(CODE, {"code": "AAAA-AAAA"}).text
    visitor.post(CODE, {"code": code})
    assert who(visitor) == signed_in


@pytest.mark.parametrize(
    "target", ["https://example.org/", "//example.org", "/\\example.org", "/\t/example.org", "javascript:1", "/\0", "x"]
)
def test_sign_in_leads_only_to_this_site(visitor, smtp, target):
    assert visitor.post(ask(visitor, smtp, ANA, next=target)[0]).url == "/sessions/"


@pytest.mark.parametrize("typed", [" Ana@Example.COM ", f"Ana Ruiz <{ANA}>", f"mailto:{ANA}", "\u202aana＠example.com"])
def test_an_address_is_read_as_people_paste_it(visitor, smtp, typed):
    ask(visitor, smtp, typed)
    assert smtp.recipients == [ANA]


@pytest.mark.parametrize("typed", ["", "ana", f"{ANA}\nBcc: b@example.org", f"{ANA}, b@example.org", "a" * 300 + ANA])
def test_what_is_no_address_is_refused_and_kept(visitor, smtp, typed):
    response = visitor.post(ASK, {"email": typed})
    assert (response.status_code, response.context["email"], smtp.messages) == (400, typed, [])


def test_only_the_mail_tells_who_may_sign_in(owner, stranger, smtp, settings):
    settings.SIGN_UP_ALLOWED = frozenset({"school.example", ANA})
    User.objects.filter(pk=stranger.user.pk).update(is_active=False)
    admitted = {ANA: True, "bo@school.example": True, owner.user.email: True}
    admitted |= {"bo@notschool.example": False, "bo@example.com": False, stranger.user.email: False}
    pages = set()
    for address, is_admitted in admitted.items():
        browser = Browser()
        page = browser.post(ASK, {"email": address}, follow=True)
        wrong = browser.post(CODE, {"code": "AAAA-AAAA"}).context["error"]
        pages.add((page.status_code, len(page.text.replace(address, "")), wrong))
        assert ("/account/link/" in smtp.last_to(address).get_content()) == is_admitted
    assert len(pages) == 1


def test_a_link_is_checked_against_the_list_when_it_is_used(visitor, smtp, settings):
    link, _ = ask(visitor, smtp, ANA)
    settings.SIGN_UP_ALLOWED = frozenset({"school.example"})
    assert (visitor.post(link).status_code, User.objects.count()) == (410, 0)


def test_mails_are_limited_by_address_and_by_caller(visitor, smtp, monkeypatch, real_clock):
    monkeypatch.setattr(sign_in, "MAILS_PER_CLIENT", 6)
    statuses = [visitor.post(ASK, {"email": address}).status_code for address in [ANA] * 6 + ["b@example.com"] * 2]
    assert statuses == [302] * 5 + [429, 302, 429]
    assert "Try again in 30 minutes" in visitor.post(ASK, {"email": ANA}, HTTP_X_FORWARDED_FOR="192.0.2.1").text
    assert len(smtp.messages) == 6


def test_a_mail_that_fails_says_so_and_logs_no_address(visitor, smtp, caplog):
    smtp.refused.add(ANA)
    assert visitor.post(ASK, {"email": ANA}).status_code == 503
    assert not SignIn.objects.exists()
    assert ANA not in caplog.text


def test_mails_that_failed_do_not_lock_the_address(visitor, smtp):
    smtp.refused.add(ANA)
    assert {visitor.post(ASK, {"email": ANA}).status_code for _ in range(12)} == {503}
    smtp.refused.clear()
    visitor.post(ask(visitor, smtp, ANA)[0])
    assert who(visitor) == ANA


@pytest.mark.parametrize("ending", ["start again", "another address", "signing in"])
def test_only_links_that_work_lock_the_address(visitor, smtp, ending):
    for _ in range(5):
        link, _ = ask(visitor, smtp, ANA)
        if ending == "another address":
            ask(visitor, smtp, "bo@example.com")
        else:
            visitor.post("/account/sign-in/again/" if ending == "start again" else link)
    links = [ask(visitor, smtp, ANA)[0] for _ in range(4)] + [ask(Browser(REMOTE_ADDR="192.0.2.1"), smtp, ANA)[0]]
    assert "their links still work" in visitor.post(ASK, {"email": ANA}).text
    assert {visitor.get(link).status_code for link in links} == {200}


def test_asking_and_cancelling_neither_floods_an_address_nor_locks_its_owner_out(visitor, smtp):
    for _ in range(12):
        last = visitor.post(ASK, {"email": ANA})
        visitor.post("/account/sign-in/again/")
    assert (len(smtp.messages), last.status_code, "still work" in last.text) == (10, 429, False)
    ask(Browser(REMOTE_ADDR="192.0.2.1"), smtp, ANA)


def test_the_page_says_where_the_link_went_only_without_a_mail_server(visitor, smtp, settings):
    assert "console" not in visitor.post(ASK, {"email": ANA}, follow=True).text
    settings.EMAIL_HOST = ""
    assert "console" in visitor.get(CODE).text


def test_a_script_trades_a_code_for_a_token_once(script, smtp):
    def post(path, **body):
        return script.post(f"/api/v1/account{path}", body, content_type="application/json")

    assert post("/sign-in", email="ana").status_code == 422
    answer = {"key": post("/sign-in", email=ANA).json()["key"], "code": code_in(smtp.last_to(ANA))}
    token = post("/sign-in/code", **answer).json()["token"]
    assert script.get("/api/v1/account", HTTP_AUTHORIZATION=f"Bearer {token}").json()["email"] == ANA
    assert post("/sign-in/code", **answer).status_code == 403


def test_signing_out_here_and_everywhere(owner, stranger):
    phone, tablet = Browser(owner.user), Browser(owner.user)
    assert owner.get("/account/sign-out/").status_code == 405
    owner.post("/account/sign-out/")
    assert (who(owner), who(phone)) == (None, "owner@example.com")
    phone.post("/account/sign-out/", {"everywhere": ""})
    assert (who(phone), who(tablet), who(stranger)) == (None, None, "stranger@example.com")


def test_the_owners_link_gathers_a_laptops_guests(visitor):
    sessions = [visitor.upload(), new_visitor().upload("Name three rivers in Peru.")]
    earlier, link = sign_in.owner_link(), sign_in.owner_link()
    assert visitor.post(earlier).status_code == 410
    visitor.post(link)
    owner = User.objects.get()
    assert (who(visitor), owner.is_staff, owner.is_premium) == ("owner", True, True)
    assert set(owner.prompt_sessions.all()) == set(sessions)
    assert Browser().post(link).status_code == 410
    assert visitor.get(sign_in.owner_link()).url == "/"


def test_the_owners_link_is_dead_on_a_server(visitor, settings):
    link = sign_in.owner_link()
    settings.IS_LAPTOP = False
    assert (visitor.post(link).status_code, who(visitor)) == (410, None)
