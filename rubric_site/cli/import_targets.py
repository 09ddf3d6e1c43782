"""Where `rubric import` sends to: a server, or the history on this computer."""

import json
import os
import re
import time
from collections.abc import Iterator
from typing import Any, Protocol, TypeVar
from urllib.parse import urlsplit

import httpx2
from pydantic import BaseModel, ValidationError

from analysis.engine.environment import env_text
from analysis.imports.schemas import Ledger, Opening, Progress
from rubric_site.cli.exits import UsageError, warn
from rubric_site.configuration import is_loopback

TOKEN_VARIABLE = "RUBRIC_TOKEN"
RETRY_SECONDS = (1, 3, 8)
POLL_SECONDS = 0.5

Answer = TypeVar("Answer", bound=BaseModel)


class Target(Protocol):
    """Takes one import."""

    name: str

    def ledger(self) -> Ledger: ...

    def open(self, opening: Opening) -> Progress: ...

    def add(self, number: int, conversations: list[dict[str, Any]]) -> Progress: ...

    def score(self) -> Iterator[int]:
        """How many are still in line, now and then, until none is."""

    def progress(self) -> Progress: ...

    def where_to_look(self, progress: Progress) -> str: ...


def open_target(url: str | None, token: str | None) -> Target:
    if url is not None:
        return Server(url, (token or env_text(TOKEN_VARIABLE)).strip())
    import django

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rubric_site.settings")
    django.setup()
    from rubric_site.cli.import_local import LocalHistory  # its models need Django to be set up

    return LocalHistory()


class Server:
    def __init__(self, url: str, token: str) -> None:
        self.name = _site_address(url)
        if not re.fullmatch("[!-~]+", token):
            raise UsageError(f"--url needs a token from that site's settings page, in --token or ${TOKEN_VARIABLE}.")
        # It follows no redirect, so the token and the turns go only where the person said.
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        self._client = httpx2.Client(headers=headers, timeout=60)
        self._path: str | None = None

    def ledger(self) -> Ledger:
        return self._ask(Ledger, "/ledger", waits=())

    def open(self, opening: Opening) -> Progress:
        progress = self._ask(Progress, "", opening.model_dump(mode="json"), waits=())
        self._path = f"/{progress.id}"
        return progress

    def add(self, number: int, conversations: list[dict[str, Any]]) -> Progress:
        return self._ask(Progress, f"{self._path}/batches", {"number": number, "conversations": conversations})

    def score(self) -> Iterator[int]:
        while self._path and (left := self.progress().in_line):
            yield left
            time.sleep(POLL_SECONDS)

    def progress(self) -> Progress:
        return self._ask(Progress, f"{self._path}")

    def where_to_look(self, progress: Progress) -> str:
        return f"See {self.name}{progress.url}"

    def _ask(self, answer: type[Answer], path: str, body: Any = None, waits: tuple[int, ...] = RETRY_SECONDS) -> Answer:
        # Escaped to ASCII, because UTF-8 can't hold a lone surrogate.
        content = None if body is None else json.dumps(body)
        try:
            response = self._client.request(
                "POST" if body else "GET", f"{self.name}/api/v1/imports{path}", content=content
            )
        except httpx2.RequestError as error:
            trouble = f"can't be reached ({type(error).__name__})"
        else:
            if response.status_code < 500:
                return self._read(answer, response)
            trouble = f"answered with error {response.status_code}"
        if not waits:
            resume = " Run this again, and it goes on where it stopped." if self._path else ""
            raise UsageError(f"{self.name} {trouble}.{resume}")
        time.sleep(waits[0])
        return self._ask(answer, path, body, waits[1:])

    def _read(self, answer: type[Answer], response: httpx2.Response) -> Answer:
        if response.status_code == 401:
            raise UsageError(f"{self.name} doesn't know that token. Make one on its settings page.")
        if response.is_redirect:
            raise UsageError(
                f"{self.name} redirects to {response.headers.get('Location')}. Give the site's own address."
            )
        try:
            if response.is_success:
                return answer.model_validate_json(response.content)
            raise UsageError(f"{self.name} refused: {_Refusal.model_validate_json(response.content).detail}")
        except ValidationError:
            raise UsageError(f"{self.name} doesn't answer as a Rubric server does ({response.status_code}).") from None


class _Refusal(BaseModel):
    detail: str


def _site_address(url: str) -> str:
    """Any page of the site will do, since people copy from the address bar."""
    try:
        parts = urlsplit(url.strip())
        host = parts.hostname if parts.scheme in ("http", "https") and parts.port != 0 else None
    except ValueError:
        host = None
    if not host or not re.fullmatch(r"[\w.:\[\]-]+", parts.netloc):
        raise UsageError("--url must be an address such as https://rubric.example.com.")
    if parts.scheme == "http" and not is_loopback(host):
        warn("Over http, anyone on the way can read your token and your turns.")
    return f"{parts.scheme}://{parts.netloc}"
