import pytest

from tests.cli.write_reference import PAGE, REFRESH, reference
from tests.support.commands import command_parsers


@pytest.mark.parametrize(
    "terminal", [{"COLUMNS": "30"}, {"COLUMNS": "200", "FORCE_COLOR": "1"}], ids=["narrow", "wide"]
)
def test_the_command_reference_says_what_help_says(terminal, monkeypatch):
    for name, value in terminal.items():
        monkeypatch.setenv(name, value)
    assert PAGE.read_text(encoding="utf-8") == reference(), f"docs/commands.md is stale. Run: {REFRESH}"


def test_every_argument_has_a_help_text():
    parsers = command_parsers().items()
    assert [(name, action.dest) for name, parser in parsers for action in parser._actions if not action.help] == []
