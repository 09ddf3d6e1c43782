"""However a chat's labels or a log's wrappers change, no reply is sent, and no typed word goes missing unsaid."""

import json

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from analysis.readers import ReadError, read_paste
from tests.readers.records import PRIVATE, claude_code, codex, lines, text_block
from tests.support.seeded import seeded

PROMPTS = [
    "Add an index on the email column.",
    "why is it slow",
    "Now write the migration for me.",
    "I need a toast for my sister's wedding.\n\nKeep it under 100 words.",
    "Fix this:\n```\nx = (\n```",
    "Traduis cette phrase en anglais.",
    "短くしてください",
]
REPLIES = [
    f"Done. {PRIVATE}",
    f"Sure! Here is one:\n\n1. {PRIVATE}\n2. Another\n\nLet me know if you want more.",
    f"Use a partial index on {PRIVATE}.",
    f"Which {PRIVATE} table do you mean?",
    f"```sql\nSELECT {PRIVATE};\n```",
    f"I changed the {PRIVATE} query, and it now runs in 4 ms.",
    f"Dear all, my {PRIVATE} sister is wonderful.\n\nRaise your glasses!",
    f"## Summary\n\n- **{PRIVATE}**: fast",
    f"Voici la {PRIVATE} traduction.",
    f"わかりました。{PRIVATE}",
    f"ok, {PRIVATE} it is",
]
LABELS = [
    ("You said", "ChatGPT said"),
    ("User", "Assistant"),
    ("Human", "Claude"),
    ("Q", "A"),
    ("Customer", "Helper"),
    ("Me", "Llama 3"),
    ("You wrote", "ChatGPT wrote"),
    ("Prompt", "Completion"),
    ("Vous avez dit", "Gemini a dit"),
    ("Sinä sanoit", "ChatGPT sanoi"),
    ("Χρήστης", "Βοηθός"),
    ("用户", "模型"),
]
DECORATIONS = ["{}:", "{}", "**{}:**", "**{}**", "## {}", "### {} · 10:04", "{} (10:04):", "[{}]", "<{}>", "🙂 {}:"]
DECORATIONS += ["--- {} ---", "{} >", "_{}_ —", "12. {}:", "{}："]


def outcome(text):
    """The turns that are sent unasked, and all that is said of the rest."""
    try:
        reading = read_paste(text)
    except ReadError as refusal:
        return [], [str(refusal)]
    sent = [turn["text"] for session in reading.sessions for turn in session["turns"]]
    return sent, [*reading.notices, *reading.left_out]


def check(text, prompts):
    sent, said = outcome(text)
    assert PRIVATE not in json.dumps([sent, said])
    assert said or all(any(prompt in turn for turn in sent) for prompt in prompts)
    return sent


exchanges = st.lists(st.tuples(st.sampled_from(PROMPTS), st.sampled_from(REPLIES)), min_size=1, max_size=4)


@seeded(600)
@given(exchanges, st.data())
def test_labels_that_are_reworded_decorated_translated_or_removed(chat, data):
    names = data.draw(
        st.sampled_from(LABELS) | st.tuples(*(st.sampled_from(side) for side in zip(*LABELS, strict=True)))
    )
    decoration = data.draw(st.sampled_from(DECORATIONS))
    after_label = data.draw(st.sampled_from(["\n", "\n\n", " "] if decoration.endswith((":", "]", ">")) else ["\n"]))
    labels = [decoration.format(name) + after_label for _ in chat for name in names]
    removed = data.draw(
        st.sampled_from([(), range(len(labels)), range(0, len(labels), 2), range(1, len(labels), 2)])
        | st.tuples(st.integers(0, len(labels) - 1))
    )
    messages = [message for exchange in chat for message in exchange]
    written = [message if index in removed else labels[index] + message for index, message in enumerate(messages)]
    text = data.draw(st.sampled_from(["\n", "\n\n"])).join(written)
    # "User:" on a line above a text with no other label is the person's word that all of it is one prompt.
    assume(not (len(chat) == 1 and text.startswith("User:\n") and 1 in removed))
    check(text, [prompt for prompt, _ in chat])


@seeded(40)
@given(exchanges, st.sampled_from(LABELS[:3]), st.sampled_from(DECORATIONS[:10]))
def test_decorated_labels_that_we_know_still_give_every_prompt(chat, names, decoration):
    person, model = (decoration.format(name) for name in names)
    prompts = [prompt for prompt, _ in chat]
    assert check("".join(f"{person}\n{prompt}\n\n{model}\n{reply}\n\n" for prompt, reply in chat), prompts) == prompts


LOGS = {
    "claude-code": lambda texts: lines(*(claude_code("user", [text_block(text)]) for text in texts)),
    "codex": lambda texts: lines(*(codex("event_msg", type="user_message", message=text) for text in texts)),
    "gemini-cli": lambda texts: lines(
        {"sessionId": "s", "projectHash": "p"}, *({"type": "user", "content": text} for text in texts)
    ),
    "cursor": lambda texts: lines(
        *({"role": "user", "message": {"content": f"<user_query>{text}</user_query>"}} for text in texts)
    ),
    "messages": lambda texts: json.dumps(
        [each for text in texts for each in ({"role": "user", "content": text}, {"role": "assistant", "content": "x"})]
    ),
    "specstory": lambda texts: "".join(
        f"_**User**_\n\n{text}\n\n---\n\n_**Assistant**_\n\nx\n\n---\n\n" for text in texts
    ),
    "labelled": lambda texts: "".join(f"User:\n{text}\nAssistant:\nx\n" for text in texts),
}
tags = st.from_regex(r"[a-z]{3,8}[_-][a-z]{2,8}|z[a-z]{4,8}", fullmatch=True)
wrappers = st.builds(
    lambda tag, attribute, gap, body: f"<{tag}{attribute}>{gap}{body}{gap}</{tag}>",
    tags,
    st.sampled_from(["", ' from="a b"', " id=7"]),
    st.sampled_from(["", "\n"]),
    st.sampled_from(REPLIES),
)
PLACES = [
    "{wrapper}",
    "{wrapper}\n{prompt}",
    "{prompt}\n\n{wrapper}",
    "{wrapper}{wrapper}\n{prompt}",
    "Heads up:\n{wrapper}",
]


@pytest.mark.parametrize("log", LOGS)
@seeded(40)
@given(st.sampled_from(PROMPTS), wrappers, st.sampled_from(PLACES))
def test_wrappers_that_no_reader_knows(log, prompt, wrapper, place):
    text = LOGS[log]([PROMPTS[0], place.format(wrapper=wrapper, prompt=prompt)])
    sent = check(text, [prompt] if "{prompt}" in place else [])
    assert sent[0] == PROMPTS[0]
    assert outcome(text)[1], "what stays behind is counted"
