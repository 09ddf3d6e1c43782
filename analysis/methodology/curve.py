"""The rubric's curve as coordinates for an SVG, in score units with y pointing down."""

from dataclasses import dataclass

from analysis.engine.rubric import Rubric

EXAMPLE_MEANS = (30, 50, 70, 85)


@dataclass(frozen=True)
class Example:
    raw: int
    score: int
    y: int


@dataclass(frozen=True)
class CurvePicture:
    points: str
    examples: list[Example]
    not_needed_score: int


def curve_picture(rubric: Rubric) -> CurvePicture:
    top = rubric.top
    return CurvePicture(
        points=" ".join(f"{raw},{top - rubric.unrounded_curve(raw):.2f}" for raw in range(top + 1)),
        examples=[Example(raw, rubric.curve(raw), top - rubric.curve(raw)) for raw in EXAMPLE_MEANS],
        not_needed_score=rubric.curve(rubric.not_needed_value),
    )
