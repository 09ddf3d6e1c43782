"""Words that a tool put in the person's place, in shapes that no reader lists, and people's own markup."""

import pytest

from tests.readers.hosts import read_in_python
from tests.readers.records import claude_code, lines, prompts, text_block

TYPED = "Sort the shelves by author."
WRAPPERS = [
    "<alarm>PRIVATE</alarm>",
    "<Alarm>\nPRIVATE\n</Alarm>",
    "<WAKE_UP>PRIVATE</WAKE_UP>",
    "[ALARM]PRIVATE[/ALARM]",
    "<提醒>PRIVATE</提醒>",
    '<acme:note when="a > b"\n  why="a < b">PRIVATE</acme:note>',
    f'<alarm key="{"k" * 900}">PRIVATE</alarm>',
    '<context source="editor">PRIVATE</context>',
    "<house rules>\nPRIVATE\n</house rules>",
    '<open-file path="PRIVATE"/>',
    "<alarm><alarm>x</alarm>PRIVATE</alarm>",
    "<alarm>It ends with </alarm>, PRIVATE</alarm>",
    "<alarm>\n<p>PRIVATE</p>\n```\nPRIVATE\n</alarm>",
]
OPEN_ENDED = [
    "<alarm>\nPRIVATE",
    "<wake-up at='9'>PRIVATE",
    "A PRIVATE colleague wrote:\n<alarm>PRIVATE</alarm>",
    "[SYSTEM NOTE]\nPRIVATE",
    "[Automated message: PRIVATE]",
    "[Shift change: PRIVATE]",
    "[Idle notice] PRIVATE",
]
ALONE = [
    "<plugins>PRIVATE</plugins>",
    "<instructions>PRIVATE</instructions>",
    "<context>\nPRIVATE",
    '{"kind": "wake", "text": "PRIVATE"}',
    '[{"text": "PRIVATE"}]',
    "<alarm>x</alarm>\nTell the user, PRIVATE.",
    "Background task update: PRIVATE",
    "The user has approved PRIVATE",
    "--- Editor context ---\nPRIVATE",
    "<|im_start|>PRIVATE",
]
PEOPLES = [
    "<role>You are a librarian.</role>\n<task>\nShelve <call_number>821</call_number>.\n</task>",
    "Sum up the text in <minutes> tags.\n\n<minutes>\nWe met.\n</minutes>",
    'Please fix this:\n<catalogue>\n  <book id="1"/>\n</catalogue>',
    '<div class="shelf"><book-card>Emma</book-card></div>\nCentre it.',
    "<p>One <b>bold</b> word</p>",
    "<ShelfList items={books}>\n  <Row />\n</ShelfList>\nIt draws twice.",
    '<book-card :title="name"></book-card>\nIt is blank.',
    "Why is <book-card>Emma</book-card> blue?",
    "<book-card> is blank on phones.",
    "Rename it to <new_name> and put List<Book> in src/<package>/",
    "Strip `<wake-up>x</wake-up>` from the feed.",
    "It prints:\n```\n<wake-up>x</wake-up>\n[System note: x]\n```",
    "It fails.\n<anonymous> (shelf.js:4)\n<Response [500]>\n[Error: no shelf]\n[ERROR] no shelf\n[tool.ruff]",
    "Background: we run a library. Add loans.",
    "[Image #1] Centre it",
    "[shelf.py](src/shelf.py) is too long",
    '{"shelf": 3} is all that I get',
]


def log(*contents):
    return lines(*(claude_code("user", content) for content in contents))


@pytest.mark.parametrize("wrapper", WRAPPERS)
def test_an_unknown_wrapper_is_held_back_wherever_it_stands(read, wrapper):
    beside = [f"{wrapper}\n{TYPED}", f"{wrapper}{TYPED}", f"{TYPED}\n\n{wrapper}", f"{TYPED} {wrapper}"]
    reading = read(log(wrapper, *beside, [text_block(wrapper), text_block(TYPED)]))
    assert prompts(reading) == [[TYPED] * 5]
    assert [notice.split(".")[0] for notice in reading.notices] == ["Held back 1 turn", "Held back part of 5 turns"]


@pytest.mark.parametrize("added", OPEN_ENDED)
def test_what_has_no_clear_end_is_held_back_with_all_after_it(read, added):
    reading = read(log(f"{added}\n\nPRIVATE", f"{TYPED}\n\n{added}"))
    assert prompts(reading) == [[TYPED]]
    assert [notice.split(".")[0] for notice in reading.notices] == ["Held back 1 turn", "Held back part of 1 turn"]


@pytest.mark.parametrize("added", ALONE)
def test_a_notice_is_held_back_alone_or_in_a_block_of_its_own(read, added):
    reading = read(log(added, [text_block(added), text_block(TYPED)]))
    assert prompts(reading) == [[TYPED]]
    assert len(reading.notices) == 2


def test_a_wrapper_may_lie_across_blocks_or_follow_an_open_fence(read):
    blocks = [text_block(text) for text in ("<alarm>", "PRIVATE", "</alarm>", TYPED)]
    fenced = "See\n```\nx\n<alarm>\n```\nPRIVATE\n</alarm>"
    assert prompts(read(log(blocks, fenced))) == [[TYPED, "See\n```\nx"]]


@pytest.mark.parametrize("text", PEOPLES)
def test_peoples_own_markup_survives(read, text):
    reading = read(log(text))
    assert (prompts(reading), reading.notices) == ([[text]], [])


def test_a_held_back_part_returns_to_its_place():
    text = "Before\n<shelf>Poetry</shelf>\nAfter"
    assert prompts(read_in_python(log(text))) == [["Before\n\nAfter"]]
    assert prompts(read_in_python(log(text), keep=["Poetry"])) == [[text]]
