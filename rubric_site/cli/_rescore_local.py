"""A rescore of the history on this computer."""

from collections.abc import Iterator
from uuid import UUID

from analysis.sessions import _admission
from analysis.sessions._rescoring import actions
from analysis.sessions._rescoring.schemas import Agreement, Rescoring
from analysis.sessions._rescoring.standing import history_standing, session_standing
from rubric_site.cli._local import WHERE_TO_LOOK, open_history, refusals_as_usage_errors, score_here
from rubric_site.cli.exits import UsageError


class OnThisComputer:
    def __init__(self, session_id: UUID | None) -> None:
        self._owner, self.name = open_history()
        self._session = self._owner.prompt_sessions.filter(pk=session_id).first() if session_id else None
        if session_id and not self._session:
            raise UsageError(f"There is no such session in {self.name}. For one on a server, add --url.")

    def standing(self) -> Rescoring:
        return session_standing(self._session) if self._session else history_standing(self._owner)

    def ask(self, agreement: Agreement) -> None:
        judge, change_judge = agreement.judge, agreement.change_judge
        with refusals_as_usage_errors():
            if self._session:
                actions.rescore_session(session=self._session, shown_judge=judge, change_judge=change_judge)
            else:
                actions.rescore_history(owner=self._owner, shown_judge=judge, change_judge=change_judge)

    def withdraw(self) -> None:
        actions.withdraw(owner=self._owner, session=self._session)

    def score(self) -> Iterator[int]:
        _admission.admit(self._owner.pk)  # an earlier run may have been stopped before it got that far
        lane = actions.rescores_of(self._owner, self._session)
        return score_here(lambda: actions.score_next(self._owner, self._session), lambda: _admission.left_in(lane))

    def where_to_look(self) -> str:
        return WHERE_TO_LOOK
