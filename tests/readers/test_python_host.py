import json
import subprocess
import sys
from pathlib import Path

import pytest

from analysis.readers import ReadError, read_file, tool_name
from analysis.readers._engine import new_context
from analysis.readers.scripts import SCRIPTS_DIR
from tests.readers.records import gpt_chat, zipped
from tests.support.needs import PROJECT_DIR


@pytest.mark.parametrize(("name", "cause"), [("missing.json", "No such file"), (".", "couldn't be opened")])
def test_a_path_that_cannot_be_opened(tmp_path, name, cause):
    with pytest.raises(ReadError, match=cause):
        read_file(tmp_path / name)


def test_a_zip_can_come_through_a_pipe():
    code = (
        "import analysis.readers as r, pathlib; print(r.read_file(pathlib.Path('-')).sessions[0]['turns'][0]['text'])"
    )
    archive = zipped({"conversations.json": [gpt_chat("Piped")]})
    result = subprocess.run(
        [sys.executable, "-c", code], input=archive, capture_output=True, cwd=PROJECT_DIR, check=True
    )
    assert result.stdout.strip() == b"Piped"


def test_the_index_lists_every_script():
    index = (SCRIPTS_DIR / "index.js").read_text()
    scripts = [Path(path.parent.name, path.name).as_posix() for path in SCRIPTS_DIR.glob("*/*.js")]
    assert scripts
    assert [script for script in scripts if f'"{script}"' not in index] == []


def test_tool_names_are_those_that_the_scripts_declare_when_they_run():
    declared = dict(json.loads(new_context().eval("JSON.stringify([...Readers.toolNames])")))
    assert declared["claude-code"] == "Claude Code"
    assert {source: tool_name(source) for source in declared} == declared
    assert tool_name("no-such-tool") == "no-such-tool"


def test_a_tools_name_is_found_without_quickjs():
    code = "import quickjs; del quickjs.Context; import analysis.readers as r; print(r.tool_name('chatgpt'))"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=PROJECT_DIR).strip() == b"ChatGPT"
