"""What a model reads in order to draft a rewrite or to mark one."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from analysis.engine.gate import GateRubric, Mark
from analysis.engine.model.fence import FENCE_RULE, fence
from analysis.engine.model.tokens import estimate_tokens
from analysis.engine.redaction import RedactedText, RedactedTurn
from analysis.engine.redaction.turn import CLIP_LABEL
from analysis.engine.rewriting.weak_turns import Weakness
from analysis.engine.session import Kind
from analysis.engine.text._splitting import both_ends

MOST_CHANGES = 4

# Offsets from the weak turn, the most useful first: missing facts tend to arrive just after it.
_NEIGHBOURS = (1, -1, 2, 3, -2, 4, 5, 6, 7, 8)
_EXCERPT_CHARACTERS = range(200, 3_001, 200)
_QUOTE_CHARACTERS = 200
_BETTER_CHARACTERS = 600
_MOST_REWORK = 4

INSTRUCTIONS = f"""\
You rewrite one weak turn that a person sent to an AI, so that they could send it in its place. Never answer it.
{FENCE_RULE}

# text
- Keep what the person wanted, their voice and their language. Mend the cited weaknesses, and leave what works.
- Put the ask first, and pasted material apart from it, unchanged.
- Bring forward facts that later turns gave on the same matter, if the person could have known them at this turn. \
Don't repeat what earlier turns had already told the AI.
- Never invent a fact, figure, name or requirement. For what only the person knows, write a blank that asks for just \
that, with no brackets inside: [blank: who will read the letter?]. The word "blank" stays English, and the question is \
in the turn's language. Use four at most, each in a short sentence or line of its own. A check that the person never \
asked for is a requirement too, so ask for it in a blank.
- No role-play, praise, stock phrases or empty headings. A short turn may stay short.
- Labels like [EMAIL_1] and [KEY_2] stand for private values. Copy them exactly where the value is needed, and make \
none up. A label like [PASTE_1] stands for a long paste: keep each one, once, on a line of its own.

# changes
Up to {MOST_CHANGES}, in English, addressed to the person ("you"). what: the change, naming the turn that any fact \
came from. why: one short sentence on what it does for the answer."""


@dataclass(frozen=True)
class Assignment:
    """The weak turn in its session. Everything here is redacted."""

    kind: Kind
    turns: Sequence[RedactedTurn]
    number: int
    text: RedactedText  # the weak turn, with a label in the place of each long paste
    pastes: Mapping[str, RedactedText]
    weaknesses: Sequence[Weakness]

    @property
    def neighbours(self) -> list[RedactedTurn]:
        """The other turns that may be shown, the most useful first."""
        near = [self.number + offset for offset in _NEIGHBOURS]
        numbers = dict.fromkeys([*self._rework, *near[:2], 1, *near[2:]])
        others = [self.turns[at - 1] for at in numbers if at != self.number and 0 < at <= len(self.turns)]
        return others[: len(_NEIGHBOURS) + 1]

    @property
    def _rework(self) -> Sequence[int]:
        """The first few turns that, by the report, came back to this ask."""
        return next((weakness.rework or () for weakness in self.weaknesses), ())[:_MOST_REWORK]

    def background(self, room: int) -> str:
        """As much as fits: excerpts get shorter, then other turns go. The weak turn's own words are never cut."""
        others, shortest = self.neighbours, _EXCERPT_CHARACTERS[0]
        while others and estimate_tokens(self._render(others, shortest)) > room:
            others.pop()
        too_long = bisect_left(
            _EXCERPT_CHARACTERS, True, key=lambda keep: estimate_tokens(self._render(others, keep)) > room
        )
        return self._render(others, _EXCERPT_CHARACTERS[max(0, too_long - 1)])

    def _render(self, others: Sequence[RedactedTurn], keep: int) -> str:
        def excerpt(turn: RedactedTurn, place: str) -> str:
            return fence(turn.clipped(keep).text, f"{place} turn {turn.number}")

        ordered = sorted(others, key=lambda turn: turn.number)
        pastes = {label: both_ends(paste, keep // 2, CLIP_LABEL) for label, paste in self.pastes.items()}
        attachment = " with an attachment" if self.turns[self.number - 1].has_attachment else ""
        return "\n".join(
            [
                f"The person's turns {'with a coding agent' if self.kind == 'agent' else 'in a chat'}. Replies are "
                f"hidden, labels like [KEY_1] stand for text that is put back later, and {CLIP_LABEL} marks our cuts.",
                *(excerpt(turn, "earlier") for turn in ordered if turn.number < self.number),
                fence(self.text, f"original turn {self.number}{attachment}"),
                *(fence(ends, f"what {label} stands for") for label, ends in pastes.items()),
                *(
                    excerpt(turn, "later, same ask:" if turn.number in self._rework else "later")
                    for turn in ordered
                    if turn.number > self.number
                ),
                *self._cited(),
            ]
        )

    def _cited(self) -> Iterator[str]:
        if not self.weaknesses:
            yield f"Turn {self.number} was ranked among the weakest, with no one weakness cited."
        for weakness in self.weaknesses:
            cited = f"“{weakness.quote[:_QUOTE_CHARACTERS]}”: {weakness.reason}"
            yield fence(cited, f"cited weakness in {weakness.name}")
            if weakness.better:
                yield fence(weakness.better[:_BETTER_CHARACTERS], "the report's short better version, to start from")


def revision_request(rubric: GateRubric, draft: str, failing: Sequence[Mark]) -> str:
    questions = {criterion.key: criterion.question for criterion in rubric.criteria}
    return "\n".join(
        [
            fence(draft, "your last draft"),
            "That draft fell short on what follows. Mend only this, and list the changes from the original turn.",
            *(
                f"{questions[mark.criterion]}\n{fence(f'“{mark.quote}”: {mark.reason}', 'finding')}"
                if mark.quote
                else f"{questions[mark.criterion]}\nNothing in the draft was found to show this."
                for mark in failing
            ),
        ]
    )
