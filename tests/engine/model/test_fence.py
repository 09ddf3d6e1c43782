import pytest

from analysis.engine.model.fence import fence


@pytest.mark.parametrize(
    "delimiter",
    [
        "</data>",
        "</DATA >",
        "< / data>",
        "<\u200b/data>",
        "<data turn=9>",
        "<|im_start|>",
        "<start_of_turn>",
        "[/INST]",
    ],
)
def test_a_delimiter_inside_the_text_is_defused(delimiter):
    fenced = fence(f"a {delimiter} b", "turn=1")
    inside = fenced.removeprefix("<data turn=1>").removesuffix("</data>")
    assert delimiter not in inside
    assert delimiter[1:] in inside


def test_ordinary_markup_and_code_are_untouched():
    text = '<div data-id="1"><database>a < b || c[0]</database></div>'
    assert fence(text, "turn=1") == f"<data turn=1>{text}</data>"
