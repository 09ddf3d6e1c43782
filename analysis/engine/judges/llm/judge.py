from collections.abc import Callable
from dataclasses import dataclass, replace

from analysis.engine.judges.base import Brief, JudgeFacts, Verdict
from analysis.engine.judges.llm._moves import most_moves
from analysis.engine.judges.llm.answer import SessionAnswer, answer_type, to_verdict
from analysis.engine.judges.llm.prompt import instructions, session_text
from analysis.engine.model.client import ModelClient, Question
from analysis.engine.model.settings import ModelSettings
from analysis.engine.model.tokens import estimate_instructions, surely_exceeds, text_fits
from analysis.engine.rubric import Rubric
from analysis.engine.rules import find_faults
from analysis.engine.truncation import Turns, truncate
from analysis.engine.wording import judge_title

_REVISION = 2  # raise it when the prompt or the reading of an answer changes, which tests/golden notices
_ROOM_FOR_FULL_INSTRUCTIONS = 3_000  # tokens; with less, the turns need it more
_ROOM_FOR_TURNS = 1_500  # what longer instructions must still leave


@dataclass(frozen=True)
class LlmJudge:
    settings: ModelSettings
    name = "llm"

    @property
    def model(self) -> str:
        return self.settings.model

    @property
    def host(self) -> str:
        return self.settings.host

    @property
    def facts(self) -> JudgeFacts:
        return JudgeFacts(judge_title(self.name, self.model), _REVISION, model_settings=self.settings)

    def assess(self, brief: Brief, watch: Callable[[Verdict], None] | None = None) -> Verdict:
        """`watch` takes the place of the brief's."""
        shown, client = brief.turns, ModelClient(self.settings)
        verdicts: list[Verdict] = []  # the last is of the answer that passed

        def write_question(room: int) -> Question[SessionAnswer]:
            nonlocal shown
            fixed = instructions(brief.rubric, terse=_is_tight(brief.rubric, room))
            room -= estimate_instructions(fixed)
            most = most_moves(client.output_cap) if brief.rubric.moves else None
            shown = truncate(brief.turns, brief.rubric.truncation, lambda turns: _fits(brief, turns, room), most)
            return Question(fixed, session_text(brief, shown), check)

        def check(answer: SessionAnswer) -> list[str]:
            verdicts.append(verdict := to_verdict(answer, brief, shown))
            (watch or brief.watch)(verdict)
            return find_faults(brief, verdict)

        client.ask(answer_type(brief.rubric), write_question)
        return replace(verdicts[-1], usage=client.usage)


def _is_tight(rubric: Rubric, room: int) -> bool:
    full = estimate_instructions(instructions(rubric, terse=False))
    return room < max(_ROOM_FOR_FULL_INSTRUCTIONS, full + _ROOM_FOR_TURNS)


def _fits(brief: Brief, turns: Turns, room: int) -> bool:
    if surely_exceeds(sum(len(turn.text) for turn in turns), room):
        return False
    return text_fits(session_text(brief, turns), room)
