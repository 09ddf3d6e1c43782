"""Where the built-in judge's data is. Importing this doesn't load the judge."""

from functools import cache
from pathlib import Path
from typing import Any

from analysis.engine._bundled import package_folder, read_bundled_yaml
from analysis.engine.rubric import rubric_versions

DATA_DIR = package_folder("analysis.engine.judges") / "builtin" / "data"
REVISION = 2  # raise it when any result changes, which tests/golden notices
MOST_READ = 500_000  # characters of one session


def measured_files(name: str) -> dict[int, Path]:
    """Each revision's file of this name, such as its figures or percentiles, from the oldest."""
    return dict(_measured_files(DATA_DIR, name))


@cache
def _measured_files(folder: Path, name: str) -> list[tuple[int, Path]]:
    return sorted((int(path.parent.name), path) for path in folder.glob(f"revisions/*/{name}"))


def signal_wording(rubric_version: str) -> Any:
    """The notes, advice and habits of a rubric version's signals. One with no file has those of the one before."""
    versions = rubric_versions()[: rubric_versions().index(rubric_version) + 1]
    paths = (DATA_DIR / "habits" / f"{version}.yaml" for version in reversed(versions))
    return read_bundled_yaml(next(filter(Path.exists, paths)))
