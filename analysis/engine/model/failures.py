"""Reads a server's error, and says what to do about it."""

import re
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

from analysis.engine.model.errors import (
    ModelBusyError,
    ModelError,
    ModelFailedError,
    PromptTooLongError,
    SchemaRefusedError,
)

FILTERED = "The model provider's content filter blocked this text. Leave out the turn at fault, or use another model."
NOT_AN_API = "The answer did not come from a model API. Check OPENAI_BASE_URL, which usually ends in /v1."
_NO_CREDIT = "The account with the model provider is out of credit. Add credit, then try again."
_BAD_KEY = "The model server did not accept the API key. Check OPENAI_API_KEY."
_FORBIDDEN = "The model server denied access. Check that OPENAI_API_KEY may use the model named in RUBRIC_MODEL."
_NOT_FOUND = "The server has no such model. Check RUBRIC_MODEL, and OPENAI_BASE_URL, which usually ends in /v1."
_BAD_CAP = "The model server refused the cap on output. Lower RUBRIC_OUTPUT_TOKENS, or change RUBRIC_OUTPUT_FIELD."

# Servers agree on neither status nor code, so their words are searched too.
_CREDIT_WORDS = re.compile(r"insufficient.(?:quota|credit|balance|funds)|credit.balance|billing_hard_limit")
_KEY_WORDS = re.compile(r"(?:invalid|incorrect|valid).api.key|api.key.(?:not valid|invalid|expired)")
_OVERFLOW_WORDS = re.compile(
    r"context.(?:length|size|window)|(?:prompt|input) is too long|request too large|maximum number of tokens"
)
_BUSY_WORDS = re.compile(r"rate.limit|overloaded|server_error")
_FILTER_WORDS = re.compile(r"content.(?:filter|policy|management)|moderation|flagged")
_MODEL_WORDS = re.compile(r"model.{0,100}(?:not.found|not exist)|(?:invalid|unknown|not a valid).model")
_SCHEMA_WORDS = re.compile(r"response.format|schema|grammar|structured.output|json.mode")
_CAP_WORDS = re.compile(r"max_(?:completion_)?tokens")
_WINDOW = re.compile(r"(?:n_ctx=|maximum context length is |context length of only |tokens > )(\d{3,8})\b")

_LONGEST_RETRY_AFTER = 24 * 60 * 60


def explain_failure(status: int, body: object, retry_after: str | None) -> ModelError:
    error = _error_fields(body)
    # Only these fields and only their start, since a server may echo the prompt as well.
    words = " ".join(
        f"{name}={error.get(name)}"[:400] for name in ("code", "type", "param", "n_ctx", "message")
    ).lower()
    if status == 200 and re.fullmatch("[45][0-9][0-9]", code := str(error.get("code"))):
        status = int(code)  # a gateway that had already said 200 when its provider failed
    if status == 402 or _CREDIT_WORDS.search(words):
        return ModelFailedError(_NO_CREDIT)
    if status == 401 or _KEY_WORDS.search(words):
        return ModelFailedError(_BAD_KEY)
    if status == 413 or _OVERFLOW_WORDS.search(words):
        window = _WINDOW.search(words)
        return PromptTooLongError(int(window[1]) if window else None)
    if status != 429 and _SCHEMA_WORDS.search(words):
        return SchemaRefusedError()
    if status in (408, 409, 429) or status >= 500 or _BUSY_WORDS.search(words):
        trouble = "is limiting requests" if status == 429 else "had a passing fault"
        message = f"The model server {trouble} (HTTP {status}). Try again in a while."
        return ModelBusyError(message, retry_after=_seconds_to_wait(retry_after or ""))
    return ModelFailedError(_lasting_fault(status, words))


def _lasting_fault(status: int, words: str) -> str:
    if _FILTER_WORDS.search(words):
        return FILTERED
    if status == 403:
        return _FORBIDDEN
    if status == 404 or _MODEL_WORDS.search(words):
        return _NOT_FOUND
    if _CAP_WORDS.search(words):
        return _BAD_CAP
    if status == 405 or 300 <= status < 400:
        return NOT_AN_API
    return (
        f"The model server answered with an error (HTTP {status}). "
        "Check RUBRIC_MODEL and RUBRIC_MODEL_EXTRA, and look in the server's own log."
    )


def _error_fields(body: object) -> dict[str, object]:
    if isinstance(body, list) and body:  # Gemini
        body = body[0]
    if isinstance(body, dict):
        body = body.get("error") or body.get("detail") or body
    if isinstance(body, list) and body and isinstance(body[0], dict):  # servers built on FastAPI
        return {"param": body[0].get("loc"), "message": body[0].get("msg")}
    return body if isinstance(body, dict) else {"message": body}


def _seconds_to_wait(retry_after: str) -> float | None:
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", retry_after):
        return min(float(retry_after), _LONGEST_RETRY_AFTER)
    try:
        moment = parsedate_to_datetime(retry_after)
    except (ValueError, OverflowError):
        return None
    wait = moment.replace(tzinfo=moment.tzinfo or UTC) - datetime.now(UTC)
    return max(0, min(wait.total_seconds(), _LONGEST_RETRY_AFTER))
