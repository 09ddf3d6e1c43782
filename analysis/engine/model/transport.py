"""One call to a model server.

The libraries' exceptions hold the request and the reply. Ours are raised outside any `except`, so none chains to them.
"""

import json
import ssl
import threading
import time
from contextlib import closing, suppress
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel, Field, ValidationError
from pydantic_core import to_json

from analysis.engine.model import _advice
from analysis.engine.model.errors import AnswerLostError, ModelBusyError, ModelError, ModelFailedError
from analysis.engine.model.failures import NOT_AN_API, explain_failure
from analysis.engine.model.settings import ModelSettings
from analysis.engine.scorecard import Usage

if TYPE_CHECKING:
    import httpx2

CONNECT_SECONDS = 10
TOO_SLOW = _advice.TOO_SLOW.text()
_UNREACHABLE = _advice.UNREACHABLE.text()
_MOST_REPLY_BYTES = 8 * 1024 * 1024
_this_thread = threading.local()


@dataclass(frozen=True)
class Completion:
    text: str = field(repr=False)
    finish_reason: str | None
    refused: bool
    usage: Usage


class _Part(BaseModel):
    text: str = ""


class _Message(BaseModel):
    content: str | list[_Part] | None = None
    refusal: str | None = None


class _Choice(BaseModel):
    message: _Message = _Message()
    finish_reason: str | None = None


class _Counts(BaseModel):
    prompt_tokens: int | None = Field(default=None, ge=0)
    completion_tokens: int | None = Field(default=None, ge=0)
    total_tokens: int | None = None


class _Body(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: _Counts | None = None


def complete(settings: ModelSettings, request: dict[str, Any], seconds: float) -> Completion:
    outcome = _post(settings, request, seconds)
    if isinstance(outcome, ModelError):
        raise outcome
    return outcome


def _post(settings: ModelSettings, request: dict[str, Any], seconds: float) -> Completion | ModelError:
    # Importing openai takes seconds, which only a real call should pay.
    import httpx2
    import openai

    client = openai.OpenAI(
        base_url=settings.base_url,
        api_key=settings.api_key or "none",  # the client insists on one
        default_query={"api-version": settings.api_version} if settings.api_version else None,
        # Azure's versioned addresses take the key in a header of their own.
        default_headers={"api-key": settings.api_key} if settings.api_version and settings.api_key else None,
        max_retries=0,
        timeout=httpx2.Timeout(seconds, connect=min(seconds, CONNECT_SECONDS)),
        http_client=_http_client(),
    )
    # The library's typed method would walk the whole schema twice in Python, to change nothing.
    content = to_json({**request, **settings.extra_body})
    deadline = time.monotonic() + seconds
    body = bytearray()
    try:
        response = client.post(
            "/chat/completions",
            content=content,
            cast_to=httpx2.Response,
            options={"security": {"bearer_auth": True}},  # and never an OPENAI_ADMIN_KEY
            stream=True,
        )
        with closing(response):
            # The library's timeout is for each read, and some gateways trickle blanks while they wait.
            for chunk in response.iter_bytes():
                body += chunk
                if time.monotonic() > deadline:
                    return AnswerLostError(TOO_SLOW)
                if len(body) > _MOST_REPLY_BYTES:
                    return ModelFailedError(NOT_AN_API)
    except openai.APIStatusError as error:
        return explain_failure(error.status_code, error.body, error.response.headers.get("retry-after"))
    except (openai.APITimeoutError, httpx2.TimeoutException) as error:
        never_connected = isinstance(error.__cause__, httpx2.ConnectTimeout)
        return ModelBusyError(_UNREACHABLE) if never_connected else AnswerLostError(TOO_SLOW)
    except (openai.APIConnectionError, httpx2.RequestError) as error:
        never_connected = isinstance(error.__cause__, httpx2.ConnectError)
        return ModelBusyError(_UNREACHABLE) if never_connected else AnswerLostError(_UNREACHABLE)
    return _read_body(body, response.headers.get("retry-after"))


def _http_client() -> "httpx2.Client":
    """A thread builds one, which keeps nothing from call to call: no key, no cookie and no connection.

    A server may close a kept connection just as a call is sent. That would count as a lost answer, and be charged.
    """
    import httpx2

    client: httpx2.Client | None = getattr(_this_thread, "client", None)
    if client is None:
        client = _this_thread.client = httpx2.Client(
            follow_redirects=False,  # text goes to the host that the person was told about, and no other
            verify=_tls_context(),
            limits=httpx2.Limits(max_keepalive_connections=0),
        )
    client.cookies.clear()
    return client


@cache
def _tls_context() -> ssl.SSLContext:
    """Loading the trusted certificates takes longer than all the rest of a call's own work."""
    import httpx2

    return httpx2.create_ssl_context()


def _read_body(body: bytearray, retry_after: str | None) -> Completion | ModelError:
    try:
        fields = json.loads(body)
    except (ValueError, RecursionError):
        return ModelFailedError(NOT_AN_API)
    with suppress(ValidationError):
        return _completion(_Body.model_validate(fields))
    if isinstance(fields, list) or (isinstance(fields, dict) and fields.get("error")):
        return explain_failure(200, fields, retry_after)
    return ModelFailedError(NOT_AN_API)


def _completion(body: _Body) -> Completion:
    choice, counts = body.choices[0], body.usage or _Counts()
    content = choice.message.content or ""
    read = counts.prompt_tokens or 0
    # Some servers count hidden reasoning in the total alone.
    written = max(counts.completion_tokens or 0, (counts.total_tokens or 0) - read)
    return Completion(
        text=content if isinstance(content, str) else "".join(part.text for part in content),
        finish_reason=choice.finish_reason,
        refused=bool(choice.message.refusal) or choice.finish_reason == "refusal",
        usage=Usage(calls=1, prompt_tokens=read, completion_tokens=written),
    )
