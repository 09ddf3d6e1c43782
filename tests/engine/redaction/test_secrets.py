"""What is redacted. In each example the secret stands between « and »."""

import json
import re

import pytest

from analysis.engine.redaction import REDACTED_KINDS, redact
from tests.engine.redaction.marked import assert_redacts
from tests.support.secrets import (
    HEX,
    card,
    jwt,
    key_marker,
    noise,
    private_key,
    private_key_lines,
    sample_secrets,
    vendor_keys,
)

TOKEN = noise(32)
WORD = noise(9) + "7"

SURROUNDINGS = [
    "{}",
    "Try {}.",
    "({}), then",
    "这是{}请检查",
    "これは{}です",
    "**{}**",
    "_{}_ and",
    "`{}`",
    "| {} |",
    '["{}"]',
    "one\\n{}\\ntwo",
    "one\r\n{}\r\ntwo",
    "<td>{}</td>",
    "\\u003c{}\\u003e",
    "🙂{}🙂",
]
ONE_OF_EACH = [
    ("ana.ruiz@example.org", "[EMAIL]"),
    ("+44 20 7946 0958", "[PHONE]"),
    ("555-123-4567", "[PHONE]"),
    ("203.0.113.42", "[IP]"),
    (card(separator=" "), "[CARD]"),
    (card(), "[CARD]"),
    (vendor_keys()["GitHub"], "[KEY]"),
    (vendor_keys()["AWS"], "[KEY]"),
]


def test_samples_cover_every_kind_and_none_survives():
    redacted = [redact(sentence) for sentence, _ in sample_secrets()]
    for text, (sentence, secret) in zip(redacted, sample_secrets(), strict=True):
        assert secret in sentence
        assert secret[:8] not in text
        assert secret[-8:] not in text
    assert set(re.findall(r"\[[A-Z]+\]", "".join(redacted))) == {kind.label for kind in REDACTED_KINDS}


@pytest.mark.parametrize("surrounding", SURROUNDINGS)
@pytest.mark.parametrize(("secret", "label"), ONE_OF_EACH)
def test_only_the_secret_goes_whatever_it_touches(secret, label, surrounding):
    assert_redacts(surrounding.format(f"«{secret}»"), label)


@pytest.mark.parametrize(
    "example",
    [
        "«A.B+tag@Mail.Example.CO.UK»",
        "Ana <«ana@example.org»>,«bo@example.org»;«cy@example.org»",
        "mailto:«ana@example.org»?subject=Hi",
        "[«ana@example.org»](mailto:«ana@example.org»)",
        "«o'brien@example.ie» and '«ana@example.org»'",
        "«josé.müller@bücher.de» «иван@почта.рф»",
        "«13800138000@163.com»",
        "https://example.org/?email=«ana%40example.org»&x=1",
        "https://example.org/users/«ana@example.org»",
        "Write to «ana@example.org»: she knows",
        "wait...«ana@example.org»",
        "«ana@example.org»(work)",
    ],
)
def test_emails(example):
    assert_redacts(example, "[EMAIL]")


@pytest.mark.parametrize(
    "example",
    [
        "«+1 (415) 555-0132», «+14155550132» or «+1-415-555-0132» 24 hours a day",
        "«+44 (0)20 7946 0958» / «+49 30 901820» / «+33 6 12 34 56 78» / «+91 98765 43210»",
        "«+86 138 0013 8000», «+7 (916) 123-45-67», «+55 11 91234-5678», «(+34) 612 345 678»",
        "«(555) 123-4567», «(555)123-4567», «555.123.4567», «1-800-555-0199», «123-456-7890»",
        "«555 123 4567» or «415-555-0132»x12",
        "«555-123-4567» «555-123-4568»",
        "Ana,«555-123-4567»,42",
        "«020 7946 0958», «07700 900123», «0412 345 678», «(02) 5550 1234»",
        "«06 12 34 56 78», «06.12.34.56.78», «030 12345678», «0044 20 7946 0958»",
        "«090-1234-5678», «138-0013-8000», «(11) 91234-5678», «8 (916) 123-45-67»",
        "«555\u2011123\u20114567» and «+44\u00a020\u00a07946\u00a00958»",
        "call me at «4155550132»",
        "Try «555-0132», or she is at «415 867 5309»",
        "my phone number is «98765 43210».",
        '{"phone": "«4155550132»", "phoneNumber": "«555-0132»", "homePhone": «4155550133»}',
        "Tel.: «030/901820»",
        "手机号是«13800138000»，谢谢",
    ],
)
def test_phones(example):
    assert_redacts(example, "[PHONE]")


