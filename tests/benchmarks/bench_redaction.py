"""Redaction's CPU time on ordinary and hostile text: make bench NAME=redaction [ARGS=MEGABYTES]

Fails if any shape's time per character grows with its size.
"""

import sys
import time

from analysis.engine.redaction import redact
from tests.support.secrets import key_marker, noise, sample_secrets

PROMPT = "Rewrite the summary for new customers in 3 short paragraphs, and tell me what you left out and why.\n"
SHAPES = {
    "prose": PROMPT,
    "code": "def load(key, token=None):\n    return cache.get(key, 1024) or fetch('https://example.org/v1.2', token)\n",
    "real secrets": "\n".join(sentence for sentence, _ in sample_secrets()),
    "one word": "a",
    "base64": noise(1000),
    "digits": "1",
    "spaced digits": "4111 ",
    "dotted digits": "1.",
    "spaces": " ",
    "dashes": "-",
    "backslashes": "\\",
    "a@a@": "a@",
    "a@a.a@": "a@a.",
    "emails": "a@b.co ",
    "addresses": "1.2.3.4 ",
    "glued phones": "+14155550132",
    "BEGIN lines": key_marker("BEGIN") + "\n",
    "BEGIN and spaces": key_marker("BEGIN") + " " * 100,
    "password=": "password=",
    "password= and space": "password= ",
    'password="': 'password="',
    "password=“": "password=“",
    "password='\\'": "password='" + "\\'" * 100,
    "key=": "key=",
    "sk-": "sk-",
    "eyJ-": "eyJ-",
    "Bearer": "Bearer ",
    "://a:": "://a:@",
    "URLs, then @": "://a:b" * 200 + " @",
    "curl": "curl -u ",
    "mysql": "mysql -a ",
    "escapes": "\\_",
    "escaped secrets": "DB\\_PASSWORD=a\\_1 ",
    "dotted keys": "sk-" + noise(16) + ".",
    "sk-sp-1.": "sk-sp-1.",
    "ab_": "ab_",
    "prefixed ids": "msg_" + noise(30) + "_",
    "key_": "key_",
    "passwordA": "passwordA",
    "password_a=": "password_a=",
    "password for": "password for ",
    "password = word": "password = value\n",
    "sections": "[a]\n" * 20 + "x\npassword = tulip;\n",
    "PASS:": "PASS: abc123 ",
    "?sig=": "?sig=",
    "?code=": "?code=a",
    "SignedHeaders": "signedheaders=signature",
    "pgpass": "pgpass a:1234:b:c:",
    "*:": "*:",
    "htpasswd": "htpasswd\n" + "a:bcde\n" * 200,
    "netrc": "machine a login ",
    "table headers": "user,password\na\n",
    "table rows": "user,password\n" + "a,bcd\n" * 200,
    "phone words": "call a b c d on 12 34 56 78, ",
    "long numbers": "a 1234567 ",
    "versions": "v 1.2.3.4, 1.2.3.4 ",
}
MAX_GROWTH = 2.5


def seconds_per_megabyte(unit, megabytes):
    text = unit * int(megabytes * 2**20 / len(unit))
    started = time.process_time()
    redact(text)
    return (time.process_time() - started) / megabytes


def main():
    megabytes = float(sys.argv[1]) if len(sys.argv) > 1 else 1
    started = time.process_time()
    for _ in range(10_000):
        redact(PROMPT)
    print(f"one {len(PROMPT)}-character prompt: {(time.process_time() - started) * 100:.0f} µs\n")

    print(f"{'shape':22} s/MB at {megabytes:g} MB, and its ratio to that at a tenth of the size")
    not_linear = []
    for name, unit in SHAPES.items():
        small, large = seconds_per_megabyte(unit, megabytes / 10), seconds_per_megabyte(unit, megabytes)
        print(f"{name:22} {large:6.2f} {large / small:6.1f}", flush=True)
        if large / small > MAX_GROWTH:
            not_linear.append(name)
    if not_linear:
        sys.exit(f"Not linear: {', '.join(not_linear)}")


if __name__ == "__main__":
    main()
