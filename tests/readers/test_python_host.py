import subprocess
import sys
from pathlib import Path

import pytest

from analysis.readers import ReadError, read_file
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
