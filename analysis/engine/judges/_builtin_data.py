"""Where the built-in judge's data is. Importing this doesn't load the judge."""

from pathlib import Path

from analysis.engine._bundled import package_folder

DATA_DIR = package_folder("analysis.engine.judges") / "builtin" / "data"
REVISION = 1  # raise it when any result changes, which tests/golden notices


def measured_files(name: str) -> dict[int, Path]:
    """Each revision's file of this name, such as its figures or percentiles, from the oldest."""
    return dict(sorted((int(path.parent.name), path) for path in DATA_DIR.glob(f"revisions/*/{name}")))
