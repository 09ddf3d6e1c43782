import pytest

from analysis.engine.documents.front_matter import FrontMatterError, recorded, split_front_matter, with_values

NEW = {"score": "4.5"}


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("# Title\n", "---\nscore: 4.5\n---\n# Title\n"),
        ("", "---\nscore: 4.5\n---\n"),
        ("\ufeffA\r\nB\nC", "\ufeff---\r\nscore: 4.5\r\n---\r\nA\r\nB\nC"),
        ("---\n---\nA", "---\nscore: 4.5\n---\nA"),
        (
            "--- \n# why\nz:   'a'  # so\n\na: [1,\n 2]\n...\nA",
            "--- \n# why\nz:   'a'  # so\n\na: [1,\n 2]\nscore: 4.5\n...\nA",
        ),
        ("---\r\nscore:  1   # old\r\nb: 2\r\n---", "---\r\nscore:  4.5   # old\r\nb: 2\r\n---"),
        ('---\n"score": # none\n---\n', '---\n"score": 4.5 # none\n---\n'),
        ("---\nscore:\n  - 1\n# kept\nb: 2\n---\n", "---\nscore: 4.5\n# kept\nb: 2\n---\n"),
        (
            "---\nb:\n  score: 1\nscores: 2\n---\nscore: 3\n",
            "---\nb:\n  score: 1\nscores: 2\nscore: 4.5\n---\nscore: 3\n",
        ),
        ("---\nb: |\n  x\n  ---\n---\n", "---\nb: |\n  x\n  ---\nscore: 4.5\n---\n"),
        ("---\nglobs: *.ts\n---\n", "---\nglobs: *.ts\nscore: 4.5\n---\n"),
        ("---\nSome prose.\n---\n", "---\nscore: 4.5\n---\n---\nSome prose.\n---\n"),
    ],
)
def test_only_the_values_change(before, after):
    assert with_values(before, NEW) == after == with_values(after, NEW)
    assert recorded(after)["score"] == "4.5"
    assert split_front_matter(after.lstrip("\ufeff"))[1] == split_front_matter(before.lstrip("\ufeff"))[1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("+++\ntitle = 1\n+++\n", "TOML"),
        ("---\ntitle: x\nText\n", "no closing"),
        ("---\n{title: x}\n---\n", "laid out"),
        ("---\n  title: x\n---\n", "laid out"),
        ("---\nscore: &s 1\nb: *s\n---\n", "laid out"),
    ],
)
def test_front_matter_that_would_be_damaged_is_refused(text, cause):
    with pytest.raises(FrontMatterError, match=cause):
        with_values(text, NEW)
