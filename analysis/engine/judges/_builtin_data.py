"""Where the built-in judge's data is. Importing this doesn't load the judge."""

from pathlib import Path

from analysis.engine._bundled import package_folder

DATA_DIR = package_folder("analysis.engine.judges") / "builtin" / "data"
# Raise it when any result changes. tests/golden says when.
REVISION = 1


def revision_folder(revision: int | str = REVISION) -> Path:
    """What was measured for a revision: its figures and its percentiles."""
    return DATA_DIR / "revisions" / str(revision)
