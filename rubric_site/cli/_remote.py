"""Talking to a Rubric server with a token."""

import json
import re
import time
from typing import Any, TypeVar
from urllib.parse import urlsplit
from uuid import uuid4

import httpx2
from pydantic import BaseModel, ValidationError

from analysis.engine.environment import env_secret
from rubric_site.cli.exits import UsageError, warn
from rubric_site.configuration import is_loopback

TOKEN_VARIABLE = "RUBRIC_TOKEN"
RETRY_SECONDS = (1, 3, 8)
POLL_SECONDS = 0.5

Answer = TypeVar("Answer", bound=BaseModel)


class _Refusal(BaseModel):
    detail: str
    faults: list[str] = []


class RefusedError(UsageError):
    def __init__(self, site: str, status: int, refusal: _Refusal) -> None:
        super().__init__(f"{site} refused: {refusal.detail}")
        self.status = status
        self.faults = refusal.faults


class Remote:
    def __init__(self, url: str, token: str | None) -> None:
        self.name = _site_address(url)
        # Added when the server fails, once there is something to say of the work so far.
        self.advice = ""
        token = (token or env_secret(TOKEN_VARIABLE)).strip()
        if not re.fullmatch("[!-~]+", token):
            raise UsageError(f"--url needs a token from that site's settings page, in --token or ${TOKEN_VARIABLE}.")
        # It follows no redirect, so the token and the turns go only where the person said.
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        self._client = httpx2.Client(headers=headers, timeout=60)

    def ask(
        self,
        answer: type[Answer],
        method: str,
        path: str,
        body: Any = None,
        *,
        waits: tuple[int, ...] = RETRY_SECONDS,
        headers: dict[str, str] | None = None,
    ) -> Answer:
        # Escaped to ASCII, because UTF-8 can't hold a lone surrogate.
        content = None if body is None else json.dumps(body)
        if method != "GET":
            # A retry comes back here with the key of its first try, so the server acts only once.
            headers = {"Idempotency-Key": str(uuid4()), **(headers or {})}
        try:
            response = self._client.request(method, f"{self.name}/api/v1{path}", content=content, headers=headers)
        except httpx2.RequestError as error:
            trouble = f"can't be reached ({type(error).__name__})"
        else:
            if response.status_code == 409 and "Retry-After" in response.headers:
                trouble = "is still working on this request"
            elif response.status_code >= 500:
                trouble = f"answered with error {response.status_code}{_reason(response)}"
            else:
                return self._read(answer, response)
        if not waits:
            raise UsageError(f"{self.name} {trouble}. {self.advice}".strip())
        time.sleep(waits[0])
        return self.ask(answer, method, path, body, waits=waits[1:], headers=headers)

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
            raise RefusedError(self.name, response.status_code, _Refusal.model_validate_json(response.content))
        except ValidationError:
            raise UsageError(f"{self.name} doesn't answer as a Rubric server does ({response.status_code}).") from None


def _reason(response: httpx2.Response) -> str:
    """Such as a full disk. A proxy's error page gives none."""
    try:
        return f": {_Refusal.model_validate_json(response.content).detail.removesuffix('.')}"
    except ValidationError:
        return ""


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
