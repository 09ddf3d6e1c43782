import re

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import validate_email

MAX_LENGTH = 254
# Stricter than the standard: quotes, encoded words (=?...?=), % and ! can make a server deliver somewhere else.
_PLAIN = re.compile(r"[a-z0-9.#$&'*+/=^_`{|}~-]+@[a-z0-9.-]+")


def clean_address(typed: str) -> str:
    """The one spelling under which an address is stored and mailed. Raises ValidationError."""
    refusal = ValidationError("Enter an email address, such as name@example.com.")
    if len(typed.strip()) > MAX_LENGTH:
        raise refusal
    name, _, domain = typed.strip().lower().rpartition("@")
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
