"""Asks a model until its answer is sound, within fixed limits of calls and time."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic

from analysis.engine.model.budget import Budget
from analysis.engine.model.errors import (
    ModelBusyError,
    ModelError,
    ModelFailedError,
    PromptTooLongError,
    SchemaRefusedError,
)
from analysis.engine.model.failures import FILTERED
from analysis.engine.model.meter import metered
from analysis.engine.model.schema import Answer, Schema, outline, read_answer, strict_schema
from analysis.engine.model.settings import ModelSettings
from analysis.engine.model.tokens import Message, estimate_prompt, estimate_tokens, fewest_tokens
from analysis.engine.model.transport import TOO_SLOW, Completion, complete
from analysis.engine.scorecard import Usage
from analysis.engine.session import storable

_MOST_REPAIRS = 2
_MOST_OVERFLOWS = 3
_TIMEOUTS_PER_JOB = 1 + _MOST_REPAIRS
# A smaller count is no context window: the server counted only what it had not cached, or made the number up.
_SMALLEST_WINDOW = 2_000

_CUT_OFF_FAULT = "The answer was cut off. Write much less, with fewer and shorter quotes."
_CUT_OFF = "The model's answer was cut off. Raise RUBRIC_OUTPUT_TOKENS, and the model's context if that is small."
_REFUSED = "The model refused to assess this text. Leave out the turn at fault, or use another model."


@dataclass(frozen=True)
class Question(Generic[Answer]):
    """What to ask, in the form that fits."""

    instructions: str  # sent first, so providers cache them if they are the same from job to job
    text: str
    find_faults: Callable[[Answer], Sequence[str]]  # worded for the model and for logs, so quoting nothing


_Writer = Callable[[int], Question[Answer]]


class ModelClient:
    """Serves one job. Its calls share a deadline, a count of tokens, and what they learn about the server."""

    def __init__(self, settings: ModelSettings) -> None:
        self.usage = Usage()
        self._settings = settings
        self._budget = Budget.within(settings.context_tokens, settings.output_tokens)
        self._deadline = time.monotonic() + _TIMEOUTS_PER_JOB * settings.timeout
        self._sends_schema = True

    @property
    def output_cap(self) -> int:
        """The tokens that an answer may take. It falls if the server finds a prompt too long."""
        return self._budget.output

    def ask(self, answer_type: type[Answer], pose: Callable[[int], Question[Answer]]) -> Answer:
        """An answer with no faults, or a ModelError.

        `pose` writes the question. It is told how many tokens that may take, and is called again with fewer if the
        server finds the prompt too long.
        """
        try:
            return self._ask(answer_type, pose)
        except ModelError as error:
            error.usage = self.usage
            raise

    def _ask(self, answer_type: type[Answer], write: _Writer[Answer]) -> Answer:
        schema = strict_schema(answer_type)
        question, opening = self._open(write, schema)
        reply, repairs, overflows = "", 0, 0
        faults: Sequence[str] = []
        while True:
            try:
                completion = self._call(self._with_repair(opening, reply, faults), schema)
            except PromptTooLongError as error:
                if (overflows := overflows + 1) > _MOST_OVERFLOWS:
                    raise
                self._budget = self._budget.after_overflow(
                    window=error.window, fixed=estimate_prompt(opening[:1]), text=estimate_tokens(question.text)
                )
                question, opening = self._open(write, schema)
                continue
            reply = storable(completion.text)
            answer = read_answer(reply, answer_type)
            if isinstance(answer, list):
                faults = [_CUT_OFF_FAULT] if completion.finish_reason == "length" else answer
            elif not (faults := question.find_faults(answer)):
                return answer
            if (repairs := repairs + 1) > _MOST_REPAIRS:
                raise _gave_up(faults)

    def _open(self, write: _Writer[Answer], schema: Schema) -> tuple[Question[Answer], list[Message]]:
        question = write(self._budget.prompt - estimate_prompt(_opening("", "", schema)))
        opening = _opening(question.instructions, question.text, schema)
        if estimate_prompt(opening) > self._budget.prompt:
            raise PromptTooLongError
        return question, opening

    def _with_repair(self, opening: list[Message], reply: str, faults: Sequence[str]) -> list[Message]:
        """A repair shows the model its last answer if there is room, and as many of the faults as fit."""
        if not faults:
            return opening
        room = self._budget.prompt + self._budget.repair
        repair = [
            *opening,
            Message(role="assistant", content=reply),
            Message(role="user", content=_repair_request(faults)),
        ]
        if reply.strip() and _CUT_OFF_FAULT not in faults and estimate_prompt(repair) <= room:
            return repair
        spare, count = room - estimate_prompt(opening), 1
        while count < len(faults) and estimate_tokens(_repair_request(faults[: count + 1])) < spare:
            count += 1
        # Joined to the question, since some chat templates refuse two user messages in a row.
        system, user = opening
        return [system, Message(role="user", content=f"{user['content']}\n{_repair_request(faults[:count])}")]

    def _call(self, messages: list[Message], schema: Schema) -> Completion:
        if (seconds := min(self._settings.timeout, self._deadline - time.monotonic())) <= 0:
            raise ModelBusyError(TOO_SLOW)
        send = partial(complete, self._settings, self._request(messages, schema), seconds)
        try:
            completion = metered(send, messages, output_cap=self._budget.output, seconds=seconds)
        except SchemaRefusedError:
            if not self._sends_schema:
                raise
            self._sends_schema = False
            return self._call(messages, schema)
        self.usage += completion.usage
        _refuse_unfinished(completion, self._budget.output)
        if _SMALLEST_WINDOW <= completion.usage.prompt_tokens < fewest_tokens(messages):
            raise PromptTooLongError(completion.usage.prompt_tokens)  # cut without a word, as Ollama does
        return completion

    def _request(self, messages: list[Message], schema: Schema) -> dict[str, Any]:
        request = {
            "model": self._settings.model,
            "messages": messages,
            self._settings.output_field: self._budget.output,
        }
        if self._sends_schema:
            json_schema = {"name": "answer", "strict": True, "schema": schema}
            return request | {"response_format": {"type": "json_schema", "json_schema": json_schema}}
        return request


def _opening(instructions: str, text: str, schema: Schema) -> list[Message]:
    return [
        Message(role="system", content=f"{instructions}\n\nAnswer with JSON only:\n{outline(schema)}"),
        Message(role="user", content=text),
    ]


def _refuse_unfinished(completion: Completion, output_cap: int) -> None:
    if completion.refused:
        raise ModelFailedError(_REFUSED)
    if completion.finish_reason == "content_filter":
        raise ModelFailedError(FILTERED)
    if completion.finish_reason == "error":
        raise ModelBusyError("The model stopped part of the way through its answer. Try again in a while.")
    if completion.finish_reason == "length":
        used = completion.usage.prompt_tokens + completion.usage.completion_tokens
        if used >= _SMALLEST_WINDOW and 0 < completion.usage.completion_tokens < output_cap * 0.9:
            raise PromptTooLongError(used)  # stopped short of our cap, so by the end of its context
        if not completion.text.strip():
            raise ModelFailedError(_CUT_OFF)  # it all went on hidden reasoning, and would again


def _repair_request(faults: Sequence[str]) -> str:
    return "\n- ".join(["Your last answer had these faults. Give the whole answer again without them.", *faults])


def _gave_up(faults: Sequence[str]) -> ModelFailedError:
    if _CUT_OFF_FAULT in faults:
        return ModelFailedError(_CUT_OFF)
    return ModelFailedError(
        f"The model gave {_MOST_REPAIRS + 1} answers that broke the rules ({faults[0].removesuffix('.')}). "
        "Try again, or name a more capable model in RUBRIC_MODEL."
    )
