"""Lets whoever runs the engine count, and limit, every call to a model."""

from collections.abc import Callable, Sequence
from contextvars import ContextVar
from typing import Protocol

from analysis.engine.model.errors import AnswerLostError, ModelError
from analysis.engine.model.tokens import Message, estimate_prompt, estimate_tokens
from analysis.engine.model.transport import Completion
from analysis.engine.scorecard import Usage


class Meter(Protocol):
    def reserve(self, tokens: int, seconds: float) -> Callable[[Usage], None]:
        """Raises to stop a call that may take so many tokens and so long. Gives the function that settles it."""


# A new thread starts without it, so work that fans out must use contextvars.copy_context.
METER: ContextVar[Meter | None] = ContextVar("meter", default=None)


def metered(
    send: Callable[[], Completion], messages: Sequence[Message], *, output_cap: int, seconds: float
) -> Completion:
    if (meter := METER.get()) is None:
        return send()
    prompt = estimate_prompt(messages)
    settle = meter.reserve(prompt + output_cap, seconds)
    cost = Usage(calls=1, prompt_tokens=prompt, completion_tokens=output_cap)  # unless we learn better
    try:
        completion = send()
    except ModelError as error:
        if not isinstance(error, AnswerLostError):
            cost = Usage(calls=1)
        raise
    else:
        # Some servers give no counts.
        cost = Usage(
            calls=1,
            prompt_tokens=completion.usage.prompt_tokens or prompt,
            completion_tokens=completion.usage.completion_tokens or estimate_tokens(completion.text),
        )
        return completion
    finally:
        settle(cost)
