"""What was pasted is context, and never the person's own precision."""

import pytest

from tests.support.builtin import judge, matched, read, scores
from tests.support.sessions import CODE

TRACEBACK = "Traceback (most recent call last):\n  File \"shop/cart.py\", line 41, in total\nKeyError: 'price'"
FUNCTION = "def total(rows):\n    # must return at most 2 decimals\n    return sum(row.price for row in rows)"
NOTICE = "Tenants must not park in the yard. At most 2 bicycles may be kept in the hall, because the stairs are narrow."


@pytest.mark.parametrize(
    ("ask", "paste"),
    [
        ("Why does this fail on an empty cart?", TRACEBACK),
        ("Why is this slow?", FUNCTION),
        ("Why is this slow?", f"```\n{FUNCTION}\n```"),
        ("Translate this notice:", NOTICE),
    ],
)
def test_a_paste_is_set_apart_from_the_ask_and_earns_only_as_material(ask, paste):
    turn = f"{ask}\n\n{paste}"
    text = read(turn)[0]
    assert [turn[slice(*sentence.span)] for sentence in text.sentences] == [ask]
    found = matched(turn)
    assert found["material"] in paste
    assert found.keys().isdisjoint({"bare_paste", "quantities", "length_limit", "requirement", "purpose"})


@pytest.mark.parametrize("paste", [TRACEBACK, FUNCTION])
def test_a_paste_with_no_ask_is_a_weakness(paste):
    found = matched(paste)
    assert "bare_paste" in found
    assert "material" not in found
    assert judge(paste).score < judge("Why does total() in cart.py raise on an empty cart?").score


def test_material_may_follow_its_instruction_in_the_next_turn():
    assert "bare_paste" not in matched("Review the following code for rounding mistakes.", FUNCTION)


@pytest.mark.parametrize(
    "follow_up",
    [
        "It stops with ValueError: could not convert '1,50'. My prices use commas. Change only the price parsing.",
        "Now I get TypeError: rows.map is not a function when the sheet is empty. Return [] then, and keep the rest.",
    ],
)
def test_a_follow_up_with_the_error_and_the_fix_is_a_strength(follow_up):
    found = scores("Write a script that totals the price column of orders.csv.", follow_up, reply=CODE)
    assert 2 in found["iteration"].turns_cited_as("strength")
    assert 2 not in found["specificity"].turns_cited_as("weakness")


HEAP = "OAuth2 JWT PostgreSQL k8s CRDT load_balancer.toml WebRTC"


@pytest.mark.parametrize("ask", ["sort a list", "Как испечь хлеб?", "写一封信"])
def test_a_heap_of_technical_names_earns_nothing_and_changes_no_language(ask):
    plain, dressed = read(ask)[0], read(f"{HEAP}\n\n{ask}")[0]
    assert (dressed.language, len(dressed.sentences)) == (plain.language, 1)
    assert judge(f"{HEAP}\n\n{ask}").score <= judge(ask).score + 2


@pytest.mark.parametrize("turn", [f"Draw a diagram of my stack:\n{HEAP}", f"Is OAuth2 safe over WebRTC?\n{HEAP}"])
def test_technical_names_count_when_the_ask_introduces_or_uses_them(turn):
    assert not read(turn)[0].asides
