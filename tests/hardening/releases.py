"""What is kept of each release, in released/<version>/. `store_release` writes it and `test_releases` reads it."""

from hashlib import sha256
from pathlib import Path

from tests.support.needs import PROJECT_DIR

RELEASED = Path(__file__).with_name("released")
STORED = sorted(RELEASED.glob("*.*.*"))
DUMP, CONTENTS, HASHES = "database.sql", "contents.json", "hashes.json"
SECRET_KEY = "made-up-and-used-only-to-sign-the-stored-databases-cookies-and-links"


def frozen_paths():
    """Every migration, and the folder of every rubric version."""
    migrations = (PROJECT_DIR.glob(f"{package}/**/migrations/[0-9]*.py") for package in ("accounts", "analysis"))
    found = [*(path for paths in migrations for path in paths), *PROJECT_DIR.glob("analysis/engine/rubrics/*/*/")]
    return sorted(path.relative_to(PROJECT_DIR).as_posix() for path in found if path.suffix == ".py" or path.is_dir())


def hashes(frozen):
    """Of the file, or of each file in the folder."""
    path = PROJECT_DIR / frozen
    files = [file for file in [path, *sorted(path.rglob("[!.]*"))] if file.is_file()]
    return {file.relative_to(path.parent).as_posix(): sha256(file.read_bytes()).hexdigest() for file in files}
