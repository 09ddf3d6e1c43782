from django.utils.html import escape

from analysis.engine.redaction import REDACTED_KINDS
from analysis.engine.rubric import load_rubric, rubric_versions


def test_the_page_is_rendered_from_the_rubric(visitor):
    rubric, page = load_rubric(), visitor.get("/methodology/").text
    expected = [
        *(text for each in rubric.dimensions for text in (each.question, f"Weight {each.weight}")),
        *(text for each in rubric.bands for text in (each.anchor, f"{each.low}–{each.high}")),
        *(each.shape for each in rubric.archetypes),
        *(each.description for each in REDACTED_KINDS),
        "A mean of 70 shows as 66.",
        f"the first {rubric.truncation.first} turns",
        rubric.changes,
    ]
    assert [text for text in expected if escape(text) not in page] == []


def test_every_version_stays_readable(visitor):
    for version in rubric_versions():
        assert f"Rubric {version} ·" in visitor.get(f"/methodology/{version}/").text
    assert visitor.get("/methodology/9.9.9/").status_code == 404
