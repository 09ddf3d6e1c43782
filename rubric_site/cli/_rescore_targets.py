"""What `rubric rescore` works on: one session or the whole history, on a server or on this computer."""

import os
import time
from collections.abc import Iterator
from typing import Protocol
from urllib.parse import quote
from uuid import UUID

from analysis.sessions._rescoring.schemas import Agreement, Rescoring, SessionRescoring
from rubric_site.cli._remote import POLL_SECONDS, Remote


class Target(Protocol):
    name: str

    def standing(self) -> Rescoring: ...

    def ask(self, agreement: Agreement) -> None: ...

    def withdraw(self) -> None: ...

    def score(self) -> Iterator[int]:
        """How many are still in line, now and then, until none is."""

    def where_to_look(self) -> str: ...


def open_target(url: str | None, token: str | None, session_id: UUID | None) -> Target:
    if url is not None:
        return _OnServer(Remote(url, token), session_id)
    import django

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rubric_site.settings")
    django.setup()
    from rubric_site.cli._rescore_local import OnThisComputer  # its models need Django to be set up

    return OnThisComputer(session_id)


class _OnServer:
    def __init__(self, remote: Remote, session_id: UUID | None) -> None:
        self.name = remote.name
        self._remote, self._session_id = remote, session_id
        self._path = f"/sessions/{session_id}/rescore" if session_id else "/sessions/rescore"
        self._answer = SessionRescoring if session_id else Rescoring

    def standing(self) -> Rescoring:
        if self._remote.advice:
            return self._remote.ask(self._answer, "GET", self._path)
        return self._remote.ask(self._answer, "GET", self._path, waits=())  # a wrong address fails at once

    def ask(self, agreement: Agreement) -> None:
        self._remote.advice = "What it has taken on goes ahead. Run this again to see how far it is."
        if self._session_id:
            path = f"{self._path}?change_judge={agreement.change_judge:d}"
            self._remote.ask(self._answer, "POST", path, headers={"Rubric-Judge": quote(agreement.judge)})
        else:
            self._remote.ask(self._answer, "POST", self._path, agreement.model_dump())

    def withdraw(self) -> None:
        self._remote.ask(self._answer, "DELETE", self._path)

    def score(self) -> Iterator[int]:
        while left := self.standing().in_line:
            yield left
            time.sleep(POLL_SECONDS)

    def where_to_look(self) -> str:
        return f"See {self.name}/sessions/{self._session_id or 'rescore'}/"
