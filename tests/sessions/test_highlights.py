from analysis.engine.scorecard import Evidence, HiddenSpan
from analysis.sessions.highlights import Quote, runs

TEXT = "Mail 🙂 me@example.com by noon"
HIDDEN = [HiddenSpan(turn=1, start=7, end=21, label="[EMAIL]")]


def quote(anchor, start, end, effect):
    evidence = Evidence(turn=1, quote="", effect=effect, start=start, end=end)
    return Quote(anchor, "context", "Context", evidence, "")


def test_overlapping_quotes_each_cover_exactly_their_words():
    quotes = [quote("a", 0, 21, "strength"), quote("b", 7, 24, "weakness")]
    found = list(runs(TEXT, quotes, HIDDEN, as_judged=False))
    assert [(run.text, run.effect, [each.anchor for each in run.opens]) for run in found] == [
        ("Mail 🙂 ", "strength", ["a"]),
        ("me@example.com", "both", ["b"]),
        (" by", "weakness", []),
        (" noon", "neutral", []),
    ]
    assert not found[-1].quotes


def test_the_judges_view_puts_labels_in_place():
    assert "".join(run.text for run in runs(TEXT, [], HIDDEN, as_judged=True)) == "Mail 🙂 [EMAIL] by noon"
