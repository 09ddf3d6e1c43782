import pytest

from analysis.engine.rewriting.blanks import without_unfilled
from analysis.engine.rewriting.values import hide_known_values
from tests.support.sessions import make_session


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("Write a toast.\n[blank: who for? Give a name]\nKeep it warm.", "Write a toast.\nKeep it warm."),
        ("Write a toast. Keep it under [blank: how many?] words. Be warm.", "Write a toast. Be warm."),
        ("Write a toast. [blank: who for?] It is for Ana.", "Write a toast. It is for Ana."),
        ("Write a toast\n[blank: who for? Give a name] It is for Ana.", "Write a toast\nIt is for Ana."),
        ("Sort a[i] and [links](x).", "Sort a[i] and [links](x)."),
    ],
)
def test_a_sentence_with_a_blank_is_left_out(text, left):
    assert without_unfilled(text) == left


def test_a_password_stays_hidden_when_it_is_moved_from_its_name():
    session = make_session("DB_PASSWORD=plum-tree-10.1.2.3-river")
    assert hide_known_values("Try plum-tree-10.1.2.3-river or ana@fernwood.org", session) == "Try [KEY] or [EMAIL]"
