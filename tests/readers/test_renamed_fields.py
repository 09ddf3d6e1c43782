"""Tools rename their records and parts. Whichever is renamed, no reply comes out, and no prompt goes unsaid."""

import re

import pytest

from analysis.readers import ReadError
from tests.readers.hosts import read_in_python
from tests.readers.records import codex, lines, prompts, text_block
from tests.support.needs import PROJECT_DIR

KIND = re.compile(r'"(type|role|sender|from|say|content_type|kind)": ?"[\w.]+"')
LOGS = {path.name: path.read_text() for path in sorted(PROJECT_DIR.glob("tests/fixtures/transcripts/*.json*"))}
LOGS["codex-items.jsonl"] = lines(
    *(
        codex("event_msg", type="item_completed", item={"type": "UserMessage", "content": [text_block(text)]})
        for text in ("Sort the list.", "Now reverse it.")
    )
)
LOGS["cline-history.json"] = lines(
    *(
        {"role": "user", "content": [text_block(text), text_block("<environment_details>\nx\n</environment_details>")]}
        for text in ("<task>\nSort the list.\n</task>", "<feedback>\nNow reverse it.\n</feedback>")
    )
)


@pytest.mark.slow
@pytest.mark.parametrize("name", LOGS)
def test_each_kind_renamed_in_turn(name):
    text = LOGS[name]
    before = read_in_python(text, name)
    for kind in KIND.finditer(text):
        try:
            after = read_in_python(f'{text[: kind.start()]}"{kind[1]}": "renamed"{text[kind.end() :]}', name)
        except ReadError:
            continue
        is_said = (after.notices, after.left_out) != (before.notices, before.left_out)
        assert is_said or prompts(after) == prompts(before), kind[0]
