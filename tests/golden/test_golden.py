import json

import pytest

from tests.golden.results import FOLDER, RESULTS


@pytest.mark.parametrize("judge", RESULTS)
def test_results_are_as_stored(judge):
    stored = [json.loads(line) for line in (FOLDER / f"{judge}-1.jsonl").read_bytes().splitlines()]
    assert list(RESULTS[judge]()) == stored
