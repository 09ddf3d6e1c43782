"""What failed, or never arrived, and is sent again."""

from analysis.imports.identity import checksum_of
from analysis.imports.plan import make_plan
from analysis.imports.schemas import Ledger
from analysis.jobs.background import run_due_jobs
from analysis.sessions.models import PromptSession, Transcript
from analysis.sessions.retries import FREE_RETRIES
from tests.imports.test_versions import with_and_without_ids
from tests.support.imports import IMPORTS_API, bring, chat, counts, send, trend
from tests.support.model_server import Reply


def ledger(browser):
    return Ledger.model_validate(browser.get(f"{IMPORTS_API}/ledger").json())


def fail(browser, model_server, *sessions):
    model_server.script(*[Reply.error(401)] * len(sessions))
    path = send(browser, *sessions)
    run_due_jobs()
    return path


def cut_short(browser, *names, after):
    awaited = [checksum_of(f"{chat(name)['source']}:{name}") for name in names]
    path = send(browser, *map(chat, names[:after]), found=len(names), awaited=awaited)
    run_due_jobs()
    return path


@with_and_without_ids
def test_what_failed_is_scored_when_it_comes_again_and_is_listed_once(owner, model_server, ids):
    chats = [chat("Lima", **ids), chat("Oslo", **ids)]
    first = fail(owner, model_server, *chats)
    assert len(make_plan(chats, ledger(owner), since=None, bring_back=False).entries) == 2
    assert bring(owner, *chats, chats[0]) == {"scored": 2, "known": 1}
    assert list(PromptSession.objects.values_list("status", flat=True)) == ["done", "done"]
    assert counts(owner, first) == {"sent_later": 2}
    assert bring(owner, *chats) == {"known": 2}


def test_sending_again_is_free_as_often_as_trying_again(owner, model_server):
    fail(owner, model_server, chat("Lima"))
    left = ledger(owner).quota_left
    for _ in range(FREE_RETRIES):
        assert ledger(owner).conversations[0].free_with == ledger(owner).judge
        fail(owner, model_server, chat("Lima"))
    assert (ledger(owner).quota_left, ledger(owner).conversations[0].free_with) == (left, None)
    assert bring(owner, chat("Lima")) == {"scored": 1}
    assert ledger(owner).quota_left == left - 1


def test_another_judge_spends_its_own_quota(owner, model_server):
    fail(owner, model_server, chat("Lima"))
    before = ledger(owner)
    assert bring(owner, chat("Lima"), judge=before.judges[-1]) == {"scored": 1}
    assert ledger(owner).builtin_quota_left == before.builtin_quota_left - 1


def test_a_turn_that_is_unticked_the_second_time_is_gone(owner, model_server):
    fail(owner, model_server, chat("Lima", 3))
    (entry,) = ledger(owner).conversations
    bring(owner, chat("Lima", 3), choices=[{"key": entry.key, "marks": [*entry.marks[:2], None]}])
    assert [len(row.turns) for row in Transcript.objects.all()] == [2]


def test_a_longer_version_that_failed_replaces_the_scored_one_when_it_comes_again(owner, model_server):
    bring(owner, chat("Lima", 2))
    fail(owner, model_server, chat("Lima", 3))
    assert bring(owner, chat("Lima", 3)) == {"scored": 1}
    assert (trend(owner.user), PromptSession.objects.count()) == ([("Lima", 3)], 2)


def test_an_import_is_finished_by_whatever_brings_the_rest(owner, stranger):
    first = cut_short(owner, "Lima", "Oslo", "Kyiv", "Rome", after=1)
    bring(stranger, chat("Oslo"))
    bring(owner, chat("Lima"), chat("Baku"), chat("Bern"))
    assert counts(owner, first) == {"scored": 1, "not_received": 3}
    bring(owner, chat("Oslo"), chat("Kyiv"), chat("Kyiv"))
    assert counts(owner, first) == {"scored": 1, "not_received": 1, "sent_later": 2}
    owner.score(*chat("Rome")["turns"], source_id="Rome")
    assert counts(owner, first) == {"scored": 1, "sent_later": 3}
    assert "Import finished" in owner.get(owner.get(first).json()["url"]).text
    assert "not received" not in owner.get("/imports/").text


def test_an_import_that_goes_on_after_another_brought_the_rest_counts_each_once(owner):
    first = cut_short(owner, "Lima", "Oslo", after=1)
    bring(owner, chat("Oslo"))
    owner.post_json(f"{first}/batches", {"number": 2, "conversations": [{"session": chat("Oslo")}]})
    assert counts(owner, first) == {"scored": 1, "known": 1}
