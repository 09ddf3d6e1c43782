"""Signing in by a mailed link or code.

Only a secret from the mail signs anyone in, and only where it is presented. Whoever merely asked gains nothing when the
link is opened elsewhere.
"""

import unicodedata
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import F, QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string

from accounts import counters
from accounts._refusals import RefusalError
from accounts.addresses import may_sign_up
from accounts.counters import keyed_digest
from accounts.deletion import claim_guests
from accounts.mail import MailError, send_mail
from accounts.models import SignIn, User
from accounts.rate_limits import RateLimitedError, count_or_refuse, time_until
from accounts.users import account_for, laptop_owner

MINUTES = 30
LIFETIME = timedelta(minutes=MINUTES)
OWNER_LIFETIME = timedelta(days=1)
MOST_GUESSES = 5
# Only links that still work count, so someone who uses up another's mails has just sent them a way in.
MAILS_PER_ADDRESS = 5
MAILS_PER_CLIENT = 30
# Cancelled mails fill an inbox too. One network can't reach the address's limit, and so can't lock its owner out.
_SENT_BY_ONE_CLIENT = 10
_SENT_TO_ADDRESS = 50
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # they spell no words, and no digit can be taken for one
CODE_LENGTH = 8

DEAD_LINK = "This link has expired, has been used, or was not copied whole."


class SignInError(RefusalError):
    status = 403


def new_secret() -> str:
    return get_random_string(32)


def ask(*, email: str, browser_key: str, client: str, guest: User | None = None, next_path: str = "") -> None:
    """Mails a clean address. Only the mail tells whether it may sign in. Raises RateLimitedError or MailError."""
    secret, code = new_secret(), get_random_string(CODE_LENGTH, CODE_LETTERS)
    mails_to = {SignIn.counter_name(email): _SENT_TO_ADDRESS, f"sign-in-pair:{client}:{email}": _SENT_BY_ONE_CLIENT}
    with transaction.atomic():
        reason = "Too many sign-in mails have been asked for from your network."
        count_or_refuse(f"sign-in-from:{client}", most=MAILS_PER_CLIENT, per=LIFETIME, reason=reason)
        for name, most in mails_to.items():
            count_or_refuse(name, most=most, per=LIFETIME, reason="Too many mails have gone to that address.")
        _refuse_if_links_abound(email)  # the address's counter is locked, so no other request adds one meanwhile
        # Mail that went to a mistyped address must not hand this guest's sessions to whoever reads it.
        asked_by(browser_key).exclude(email=email).delete()
        sign_in = SignIn.objects.create(
            email=email,
            link_digest=keyed_digest(secret),
            code_digest=keyed_digest(code),
            browser_digest=keyed_digest(browser_key),
            guest=guest,
            next_path=next_path,
            expires_at=timezone.now() + LIFETIME,
        )
    try:
        if _is_admitted(email):
            context = {"link": _link(secret), "code": f"{code[:4]}-{code[4:]}", "minutes": MINUTES}
            send_mail("accounts/mail/sign_in", to=email, context=context)
        else:
            send_mail("accounts/mail/not_admitted", to=email, context={"operator_email": settings.OPERATOR_EMAIL})
    except MailError:
        sign_in.delete()
        for name in mails_to:
            counters.take_back(name)
        raise


def owner_link() -> str:
    """A new link for a laptop's owner. Earlier ones stop working."""
    secret = new_secret()
    SignIn.objects.filter(email="").delete()
    SignIn.objects.create(link_digest=keyed_digest(secret), next_path="/", expires_at=timezone.now() + OWNER_LIFETIME)
    return _link(secret)


def asked_by(browser_key: str) -> QuerySet[SignIn]:
    return _live().filter(browser_digest=keyed_digest(browser_key)).order_by("-pk")


def with_link(secret: str) -> QuerySet[SignIn]:
    return _live().filter(link_digest=keyed_digest(secret))


def guests_elsewhere(sign_in: SignIn, *, guest_here: User | None) -> list[User]:
    """The guests of other browsers whose sessions this link can bring along. On a laptop, that is all of them."""
    guests = User.objects.guests()
    if not sign_in.is_for_owner:
        guests = guests.filter(pk__in=[sign_in.guest_id])
    return [guest for guest in guests if guest != guest_here]


def use_link(*, secret: str, browser_key: str, guest_here: User | None, brings_others: bool) -> tuple[User, str]:
    """The user to sign in, and where they were going."""
    with transaction.atomic():
        sign_in = with_link(secret).select_for_update().first()
        if sign_in is None:
            raise SignInError(DEAD_LINK)
        user = _admit(sign_in)
        # The code outlives a link that was used elsewhere, so that the browser that asked can sign in too.
        SignIn.objects.filter(pk=sign_in.pk).update(link_digest="")
        asked_by(browser_key).filter(email=sign_in.email).delete()
        guests = guests_elsewhere(sign_in, guest_here=guest_here) if brings_others else []
        claim_guests(filter(None, [guest_here, *guests]), account=user)
    return user, sign_in.next_path


def use_code(*, code: str, browser_key: str, guest_here: User | None = None) -> tuple[User, str]:
    """The user to sign in, and where they were going. The code from any of this browser's mails will do."""
    letters = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", code))).upper()
    if len(letters) != CODE_LENGTH:
        raise SignInError(f"The code has {CODE_LENGTH} letters, such as BCDF-GHJK.")
    guessable = asked_by(browser_key).filter(guesses__lt=MOST_GUESSES)
    with transaction.atomic():
        candidates = list(guessable.select_for_update())
        if sign_in := next((each for each in candidates if each.code_digest == keyed_digest(letters)), None):
            user = _admit(sign_in)
            asked_by(browser_key).delete()
            claim_guests(filter(None, [guest_here]), account=user)
            return user, sign_in.next_path
        guessable.update(guesses=F("guesses") + 1)
    # Raised after the commit, so that the guess stays counted.
    if guessable.exists():
        raise SignInError("That is not the code in the mail. Check it and try again.")
    raise SignInError("The code has expired, has been used, or was mistyped too often. Ask for a new mail.")


def _live() -> QuerySet[SignIn]:
    live = SignIn.objects.filter(expires_at__gt=timezone.now())
    return live if settings.IS_LAPTOP else live.exclude(email="")


def _refuse_if_links_abound(email: str) -> None:
    ends = list(_live().filter(email=email).exclude(link_digest="").values_list("expires_at", flat=True))
    if len(ends) >= MAILS_PER_ADDRESS:
        reason = "Several mails have just gone to that address, and their links still work."
        raise RateLimitedError(f"{reason} Try again in {time_until(min(ends))}.", resets_at=min(ends))


def _is_admitted(email: str) -> bool:
    account = User.objects.filter(email=email).first()
    return account.is_active if account else may_sign_up(email)


def _admit(sign_in: SignIn) -> User:
    if sign_in.is_for_owner:
        return laptop_owner()
    if not _is_admitted(sign_in.email):
        raise SignInError("This address can't sign in here.")
    return account_for(email=sign_in.email)


def _link(secret: str) -> str:
    return settings.SITE_URL + reverse("accounts:link", args=[secret])
