"""A session with rework in it, and a judge that says of any session just what it is told to."""

from dataclasses import dataclass, field

from analysis.engine.judges.base import Verdict
from analysis.engine.rubric import load_rubric
from analysis.engine.scorecard import ArchetypeChoice, DimensionScore, TurnMove
from analysis.engine.scoring import score_session
from analysis.sessions._storing import store_report

TURNS = (
    "Write a notice about the new opening hours and send it to ana@example.com",
    "In French, it is for our customers in Lyon",
    "You wrote 18:00, but we close at 19:00. Keep the rest as it is.",
    "Now make a poster of it",
    "no",
)
MOVES = ("task", ("late_fact", 1), ("correction", 1), "build", ("retry", 4))
LEFT_OUT = "Turn 1 left out the language, and you supplied it in turn 2."
BETTER = "Write a notice in French about the new opening hours:\n  [the hours]\nSend it to [EMAIL]"


def cited(turn, effect, **fields):
    return {"turn": turn, "effect": effect, **fields}


@dataclass
class ScriptedJudge:
    """A move is its key, or its key and back_to. None stands for a turn that the judge was not shown."""

    moves: tuple = MOVES
    quotes: dict = field(default_factory=dict)  # by dimension. The others quote turn 1 as neutral.
    changes: dict = field(default_factory=dict)  # to a dimension's other fields
    name: str = "llm"
    model: str | None = "scripted"
    host = None

    def assess(self, brief):
        moves = {number: move for number, move in enumerate(self.moves, start=1) if move}
        return Verdict(
            shown=tuple(turn for turn in brief.turns if turn.number in moves or not moves),
            dimensions=tuple(self._score(brief, each.key) for each in brief.rubric.dimensions),
            archetype=ArchetypeChoice(key=brief.candidates[0], candidates=brief.candidates, reason="Why.", turns=(1,)),
            weakest_turns=(),
            moves=tuple(
                TurnMove(turn=number, move=move)
                if isinstance(move, str)
                else TurnMove(turn=number, move=move[0], back_to=move[1])
                for number, move in moves.items()
            ),
        )

    def _score(self, brief, key):
        quote = self.quotes.get(key, cited(1, "neutral"))
        turn = brief.turns[quote["turn"] - 1]
        evidence = turn.cite(0, min(80, len(turn.text)), quote["effect"]).model_copy(update=quote)
        fields = {"value": 50, "confidence": "medium", "rationale": f"What was seen of {key}."}
        fields |= self.changes.get(key, {})
        band = brief.rubric.band_for(fields["value"]).key
        return DimensionScore(dimension=key, band=band, evidence_refs=(evidence,), **fields)


def with_hindsight(**fields):
    quotes = {"context": cited(1, "weakness", note=LEFT_OUT, better=BETTER), "iteration": cited(3, "strength")}
    return ScriptedJudge(quotes=quotes, **fields)


def many_stretches(asks, turns_each):
    """The turns and moves of a long session, in which each ask is followed by that many retries."""
    size = turns_each + 1
    moves = tuple(("retry", n - n % size + 1) if n % size else "task" for n in range(asks * size))
    return [f"Words of turn {number}." for number in range(1, len(moves) + 1)], moves


def judged_by(judge, session, version=None):
    """Gives a stored session this judge's report, and returns its address."""
    store_report(session=session, report=score_session(session.as_uploaded(), judge, load_rubric(version=version)))
    return session.get_absolute_url()
