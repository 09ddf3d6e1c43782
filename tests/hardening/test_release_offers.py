"""A program written against a release keeps working. Adding to what a release offers is always allowed."""

import pytest

from tests.hardening import releases
from tests.hardening.offered import names


@pytest.mark.parametrize("release", releases.STORED, ids=lambda path: path.name)
def test_its_python_names_are_kept(release):
    faults = list(names.broken((release / "names.txt").read_text(encoding="utf-8").splitlines()))
    if faults:
        pytest.fail("\n".join([f"Release {release.name} offered these. {names.ADVICE}", *faults]), pytrace=False)
