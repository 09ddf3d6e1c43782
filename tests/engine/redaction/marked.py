"""Examples in which each secret stands between « and »."""

import re

from analysis.engine.redaction import redact

MARKED = re.compile("«(.*?)»", re.DOTALL)


def assert_redacts(example, label="[KEY]"):
    """Exactly the marked text goes, and redacting again changes nothing."""
    expected = MARKED.sub(label, example)
    assert redact(MARKED.sub(r"\1", example)) == expected
    assert redact(expected) == expected
