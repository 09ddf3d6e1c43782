import pytest

from tests.cli.test_import import export, home, rubric, stored  # noqa: F401  (fixtures)
from tests.support.model_server import Reply


@pytest.mark.slow
def test_what_failed_on_a_bad_key_is_tried_again(rubric, export, tmp_path, model_server):  # noqa: F811
    model_server.script(Reply.error(401), Reply.error(401))
    assert "2 could not be scored" in rubric(export, "--yes", **model_server.env)[1]
    printed = rubric(export, "--yes", **model_server.env)[1]
    assert "2 could not be scored before" in printed
    assert "already in your history" not in printed
    assert [row[1] for row in stored(tmp_path / "data")] == ["done", "done"]
