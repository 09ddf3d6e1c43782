"""What is kept of each release, in released/<version>/. `store_release` writes it and the tests here read it."""

import json
from hashlib import sha256
from pathlib import Path
from urllib.parse import urlencode

from tests.support.needs import PROJECT_DIR

RELEASED = Path(__file__).with_name("released")
STORED = sorted(RELEASED.glob("*.*.*"))
DUMP, CONTENTS, HASHES, HISTORIES = "database.sql", "contents.json", "hashes.json", "histories.json"
HISTORY_ROWS = "/api/v1/history/export.json"
SECRET_KEY = "made-up-and-used-only-to-sign-the-stored-databases-cookies-and-links"


def frozen_paths():
    """Every migration, and the folder of every rubric version and of every judge's revision."""
    migrations = (PROJECT_DIR.glob(f"{package}/**/migrations/[0-9]*.py") for package in ("accounts", "analysis"))
    folders = (PROJECT_DIR.glob(f"analysis/engine/{pattern}") for pattern in ("rubrics/*/*/", "judges/**/revisions/*/"))
    found = [path for paths in (*migrations, *folders) for path in paths]
    return sorted(path.relative_to(PROJECT_DIR).as_posix() for path in found if path.suffix == ".py" or path.is_dir())


def hashes(frozen):
    """Of the file, or of each file in the folder."""
    path = PROJECT_DIR / frozen
    files = [file for file in [path, *sorted(path.rglob("[!.]*"))] if file.is_file()]
    return {file.relative_to(path.parent).as_posix(): sha256(file.read_bytes()).hexdigest() for file in files}


def history_paths(read):
    """A history for each kind of session and each scorer. `read` gives the text at a path."""
    for kind in ("chat", "agent"):
        scope = json.loads(read(f"/api/v1/history?kind={kind}"))["scope"]
        for scorer in filter(None, [scope["scorer"], *scope["other_scorers"]]):
            yield f"/api/v1/history?{urlencode({'kind': kind, 'scorer': scorer['key']})}"
    yield HISTORY_ROWS
