import re

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from analysis.engine.documents.grading import Grader
from analysis.engine.documents.rubric import load_document_rubric
from tests.support.documents import write_up

NARRATIVE = Grader(load_document_rubric("narrative"))
MINIMUMS = {
    ("specificity", "references"): (0, 5, 10, 20, 30),
    ("structure", "headings"): (0, 3, 5, 8, 11),
    ("depth", "lines"): (0, 20, 50, 100, 200),
    ("cross_references", "paths"): (0, 3, 8, 15, 25),
}


@pytest.mark.parametrize(("dimension", "thing"), MINIMUMS)
@pytest.mark.parametrize("score", [2, 3, 4, 5])
def test_a_step_is_reached_at_its_minimum_and_not_before(dimension, thing, score):
    minimum = MINIMUMS[dimension, thing][score - 1]
    at, under = (NARRATIVE.check(write_up(**{thing: count})) for count in (minimum, minimum - 1))
    assert (at.counts[dimension], at.scores[dimension], under.scores[dimension]) == (minimum, score, score - 1)


@pytest.mark.parametrize(("count", "score"), [(0, 1), (1, 3), (2, 5), (3, 5)])
def test_diagrams(count, score):
    assert NARRATIVE.check(write_up(diagrams=count)).scores["diagrams"] == score


@pytest.mark.parametrize(
    ("text", "dimension", "count"),
    [
        ("```MerMaid\n```\n  ~~~ mermaid\n~~~\n> ```mermaid\n- ```mermaid", "diagrams", 4),
        ("Draw it in a ```mermaid fence.\n```mermaids\nmermaid", "diagrams", 0),
        ("```sh\n## a comment\n```\n###\tTab\n# One\n#### Four\n##None\n ## Indented", "structure", 2),
        ("a.py:1 a.py:1 données.py:20 a.py: 3 .py:4 a:5", "specificity", 3),
        ("src/a.py src/a.py ./src/a.py /etc/b-c.d.yaml. src/folder a.py", "cross_references", 3),
        ("one\ntwo", "depth", 2),
        ("one\r\ntwo\r\n", "depth", 2),
        ("\ufeff## Title\r## Next\r", "structure", 2),
        ("---\ntitle: x\n---\nText\n", "depth", 4),
    ],
)
def test_what_is_counted(text, dimension, count):
    assert NARRATIVE.check(text).counts[dimension] == count


PIECES = ["a", "é", "py", "_", "1", "23", ".", "..", "-", "/", "/", "./", ":", " ", "\n", "##", "#", "\t", "a.b", ":4"]


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
@example("a.b:12x.c:3 a//b/c.d a/b.c/d a/.b a/b.c-d/e.f-g")
@settings(max_examples=600, deadline=None)
def test_counts_equal_those_of_the_plain_patterns(text):
    counts = NARRATIVE.check(text).counts
    assert counts["specificity"] == len(re.findall(r"\w+\.\w+:\d+", text))
    assert counts["structure"] == len(re.findall(r"^#{2,3}\s", text, re.MULTILINE))
    assert counts["depth"] == len(text.splitlines())
    assert counts["cross_references"] == len(set(re.findall(r"(?:\./|/)?(?:[\w.-]+/)+[\w.-]+\.\w+", text)))


@pytest.mark.parametrize("unit", ["a", "a.", "a/", "`"])
def test_a_megabyte_long_word_is_counted(unit):
    """A pattern that starts again at each letter would take hours over this."""
    counts = NARRATIVE.check(unit * (2**20 // len(unit)) + " b/c.py:1").counts
    assert (counts["specificity"], counts["cross_references"]) == (1, 1)


@pytest.mark.parametrize(("paths", "total", "needs_revision"), [(3, 3.4, True), (8, 3.6, False)])
def test_the_total_is_the_mean_and_under_three_and_a_half_needs_revision(paths, total, needs_revision):
    report = NARRATIVE.check(write_up(references=30, headings=11, lines=100, paths=paths))
    assert (report.total, report.needs_revision, report.flagged) == (total, needs_revision, ())


def test_an_empty_file_scores_one_with_five_suggestions():
    report = NARRATIVE.check("")
    assert (report.total, report.needs_revision, len(report.suggestions)) == (1, True, 5)


def test_only_a_low_dimension_gives_a_suggestion_and_it_has_the_count():
    (suggestion,) = NARRATIVE.check(write_up(references=9, headings=5, diagrams=1, lines=50, paths=8)).suggestions
    assert "It has 9, and 10 would earn the next point" in suggestion


def test_evidence_names_its_line_and_is_redacted():
    cited = NARRATIVE.check("Intro\nMail ana@bakery.org about app.py:3\n", "note.md").dimensions[0].evidence_refs[0]
    assert (cited.ref, cited.quote, cited.count) == ("note.md:2", "Mail [EMAIL] about app.py:3", 1)
