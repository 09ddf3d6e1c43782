"""The labels, and what we tell people about each."""

from typing import NamedTuple

EMAIL = "[EMAIL]"
PHONE = "[PHONE]"
KEY = "[KEY]"
IP = "[IP]"
CARD = "[CARD]"


class RedactedKind(NamedTuple):
    label: str
    description: str


REDACTED_KINDS = (
    RedactedKind(EMAIL, "Email addresses."),
    RedactedKind(PHONE, "Phone numbers with a country code, in a common national form, or after a word like “phone”."),
    RedactedKind(
        KEY,
        "API keys with a known prefix (OpenAI, Anthropic, Stripe, Google, AWS, GitHub, Slack and others), JWTs, "
        "bearer tokens, private keys, passwords and signatures in URLs, passwords in files like .pgpass or .netrc, "
        "and values given to names like DB_PASSWORD or --secret.",
    ),
    RedactedKind(IP, "IPv4 addresses, public or private."),
    RedactedKind(CARD, "Payment card numbers that start like a known issuer’s and have a valid check digit."),
)

LEFT_ALONE = (
    "Names, postal addresses, companies, identifiers, file paths, versions, dates, timestamps, hashes, UUIDs and "
    "Git remotes stay as you wrote them, and so does any secret that fits none of these patterns."
)
