from io import BytesIO

import pytest
from PIL import Image, ImageColor

from analysis.engine.rubric import load_rubric, rubric_versions
from analysis.sharing import image
from analysis.sharing.emblems import EMBLEMS, WHITE
from analysis.sharing.shapes import polar
from tests.sharing.cards import make_card

ARCHETYPES = [(version, each.key) for version in rubric_versions() for each in load_rubric(version=version).archetypes]


def drawn(card):
    return Image.open(BytesIO(image.card_png(card)))


@pytest.mark.parametrize(("version", "key"), ARCHETYPES)
def test_every_archetype_has_a_card_in_its_colours(version, key):
    picture = drawn(make_card(archetype_key=key, rubric_version=version))
    assert (picture.format, picture.size) == ("PNG", (1200, 630))
    inside_rim = polar(image.MEDAL_CENTRE, image.MEDAL_RADIUS - 8, 0)
    assert picture.getpixel(inside_rim) == ImageColor.getrgb(EMBLEMS[key].base)


def test_no_two_archetypes_share_a_colour_or_a_figure():
    assert len({emblem.base for emblem in EMBLEMS.values()}) == len(EMBLEMS)
    assert len({repr(emblem.figure) for emblem in EMBLEMS.values()}) == len(EMBLEMS)


@pytest.mark.parametrize("score", [0, 3, 47, 100])
def test_the_dial_lights_one_tick_for_each_point(score):
    picture = drawn(make_card(score=score))
    ticks = [polar(image.MEDAL_CENTRE, image.MEDAL_RADIUS + 27, 3.6 * (point + 0.5)) for point in range(100)]
    lit = [picture.getpixel(tick) == ImageColor.getrgb(EMBLEMS["sculptor"].bright) for tick in ticks]
    assert lit == [True] * score + [False] * (100 - score)


@pytest.mark.parametrize(
    ("first", "filled", "spoken"),
    [
        ((100, "strong"), 1, "Specificity 100,"),
        ((50, "mixed"), 0.5, "Specificity 50,"),
        ((0, "poor"), 0, "Specificity 0,"),
        ((None, "not scored"), 0, "Specificity not scored,"),
        ((55, "not needed"), 0, "Specificity not needed,"),
    ],
)
def test_a_bar_shows_only_what_was_earned(first, filled, spoken):
    card = make_card(first)
    picture, base = drawn(card), ImageColor.getrgb(EMBLEMS["sculptor"].base)
    bar = [picture.getpixel((x, image.BAR_Y)) == base for x in range(image.MARGIN, image.MARGIN + 155)]
    assert sum(bar) / len(bar) == pytest.approx(filled, abs=0.04)
    assert spoken in card.alt_text


@pytest.mark.parametrize(
    ("model", "judge"),
    [
        ("gpt-5-mini", "the model gpt-5-mini"),
        ("Модель-é", "the model Модель-é"),
        ("通义千问-72B", "a language model"),
        ("llama-🦙", "a language model"),
    ],
)
def test_a_name_is_drawn_only_if_the_font_has_its_letters(model, judge):
    card = make_card(judge="llm", model=model)
    assert image.credit_line(card) == f"Judged by {judge} on rubric {card.rubric_version}"


def test_a_long_model_name_stays_inside_the_margins():
    card = make_card(judge="llm", model="Wide-Model-" * 200)
    assert image.credit_line(card).endswith(f"… on rubric {card.rubric_version}")
    margin = drawn(card).crop((0, image.SHELF_TOP, image.MARGIN - 1, image.HEIGHT))
    assert [colour for _, colour in margin.getcolors()] == [ImageColor.getrgb(WHITE)]
