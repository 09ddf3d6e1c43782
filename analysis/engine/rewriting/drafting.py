"""A model's rewrite, put through the quality gate."""

from collections.abc import Callable, Iterator, Sequence

from pydantic import BaseModel, Field

from analysis.engine._marking import Prose
from analysis.engine.gate import GateOutcome, Mark, load_gate_rubric, mark_draft, run_gate
from analysis.engine.model.client import ModelClient, Question
from analysis.engine.model.fence import without_stand_ins
from analysis.engine.model.schema import Answer
from analysis.engine.model.settings import ModelSettings
from analysis.engine.model.tokens import estimate_tokens
from analysis.engine.redaction import RedactedText, RedactedTurn
from analysis.engine.redaction.turn import CLIP_LABEL, Cut, apply_cuts
from analysis.engine.rewriting.blanks import BLANK, BLANK_OPENING
from analysis.engine.rewriting.prompt import INSTRUCTIONS, MOST_CHANGES, Assignment, revision_request
from analysis.engine.rewriting.reading import Reading
from analysis.engine.rewriting.result import Change, Draft
from analysis.engine.rewriting.values import LABEL, PASTE, Labeller
from analysis.engine.rewriting.weak_turns import Weakness
from analysis.engine.scorecard import Usage
from analysis.engine.session import Kind, TypedText

GATE_RUBRIC = "rewrite"
# A model is slow to copy out a longer paste, and may change it on the way.
_LONG_PASTE_CHARACTERS = 500
_MOST_PASTES = 4


class _ChangeAnswer(BaseModel):
    what: Prose
    why: Prose


class _DraftAnswer(BaseModel):
    text: TypedText
    changes: list[_ChangeAnswer] = Field(min_length=1, json_schema_extra={"maxItems": MOST_CHANGES})


def make_assignment(
    kind: Kind, turns: Sequence[RedactedTurn], reading: Reading, weaknesses: Sequence[Weakness]
) -> Assignment:
    text = reading.text
    longest = sorted((paste.span for paste in reading.pastes), key=lambda span: span.start - span.end)[:_MOST_PASTES]
    # A repeated paste keeps one label, and stands in the draft once.
    labeller = Labeller({label for turn in turns for label in LABEL.findall(turn.text)})
    cuts = [
        Cut(start, end, labeller.label(PASTE, text[start:end]))
        for start, end in sorted(longest)
        if end - start > _LONG_PASTE_CHARACTERS
    ]
    pastes = {label: RedactedText(paste) for label, paste in labeller.values.items()}
    return Assignment(kind, turns, reading.number, apply_cuts(text, cuts), pastes, weaknesses)


class Drafter:
    def __init__(self, settings: ModelSettings, assignment: Assignment) -> None:
        self.usage = Usage()
        self._settings = settings
        self._assignment = assignment
        self._rubric = load_gate_rubric(GATE_RUBRIC)

    def gated_draft(self) -> GateOutcome[Draft]:
        return run_gate(
            self._rubric,
            self._draft("Rewrite the original turn."),
            mark=lambda draft: mark_draft(self, self._rubric, draft.text, self._assignment.background),
            revise=self._revise,
        )

    def ask(self, answer_type: type[Answer], pose: Callable[[int], Question[Answer]]) -> Answer:
        """A client's deadline allows for one question and its repairs, and the gate may put six."""
        client = ModelClient(self._settings)
        answer = client.ask(answer_type, pose)
        self.usage += client.usage
        return answer

    def _revise(self, draft: Draft, failing: Sequence[Mark]) -> Draft:
        return self._draft(revision_request(self._rubric, draft.text, failing))

    def _draft(self, request: str) -> Draft:
        def write_question(room: int) -> Question[_DraftAnswer]:
            shown = self._assignment.background(room - estimate_tokens(f"{INSTRUCTIONS}\n{request}"))
            return Question(INSTRUCTIONS, f"{shown}\n{request}", lambda answer: list(self._faults(answer.text, shown)))

        answer = self.ask(_DraftAnswer, write_question)
        changes = tuple(Change(what=change.what, why=change.why) for change in answer.changes)
        return Draft(text=without_stand_ins(answer.text, self._assignment.text), changes=changes)

    def _faults(self, draft: str, shown: str) -> Iterator[str]:
        assignment = self._assignment
        neighbours = (turn.text for turn in assignment.neighbours)
        written = "\n".join([assignment.text, *assignment.pastes.values(), *neighbours])
        if not set(LABEL.findall(draft)) <= set(LABEL.findall(written)) & set(LABEL.findall(shown)):
            yield "text has a label that is in none of the turns. Copy labels exactly, or write a blank."
        if any(not 1 <= draft.count(label) <= assignment.text.count(label) for label in assignment.pastes):
            yield f"text must hold each of {', '.join(assignment.pastes)} once."
        if CLIP_LABEL in draft and CLIP_LABEL not in assignment.text:
            yield f"text holds {CLIP_LABEL}, which only marks our cuts."
        if _broken_blanks(draft) > _broken_blanks(assignment.text):
            yield "A blank must be short, on one line, with no brackets or labels inside."


def _broken_blanks(text: str) -> int:
    return len(BLANK_OPENING.findall(text)) - len(BLANK.findall(text))
