"""A program written against a release keeps working. Adding to what a release offers is always allowed."""

import pytest

from tests.hardening import releases
from tests.hardening.offered import KINDS


@pytest.mark.django_db
@pytest.mark.only_on("sqlite")
@pytest.mark.parametrize("file", KINDS)
@pytest.mark.parametrize("release", releases.STORED, ids=lambda path: path.name)
def test_what_it_offered_is_kept(release, file):
    kind = KINDS[file]
    if faults := list(kind.broken((release / file).read_text(encoding="utf-8").splitlines())):
        pytest.fail("\n".join([f"This breaks release {release.name}. {kind.ADVICE}", *faults]), pytrace=False)
