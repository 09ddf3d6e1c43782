"""Names with words after their noun, test results, and passwords that are plain words."""

import pytest

from tests.engine.redaction.marked import assert_redacts
from tests.support.secrets import HEX, noise


@pytest.mark.parametrize(
    "example",
    [
        "DB_PASSWORD_STANDBY=«tulip» PASSWORD_ADMIN_2=«123456» MYSQL_PASSWORD_BILLING=«swordfish»",
        "JWT_SECRET_MOBILE_APP=«Tulip-42» SLACK_TOKEN_ALERTS=«abc123def» API_KEY_MAPS=«abc123def»",
        "SMTP_PASS_MARKETING='«tu!lip»' DB_PASSWORD_FOR_REPORTS=«Tulip-42»",
        'db_password_reports: «Tulip-42»\n{"passwordBilling": "«Tulip-42»", "clientSecretProd": "«tulip»"}',
        "db.password.replica=«tulip»\nrun --password-admin «tulip» --db-password-billing=«Tulip-42»",
        f"token_alerts = '«{noise(32)}»'",
        "The password for the admin account is «Tulip-42». Password (staging): «Tulip-43»",
    ],
    ids=lambda example: example[:40],
)
def test_words_after_the_noun_can_say_which_secret(example):
    assert_redacts(example)


@pytest.mark.parametrize(
    "text",
    [
        "PASSWORD_MIN_LENGTH=8 PASSWORD_RESET_TIMEOUT=259200 PASSWORD_HASHER=argon2id PASSWORD_POLICY=strict",
        "TOKEN_URL=https://example.org/oauth2 ACCESS_TOKEN_EXPIRE_MINUTES=1440 JWT_SECRET_ALGORITHM=HS256",
        "DB_PASSWORD_FILE=db1.txt DB_PASSWORD_FILE_PROD=pw2024 SECRET_NAME=prod-db1 SECRET_MANAGER_REGION=eu-west1",
        f'password_hash = "{noise(64, HEX)}"; tokenId = "{noise(32, HEX)}"; token_classifier = "bert2bert"',
        'PASSWORD_TOO_SHORT = "too_short"; passwordField = "input1"; secretKeyRef: db1secret',
        "password_prod = vault.read(path)\npasswordAdmin = form.password2\nif password.length == 123456:",
        "a password-protected report2024, the password for admin is wrong, ACCESS_TOKEN_WINDOW=3600s",
    ],
    ids=lambda text: text[:40],
)
def test_or_that_the_value_is_no_secret(text):
    assert_redacts(text)


@pytest.mark.parametrize(
    "example",
    [
        "--- PASS: TestDecodeUTF8 (0.00s)\n    --- PASS: TestDecodeUTF8/case_2 (0.00s)",
        "PASS: t0001-basic.sh\nPASS: utf8check\nXPASS: sha256sum2\n# PASS:  1204",
        "PASS src/h264.test.ts\nPASS H264ToMp4Remux2Test",
        "[12:00:01] PASS: parse_rfc3339",
        "pass: parse_rfc3339\nfail: parse_iso8601",
        "Pass: test_base64_roundtrip",
        "test_login_password: PASSED\ntest_password_prod: 12ms",
        "USER: ana\nPASS: «tulip42»",
        "user: ana, pass: «tulip42»",
        'PASS: «tul!p42»\nDB_PASS: «tulip42»\nPASS=«tulip42»\n{"PASS": "«tulip42»"}',
    ],
    ids=lambda example: example[:40],
)
def test_a_test_result_is_no_password(example):
    assert_redacts(example)


@pytest.mark.parametrize(
    "example",
    [
        "password = «swordfish»",
        "Why is this refused?\nhost = db\nuser = ana\npassword = «Swordfish» # mine\nport = 5432",
        "[client]\nuser = root\npassword = «secret»",
        "spring.datasource.password = «correct-horse-battery»",
        "db_password = «monkey»\napi_key = «abcdefgh»",
        "I put password = «swordfish» in the file and it fails.",
        "connect() fails with this file:\npassword = «swordfish»",
        "It has `password = «swordfish»`.",
    ],
)
def test_a_plain_word_in_settings_is_a_password(example):
    assert_redacts(example)


@pytest.mark.parametrize(
    "text",
    [
        "password = hashed",
        "password = value",
        "password = new_password",
        "password = userInput",
        "password = request.form['password']",
        "user.password = banana",
        "def login(banana):\n    password = banana\n",
        "banana = ask\npassword = banana",
        "password = banana if banana else None",
        "password = banana;",
        "UPDATE users SET password = banana WHERE id = 1",
        "The secret = practice and patience",
    ],
)
def test_a_plain_word_in_code_is_a_variable(text):
    assert_redacts(text)
