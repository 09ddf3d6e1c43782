"""A model's rewrite. What the recording server received is everything that a provider would."""

import json

import pytest

from analysis.engine.errors import JudgeFailedError
from analysis.engine.judges.configured import configured_judge
from analysis.engine.rewriting.rewrite import rewrite_turn
from analysis.engine.rewriting.weak_turns import Weakness
from tests.support.model_server import Reply, prompt_text
from tests.support.rewrites import drafted, marked
from tests.support.secrets import sample_secrets, vendor_keys
from tests.support.sessions import make_session

CITED = [Weakness("specificity", "Specificity", "fix it", "Too little to tell what is wanted.")]


def rewrite(*turns, number=1):
    return rewrite_turn(make_session(*turns), number, CITED, configured_judge())


def test_a_draft_that_passes_is_shown_with_its_blanks(model_server):
    model_server.script(drafted("Fix the date parser. [blank: which input fails?]"), marked())
    result = rewrite("fix it", "I mean the date parser.")
    assert (result.kind, result.scorecard.passed, result.revisions, result.usage.calls) == ("rewrite", True, 0, 2)
    assert result.blanks == ("[blank: which input fails?]",)
    for request in model_server.requests:
        assert "I mean the date parser." in prompt_text(request)
        assert CITED[0].reason in prompt_text(request)


def test_a_revision_is_told_only_what_failed(model_server):
    model_server.script(drafted("Fix it by Friday."), marked(no_invention=1), drafted("Fix the parser."), marked())
    result = rewrite("fix it")
    assert (result.text, result.scorecard.passed, result.revisions) == ("Fix the parser.", True, 1)
    revision, second_marking = map(prompt_text, model_server.requests[2:])
    assert revision.count("A remark on") == revision.count("A remark on no_invention") == 1
    assert "Friday" not in second_marking


def test_after_two_revisions_the_best_draft_is_shown_with_what_it_failed(model_server):
    for text, mends in (("First draft.", 1), ("Second draft.", 2), ("Third draft.", 1)):
        model_server.script(drafted(text), marked(mends=mends))
    result = rewrite("fix it")
    assert (result.text, result.revisions, len(model_server.requests)) == ("Second draft.", 2, 6)
    assert [(it.criterion, it.reason) for it in result.scorecard.failing_marks] == [("mends", "A remark on mends.")]


def test_no_secret_reaches_the_model_in_a_draft_a_marking_or_a_revision(model_server):
    sentences, secrets = zip(*sample_secrets(), strict=True)
    draft = drafted("Send it to [EMAIL_1] with [KEY_1].")
    model_server.script(draft, marked(intent=2), draft, marked())
    everything = "\n".join(sentences)
    result = rewrite(everything, everything, everything, number=2)
    assert secrets[0] in result.text
    assert len(model_server.requests) == 4
    assert [secret for secret in secrets if json.dumps(secret)[1:-1] in json.dumps(model_server.requests)] == []


def test_each_value_returns_to_its_own_place(model_server):
    old, new = vendor_keys()["OpenAI"], vendor_keys()["Anthropic"]
    turn = f"mail ana@fernwood.org not bo@fernwood.org, swap {old} for {new}, cc ana@fernwood.org"
    model_server.script(drafted("Use [KEY_2], not [KEY_1]. Skip [EMAIL_2]; tell [EMAIL_3] and [EMAIL_1]."), marked())
    result = rewrite(turn, "Also tell cy@fernwood.org.")
    assert "mail [EMAIL_1] not [EMAIL_2], swap [KEY_1] for [KEY_2], cc [EMAIL_1]" in model_server.sent_text
    assert result.text == f"Use {new}, not {old}. Skip bo@fernwood.org; tell cy@fernwood.org and ana@fernwood.org."


def test_a_label_that_the_person_typed_stays_a_label(model_server):
    model_server.script(drafted("Replace [EMAIL_1] with [EMAIL_2]."), marked())
    assert rewrite("swap [EMAIL_1] for ana@fernwood.org").text == "Replace [EMAIL_1] with ana@fernwood.org."


@pytest.mark.parametrize("text", ["Write to [EMAIL_7].", "Write to [EMAIL].", "Write to [blank: is it [EMAIL_1]?]"])
def test_a_draft_with_a_label_that_cannot_be_put_back_is_sent_back(model_server, text):
    model_server.script(drafted(text), drafted("Write to [EMAIL_1]."), marked())
    assert rewrite("mail ana@fernwood.org").text == "Write to ana@fernwood.org."


def test_a_long_paste_comes_back_unchanged_and_may_not_be_dropped(model_server):
    paste = "```\n" + "".join(f"send(rows[{n}], 'ana@fernwood.org')\n" for n in range(40)) + "```"
    model_server.script(drafted("Why is it slow?"), drafted("Why is this slow?\n[PASTE_1]"), marked())
    assert rewrite(f"{paste}\nslow").text == f"Why is this slow?\n{paste}"
    assert "fernwood" not in model_server.sent_text


def test_a_model_that_gives_no_draft_is_not_replaced_by_an_outline(model_server):
    model_server.default = Reply("Not JSON.")
    with pytest.raises(JudgeFailedError):
        rewrite("fix it")