@pytest.mark.parametrize(
    "example",
    [
        "http://«192.168.1.10»:8080/api and «10.0.0.0»/8",
        "ssh root@«203.0.113.7» or deploy@«10.1.2.3»",
        "ping «8.8.8.8», «1.1.1.1» and «127.0.0.1».",
        "It connects to «1.2.3.4» first",
        "«10.0.0.1»-«10.0.0.9»",
        "install nginx on «3.15.22.101», then build «192.168.1.5»",
        "Use Google DNS «8.8.4.4»",
        "GET /lookup/«203.0.113.7»",
        "IP «192.168.1.5».51234 > «10.0.0.1».443:",
        "if ip == '«1.2.3.4»':",
    ],
)
def test_ip_addresses(example):
    assert_redacts(example, "[IP]")


@pytest.mark.parametrize("separator", ["", " ", "-", "\u00a0"])
@pytest.mark.parametrize(
    ("prefix", "length"), [("4", 16), ("51", 16), ("2221", 16), ("37", 15), ("6011", 16), ("3530", 16), ("36", 14)]
)
def test_cards(prefix, length, separator):
    assert_redacts(f"Charge «{card(prefix, length, separator)}» 12/28 123", "[CARD]")


@pytest.mark.parametrize(
    "example",
    [
        f"card «{card('62', 19, ' ')}»",
        f"Visa «{card('4', 13)}»",
        f"«{card(separator=' ')} {card('51', separator=' ')}»",
        f"card number «{card(separator=' ')}» 1228",
        f"7,«{card()}»,12",
    ],
)
def test_cards_of_rare_lengths_or_beside_other_numbers(example):
    assert_redacts(example, "[CARD]")


@pytest.mark.parametrize("vendor", vendor_keys())
def test_vendor_keys(vendor):
    assert_redacts(f"Is «{vendor_keys()[vendor]}». valid?", "[KEY]")


@pytest.mark.parametrize(
    "example",
    [
        f"Decode «{jwt()}».",
        f"curl -H 'Authorization: Bearer «{TOKEN}»' https://example.org",
        f'{{"Authorization": "Basic «{TOKEN}==»"}}',
        "authorization: bearer «opensesame»",
        f"I pass Bearer «{TOKEN}».",
        f"Cookie: «sid={TOKEN}; theme=dark»",
        f"postgres://app:«{WORD}»@db.example.com:5432/shop",
        "redis://:«p@ss#word»@cache.example.com/0",
        "amqp://guest:«guest»@localhost",
        "mysql://root:«123456»@db/shop",
        f"https://«{noise(32, HEX)}»@o1.ingest.example.io/2",
        f"https://api.telegram.org/bot«{vendor_keys()['Telegram']}»/getMe",
        "https://hooks.slack.com/services/" + f"«T0001/B0002/{TOKEN}»",
        f"curl -s -u ana:«{WORD}» https://example.org",
        f"mysql -u root -p«{WORD}» shop",
        f"sshpass -p '«{WORD}»' ssh host",
        "CREATE USER app IDENTIFIED BY '«swordfish»';",
    ],
)
def test_credentials_in_headers_urls_and_commands(example):
    assert_redacts(example, "[KEY]")


@pytest.mark.parametrize(
    "example",
    [
        *(f"Here:\n«{private_key(kind)}»\nWhy?" for kind in ("", "RSA ", "EC ", "OPENSSH ", "ENCRYPTED ")),
        *(f"«{private_key(newline=newline)}»" for newline in ("\r\n", " ", "\n    ", '\\n" +\n  "', "\n> ")),
        json.dumps({"pem": f"«{private_key()}»\n"}, ensure_ascii=False),
        json.dumps({"private_key": f"«{private_key()}»\n"}, ensure_ascii=False),
        *(
            f"«{newline.join([key_marker('BEGIN'), *private_key_lines()])}»{newline}Why does this fail?"
            for newline in ("\n", "\\n", "\r\n")
        ),
        f"«{key_marker('BEGIN')}\nProc-Type: 4,ENCRYPTED\nDEK-Info: AES,00\n\n{private_key_lines()[0]}»\n\nHelp",
        f"«{key_marker('BEGIN')}\nMIIE...\n{key_marker('END')}»",
        f"«{private_key()}» and «{private_key('EC ')}»",
    ],
)
def test_private_keys(example):
    assert_redacts(example, "[KEY]")


