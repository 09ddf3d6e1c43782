"""Text that an exporter escaped is redacted as the plain text would be."""

import re

import pytest

from analysis.engine.redaction import redact, redact_turn
from analysis.engine.session import Turn
from tests.engine.redaction.marked import assert_redacts
from tests.support.secrets import noise, prefixed, sample_secrets


def escaped(text, characters):
    return re.sub(f"[{re.escape(characters)}]", r"\\\g<0>", text)


@pytest.mark.parametrize("characters", ["_*[]`", "_*[]`()~>#+-=|{}.!", "_@:/&"])
@pytest.mark.parametrize("sentence", [sentence for sentence, _ in sample_secrets()], ids=lambda text: text[:30])
def test_escapes_change_nothing_that_is_redacted(sentence, characters):
    assert redact(escaped(sentence, characters)).replace("\\", "") == redact(sentence)


@pytest.mark.parametrize(
    ("example", "label"),
    [
        (r"DB\_PASSWORD=«sword\*fish\_1» in my\_app", "[KEY]"),
        (r"\*\*Password:\*\* «tr0ub\#dor»", "[KEY]"),
        (r"https://example.org/a\_b?api\_key=«abc\_def»\&page=2", "[KEY]"),
        (r"DB\_PASSWORD=«\_abc123»", "[KEY]"),
        (r'{"text": "use «ghp\\_' + noise(36) + '»"}', "[KEY]"),
        (f"«ghp&#95;{noise(36)}» and «hf&#x5F;{noise(34)}»", "[KEY]"),
        (r"\_«ana\_ruiz\+shop@example\.org»\_", "[EMAIL]"),
        (r"«\+44 20 7946 0958»\.", "[PHONE]"),
    ],
)
def test_the_escapes_inside_a_secret_go_and_the_others_stay(example, label):
    assert_redacts(example, label)


@pytest.mark.parametrize(
    "text",
    [
        r'password = os.environ\["DB\_PASSWORD"\]',
        r"API\_KEY=your\_api\_key MAX\_TOKEN=4096 PASSWORD\_MIN\_LENGTH=8",
        r"re.compile(r'\w+@example\.com')",
    ],
)
def test_escaped_code_is_left_alone(text):
    assert redact(text) == text


def test_a_citation_after_escapes_points_at_the_same_words():
    key = prefixed("ghp\\_", 36)
    text = f"my\\_repo takes {key}\\. Fix my\\_hook."
    turn = redact_turn(1, Turn(text=text))
    evidence = turn.cite(turn.text.index("Fix"), len(turn.text), "neutral")
    assert [text[cut.start : cut.end] for cut in turn.cuts] == [key]
    assert text[evidence.start : evidence.end] == evidence.quote == "Fix my\\_hook."
