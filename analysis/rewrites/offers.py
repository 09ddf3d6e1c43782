"""Which of a session's turns can be rewritten."""

from dataclasses import dataclass
from typing import Literal, cast

from analysis.engine.judges.base import facts_of
from analysis.engine.judges.configured import configured_judge
from analysis.engine.rewriting._offering_cheaply import likely_turns_to_offer
from analysis.engine.rewriting.weak_turns import MAX_TURN_CHARACTERS, Weakness, weak_turns
from analysis.engine.session import Kind
from analysis.rewrites.models import Rewrite
from analysis.sessions._findings import findings_of
from analysis.sessions.consent import offered_judge
from analysis.sessions.models import PromptSession

TOO_LONG = f"This turn is too long to rewrite: the limit is {MAX_TURN_CHARACTERS:,} characters."
_UNFOLDED = 3


@dataclass(frozen=True)
class Offer:
    turn: int
    text: str
    weaknesses: list[Weakness]
    rewrite: Rewrite | None

    @property
    def is_too_long(self) -> bool:
        return len(self.text) > MAX_TURN_CHARACTERS

    @property
    def dimension_names(self) -> list[str]:
        return list(dict.fromkeys(weakness.name for weakness in self.weaknesses))


def offers(session: PromptSession) -> list[Offer]:
    """The weakest first. A turn that has been rewritten stays listed, though it may no longer be offered."""
    offered = _offered_turns(session)
    rewrites = {rewrite.turn: rewrite for rewrite in session.rewrites.order_by("turn")}
    return [
        Offer(turn, original_text(session, turn), offered.get(turn, []), rewrites.get(turn))
        for turn in dict.fromkeys([*offered, *rewrites])
    ]


def _offered_turns(session: PromptSession) -> dict[int, list[Weakness]]:
    if not cites_a_weakness(session) or session.current_report is None:
        return {}
    report, kind = findings_of(session.current_report), cast(Kind, session.kind)
    return likely_turns_to_offer(kind, session.transcript.turns, report, by_model=offered_kind() == "rewrite")


def cites_a_weakness(session: PromptSession) -> bool:
    return bool(session.current_report and weak_turns(findings_of(session.current_report)))


def offered_kind() -> Literal["rewrite", "outline"]:
    return "rewrite" if facts_of(configured_judge()).model_settings else "outline"


def original_text(session: PromptSession, turn: int) -> str:
    return str(session.transcript.turns[turn - 1]["text"])


@dataclass(frozen=True)
class RewriteSection:
    """The offers as the report page shows them."""

    first: list[Offer]
    more: list[Offer]
    kind: str
    judge: str
    too_long: str = TOO_LONG
    cites_a_weakness: bool = False


def rewrite_section(session: PromptSession) -> RewriteSection:
    found = offers(session)
    return RewriteSection(
        found[:_UNFOLDED],
        found[_UNFOLDED:],
        offered_kind(),
        offered_judge(),
        cites_a_weakness=cites_a_weakness(session),
    )
