import tracemalloc

import pytest

from analysis.engine.documents.document import Document


def headings(text):
    document = Document.read("a.md", text)
    return [(level, document.text[start:end]) for level, (start, end) in document.headings]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("# One\ntext\n   ### Two ##", [(1, "# One"), (3, "   ### Two ##")]),
        ("\ufeffOne\r\n===\r\n\r\nTwo\r---\r", [(1, "One\n==="), (2, "Two\n---")]),
        ("a\u2028b\x0cc\x00\n# One", [(1, "# One")]),
        ("Some text\nOne\n---\n", [(2, "One\n---")]),
        ("**One**\n---\n", [(2, "**One**\n---")]),
        ("<instructions>\n# One\n</instructions>", [(1, "# One")]),
        ("- ```sh\n  # a comment\n  ```\n# One", [(1, "# One")]),
        ("- " * 30 + "deep\n\n# One", [(1, "# One")]),
        ("---\ntitle: Notes\n# a comment\n---\n# One", [(1, "# One")]),
    ],
)
def test_a_heading_is_found_with_its_level_and_place(text, found):
    assert headings(text) == found


@pytest.mark.parametrize(
    "text",
    [
        "",
        "#hashtag",
        "    # code",
        "````\n```\n# code\n````",
        "```\n    ```\n# code\n```",
        "> # quoted",
        "> quoted\n---",
        "| a |\n|---|\n| b |\n---",
        "1. step\n---",
        "- item\n  # inside",
    ],
)
def test_what_only_looks_like_a_heading_is_not_one(text):
    assert headings(text) == []


def test_quotes_that_would_take_quadratic_time_are_read():
    """With the parser's rule for quotations, this would take hours."""
    assert headings("- a\n" + "\t> # a\n\tb\n" * 30_000 + "# End") == [(1, "# End")]


def test_a_long_list_takes_little_memory():
    headings("# Loads the parser")
    text = "- a\n" * 5_000
    tracemalloc.start()
    try:
        headings(text)
        assert tracemalloc.get_traced_memory()[1] < 100 * len(text)
    finally:
        tracemalloc.stop()
