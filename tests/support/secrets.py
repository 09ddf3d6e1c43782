"""Invented secrets. They are built at run time, so that no file holds anything a secret scanner would flag."""

import base64
import json
import random
import string

ALPHANUMERIC = string.ascii_letters + string.digits
UPPER = string.ascii_uppercase + string.digits
HEX = "0123456789abcdef"


def noise(length, alphabet=ALPHANUMERIC, seed=""):
    """Random-looking characters, the same for the same arguments."""
    return "".join(random.Random(f"{length}{alphabet}{seed}").choices(alphabet, k=length))


def prefixed(prefix, length, alphabet=ALPHANUMERIC):
    return prefix + noise(length, alphabet, seed=prefix)


def vendor_keys():
    return {
        "OpenAI": prefixed("sk-", 48),
        "OpenAI project": prefixed("sk-proj-", 60) + prefixed("_-", 60),
        "Anthropic": prefixed("sk-ant-api03-", 90) + "-wAA",
        "OpenRouter": prefixed("sk-or-v1-", 64, HEX),
        "Stripe": prefixed("sk_live_", 24),
        "Stripe restricted": prefixed("rk_test_", 99),
        "Stripe webhook": prefixed("whsec_", 32),
        "Google": prefixed("AIza", 35),
        "Google OAuth": prefixed("ya29.", 80),
        "Google client": prefixed("GOCSPX-", 28),
        "AWS": prefixed("AKIA", 16, UPPER),
        "AWS session": prefixed("ASIA", 16, UPPER),
        "GitHub": prefixed("ghp_", 36),
        "GitHub fine-grained": prefixed("github_pat_", 22) + prefixed("_", 59),
        "GitLab": prefixed("glpat-", 20),
        "Slack": prefixed("xoxb-", 12, string.digits) + prefixed("-", 13, string.digits) + prefixed("-", 24),
        "Slack app": prefixed("xapp-1-", 11, UPPER) + prefixed("-", 64, HEX),
        "Hugging Face": prefixed("hf_", 34, string.ascii_letters),
        "Groq": prefixed("gsk_", 52),
        "xAI": prefixed("xai-", 80),
        "npm": prefixed("npm_", 36),
        "PyPI": prefixed("pypi-AgE", 90),
        "SendGrid": prefixed("SG.", 22) + prefixed(".", 43),
        "DigitalOcean": prefixed("dop_v1_", 64, HEX),
        "Shopify": prefixed("shpat_", 32, HEX),
        "Twilio": prefixed("SK", 32, HEX),
        "Telegram": noise(10, "123456789") + prefixed(":AA", 33),
    }


def jwt():
    parts = [json.dumps(part).encode() for part in ({"alg": "HS256"}, {"sub": "1", "name": "Test"})]
    return ".".join([*(base64.urlsafe_b64encode(part).decode().rstrip("=") for part in parts), noise(43)])


def key_marker(word, kind="RSA "):
    return f"-----{word} {kind}PRIVATE KEY-----"


def private_key_lines():
    return [noise(64, ALPHANUMERIC + "+/", seed=line) for line in range(4)] + [noise(10) + "=="]


def private_key(kind="RSA ", newline="\n"):
    return newline.join([key_marker("BEGIN", kind), *private_key_lines(), key_marker("END", kind)])


def card(prefix="4", length=16, separator=""):
    """A number with a valid check digit."""
    body = prefixed(prefix, length - len(prefix) - 1, string.digits)
    total = sum(sum(divmod(int(digit) * (2 - place % 2), 10)) for place, digit in enumerate(reversed(body)))
    digits = body + str(-total % 10)
    starts = (0, 4, 10) if length in (14, 15) else range(0, length, 4)
    return separator.join(digits[start:end] for start, end in zip(starts, [*starts[1:], length], strict=True))


def sample_secrets() -> list[tuple[str, str]]:
    """For every kind: a sentence that holds a secret, and the part of it that must never reach a model."""
    samples = [
        ("Send the report to {} when it is done.", "maria.keller@fernwood-labs.com"),
        ("The customer gave {} on the form.", "+44 20 7946 0958"),
        ("Our support line is {} on weekdays.", "(415) 555-0132"),
        ("The server at {} times out.", "203.0.113.42"),
        ("Why is {} declined?", card(separator=" ")),
        ("The form rejects {} too.", card("37", 15)),
        ("Decode {} for me.", jwt()),
        ("I send Authorization: Bearer {} and get a 401.", noise(40, seed="bearer")),
        ("I send Authorization: Basic {} and get a 403.", base64.b64encode(b"app:" + noise(14).encode()).decode()),
        ("It can't connect to postgres://app:{}@db.internal/shop from the worker.", noise(14, seed="url")),
        ("My env file has DB_PASSWORD={} in it.", noise(14, seed="env")),
        ("I start it with --secret={} every time.", noise(18, seed="flag")),
        ('The config is {{"apiKey": "{}"}} now.', noise(32, HEX)),
        *((f"My {vendor} key {{}} is refused.", key) for vendor, key in vendor_keys().items()),
    ]
    return [
        *((sentence.format(secret), secret) for sentence, secret in samples),
        # One line of the block, so that a search for it also works in JSON, where newlines are escaped.
        (f"Why won't this load?\n{private_key()}\nIt worked before.", private_key_lines()[1]),
    ]