@pytest.mark.parametrize(
    "example",
    [
        "DB_PASSWORD=«swordfish»\nDB_HOST=db",
        "export DB_PASSWORD='«correct horse battery»'",
        "PGPASSWORD=«supersecret» psql",
        "DB_PASS=«p@$$w0rd!»",
        "DB_PASSWORD=«password»",
        "DB_PASSWORD = «swordfish»",
        "I set DB_PASSWORD=«swordfish», then it broke (with API_KEY=«abcdef»).",
        "SECRET_KEY=«django-insecure-a(b3%x&k^2)z=q»",
        "SECRET_KEY = '«)x+a(b3%x&k^2z=q»'",
        f"AWS_SECRET_ACCESS_KEY=«{TOKEN}/{WORD}»",
        f"aws_secret_access_key = «{TOKEN}/{WORD}»",
        f"MAPS_KEY=«{noise(32, HEX)}»",
        "API_KEY=«123e4567-e89b-12d3-a456-426614174000»",
        "NPM_TOKEN=«abcdef»",
        f"API_KEY_MAPS=«{TOKEN}»",
        "token=«abcdefghijklmnop» and Bearer «abcdefghijklmnop»",
        "DB_PASSWORD=«-abc123»",
        "log in as admin with password «hunter2» first",
        "run --secret=«swordfish» --verbose",
        "run --password «swordfish» --verbose",
        f"run --api-key «{WORD}» now",
        'run --token "«abcdef»"',
        '{"password": "«swordfish»", "user": "ana"}',
        '{"password":«123456»}',
        '{\\"client_secret\\": \\"«swordfish»\\"}',
        '{"password": "«a\\"b c»"}',
        "db:\n  password: «swordfish»\n  port: 5432",
        "    POSTGRES_PASSWORD: «mysecretpassword» # local",
        "- name: DB_PASSWORD\n  value: «swordfish»",
        "spring.datasource.password=«swordfish»",
        'const apiKey = "«swordfish»";',
        'password: str = "«swordfish»"',
        "connect(user='ana', password='«swordfish»')",
        f'token := "«{WORD}»"',
        "'password' => '«swordfish»',",
        'os.environ["API_KEY"] = "«swordfish»"',
        'os.getenv("DB_PASSWORD", "«swordfish»")',
        'if password == "«swordfish»":',
        "<password>«swordfish»</password>",
        '<add key="ApiKey" value="«swordfish»"/>',
        "Server=db;User Id=sa;Password=«swordfish»;Initial Catalog=shop",
        f"AccountName=a;AccountKey=«{TOKEN}==»;EndpointSuffix=core",
        "host=db password=«swordfish» dbname=shop",
        f"https://example.org/?api_key=«abcdef»&page=2&token=«{WORD}»&sig=«{TOKEN}%3D»",
        f"X-API-Key: «{WORD}»",
        f"**Password:** «{WORD}»",
        f"My password is «{WORD}». My API key is «{TOKEN}».",
        "password = “«swordfish»”",
        f'password = "«{WORD}»',
        f"密码：«{WORD}»，请登录",
        "设置DB_PASSWORD=«swordfish»然后重启",
        "A=1\\nDB_PASSWORD=«swordfish»\\nB=2",
        "Passwort: «größe123»",
        f"API_KEY=«{noise(5000)}» next",
        f'API_KEY="«{noise(5000)}»" next',
    ],
    ids=lambda example: example[:50],
)
def test_values_given_to_secret_names(example):
    assert_redacts(example, "[KEY]")


def test_each_part_of_a_url_gets_its_own_label():
    assert redact(f"postgres://app:{WORD}@10.0.0.5/shop") == "postgres://app:[KEY]@[IP]/shop"
    assert redact(f"smtp://ana@example.org:{WORD}@mail.example.org") == "smtp://[EMAIL]:[KEY]@mail.example.org"


def test_a_secret_uncovered_by_redacting_its_neighbour_goes_too():
    assert redact("555-123-4567 020 7946 0958") == "[PHONE] [PHONE]"
