"""Which of a session's turns can be rewritten."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, cast

from analysis.engine.judges.base import facts_of
from analysis.engine.judges.configured import configured_judge
from analysis.engine.rewriting._offering_cheaply import likely_turns_to_offer
from analysis.engine.rewriting.weak_turns import MAX_TURN_CHARACTERS, Weakness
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
    return _offers(session, session.rewrites.order_by("turn"), offered_kind())


def _offers(session: PromptSession, asked_for: Iterable[Rewrite], kind: str) -> list[Offer]:
    offered = _offered_turns(session, by_model=kind == "rewrite")
    rewrites = {rewrite.turn: rewrite for rewrite in asked_for}
    return [
        Offer(turn, original_text(session, turn), offered.get(turn, []), rewrites.get(turn))
        for turn in dict.fromkeys([*offered, *rewrites])
    ]


def _offered_turns(session: PromptSession, *, by_model: bool) -> dict[int, list[Weakness]]:
    if not cites_a_weakness(session) or session.current_report is None:
        return {}
    report, kind = findings_of(session.current_report), cast(Kind, session.kind)
    return likely_turns_to_offer(kind, session.transcript.turns, report, by_model=by_model)


def cites_a_weakness(session: PromptSession) -> bool:
    stored = session.current_report
    return stored is not None and any(score.cites("weakness") for score in findings_of(stored).dimensions)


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


def rewrite_section(session: PromptSession, *, has_any: bool = True) -> RewriteSection:
    """A caller that knows the session to have no rewrite spares the query."""
    kind = offered_kind()
    found = _offers(session, session.rewrites.order_by("turn") if has_any else (), kind)
    return RewriteSection(
        found[:_UNFOLDED],
        found[_UNFOLDED:],
        kind,
        offered_judge(),
        cites_a_weakness=cites_a_weakness(session),
    )
