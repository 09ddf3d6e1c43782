"""Keys with newer or unlisted prefixes, keys that hold dots, and signed URLs."""

import pytest

from tests.engine.redaction.marked import assert_redacts
from tests.support.secrets import HEX, UPPER, jwt, noise, prefixed

SIGNATURE = noise(64, HEX)
BASE64 = f"{noise(9)}%2B{noise(11)}%2F{noise(21)}%3D"
KEYS = [
    *(prefixed(prefix, 48) for prefix in ("AQ.", "cfut_", "cfat_", "napi_", "phx_", "rpa_", "tgp_v1_", "glagent-")),
    *(prefixed(prefix, 24) for prefix in ("vcp_", "vck_", "fw_", "npg_", "glft-", "bb_live_")),
    *(prefixed(prefix, 120) for prefix in ("bedrock-api-key-", "ops_eyJ", "sl.u.", "fm2_", "Atzr|", "wandb_v1_")),
    *(prefixed("pa-", 43), prefixed("HRKU-AA", 58), prefixed("sha256~", 43), prefixed("key_", 64, HEX)),
    noise(52) + prefixed("JQQJ99", 26),
    # No table has these.
    *(prefixed("acme_sk_", 24), prefixed("zed_live_", 32), prefixed("fern-api-", 48, HEX), prefixed("qrx_", 40)),
    # With dots.
    prefixed("sk-sp-", 20) + prefixed(".", 7) + prefixed(".", 40),
    "sk-ws-H" + prefixed(".", 7) + ".abcd" + prefixed(".", 60),
    "ghs_123456_" + jwt(),
    prefixed("glrt-", 30) + ".01." + noise(9, HEX),
    prefixed("xoxe.xoxb-1-", 100),
    prefixed("AQ.", 30) + prefixed(".", 20),
    noise(32, HEX) + prefixed(".", 16),
    noise(14) + prefixed(".atlasv1.", 64),
    prefixed("dt0c01.", 24, UPPER) + prefixed(".", 64, UPPER),
    prefixed("dp.st.dev.", 43),
]


@pytest.mark.parametrize("key", KEYS, ids=lambda key: key[:12])
@pytest.mark.parametrize("sentence", ["Is «{}» valid?", "I use «{}».", "«{}»...why"])
def test_the_whole_key_goes_and_no_more(sentence, key):
    assert_redacts(sentence.format(key))


@pytest.mark.parametrize("word", ["Then", "I", "json"])
def test_a_word_after_a_dot_is_no_part_of_the_key(word):
    assert_redacts(f"«{prefixed('sk-sp-', 20)}.{noise(20)}».{word} fails")


@pytest.mark.parametrize(
    "example",
    [
        f"https://b.s3.amazonaws.com/a.pdf?X-Amz-Expires=60&X-Amz-Signature=«{SIGNATURE}»&x-id=GetObject",
        f"https://b.s3.amazonaws.com/a?X-Amz-Security-Token=«{BASE64}»&Expires=1700000000&Signature=«{BASE64}».",
        f"https://storage.googleapis.com/b/a?X-Goog-SignedHeaders=host&x-goog-signature=«{noise(512, HEX)}»",
        f"https://a.blob.core.windows.net/c?sv=2022-11-02&sp=r&sig=«{BASE64}»&se=2030-01-01",
        f"(https://d1.cloudfront.net/a?Signature=«{noise(20)}~{noise(30)}-{noise(9)}__»&Key-Pair-Id=K2JCJ)",
        f"https://b.cos.example.com/a?q-sign-algorithm=sha1&q-signature=«{noise(40, HEX)}»",
        f"https://cdn.example.org/a.m3u8?hdnts=«exp=1700000000~acl=/*~hmac={SIGNATURE}»",
        f"https://app.azurewebsites.net/api/run?code=«{noise(54)}==»&name=a",
        f'<a href="https://example.org/a?Expires=1&amp;Signature=«{BASE64}»&amp;b=2">',
        f'"https://example.org/a?Expires=1\\u0026Signature=«{BASE64}»\\u0026b=2"',
        f"https://example.org/?next=https%3A%2F%2Fexample.org%2Fa%3Fsig%3D«{SIGNATURE}»%26b%3D2",
        f"SignedHeaders=host;x-amz-date, Signature=«{SIGNATURE}»",
        f'{{"x-amz-signature": "«{SIGNATURE}»"}}',
    ],
    ids=lambda example: example[:50],
)
def test_signed_urls(example):
    assert_redacts(example)


@pytest.mark.parametrize(
    "text",
    [
        "sk-learn.ensemble.RandomForestClassifier and sk-SK.messages2.json, FAQ.md",
        f"{noise(32, HEX)}.jpeg {noise(32, HEX)}.ConfigurationLoader {noise(32, HEX)}.chunk.js",
        f"toolu_{noise(24)} msg_{noise(40)} cs_test_{noise(58)} chatcmpl-{noise(29)} blob_{noise(40, HEX)}",
        f"uploads/scan_{noise(40)} and scan_{noise(40)}.png",
        "fw_updateConfigurationManager napi_createExternalArrayBuffer BSALicenseComplianceReport2024Final",
        "pa-Quarterly-Report-2024Q3-Final-Version",
        "?signature=${signature}&sig=YOUR_SIGNATURE&code=404&sign=positive&X-Amz-Signature=xxxxxxxxxx",
        "signature=inspect.signature(f); the email signature: Regards2024",
    ],
    ids=lambda text: text[:30],
)
def test_is_left_alone(text):
    assert_redacts(text)
