"""The shell commands that docs/server.md gives, so that tests run what a reader would."""

import re
import subprocess

from tests.support.needs import PROJECT_DIR


def commands_under(heading):
    """Each `sh` block between this heading and the next."""
    text = (PROJECT_DIR / "docs/server.md").read_text()
    section = re.search(rf"^#+ {heading}\n(.*?)(?=^#+ |\Z)", text, re.MULTILINE | re.DOTALL)[1]
    return re.findall(r"```sh\n(.*?)```", section, re.DOTALL)


def shell(script, **options):
    done = subprocess.run(["sh", "-ec", script], capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout
