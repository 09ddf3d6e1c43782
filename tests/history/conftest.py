import shutil

import pytest

from analysis.engine import rubric


@pytest.fixture
def second_rubric(tmp_path, monkeypatch):
    """A newer version that is installed beside the real one."""
    current, version = rubric.load_rubric(), "99.0.0"
    shutil.copytree(current.folder.parent, tmp_path / current.name)
    shutil.copytree(current.folder, tmp_path / current.name / version)
    path = tmp_path / current.name / version / "rubric.yaml"
    path.write_text(path.read_text().replace(f"version: {current.version}", f"version: {version}"))

    def forget():
        rubric.rubric_versions.cache_clear()
        rubric.load_rubric.cache_clear()

    monkeypatch.setattr(rubric, "RUBRICS_DIR", tmp_path)
    forget()
    yield version
    forget()
