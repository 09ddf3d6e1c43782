import re
import unicodedata

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import validate_email

MAX_LENGTH = 254
# Stricter than the standard: quotes, encoded words (=?...?=), % and ! can make a server deliver somewhere else.
_PLAIN = re.compile(r"[a-z0-9.#$&'*+/=^_`{|}~-]+@[a-z0-9.-]+")
_NAMED = re.compile(r"[^<>@\r\n]*<([^<>]*)>")


def clean_address(typed: str) -> str:
    """The one spelling under which an address is stored and mailed. Raises ValidationError."""
    refusal = ValidationError("Enter an email address, such as name@example.com.")
    if len(typed.strip()) > MAX_LENGTH:
        raise refusal
    # An address copied from a mail program comes with a name, and one from a page with marks that can't be seen.
    visible = "".join(letter for letter in unicodedata.normalize("NFKC", typed) if unicodedata.category(letter) != "Cf")
    named = _NAMED.fullmatch(visible.strip())
    name, _, domain = (named[1] if named else visible).strip().lower().removeprefix("mailto:").rpartition("@")
    try:
        address = f"{name}@{domain.encode('idna').decode()}"
        validate_email(address)
    except (UnicodeError, ValidationError):
        raise refusal from None
    if len(address) > MAX_LENGTH or not _PLAIN.fullmatch(address):
        raise refusal
    return address


def may_sign_up(address: str) -> bool:
    allowed = settings.SIGN_UP_ALLOWED
    return not allowed or address in allowed or address.rpartition("@")[2] in allowed
