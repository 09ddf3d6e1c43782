"""Asks a model until its answer is sound, within fixed limits of calls and time."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any, Generic

from pydantic import BaseModel

from analysis.engine.model import _advice
from analysis.engine.model._cuts import SMALLEST_WINDOW, refuse_cut_prompt
from analysis.engine.model._refusals import CapFieldRefusedError, CapTooHighError, RepairCutError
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
from analysis.engine.model.tokens import Message, estimate_prompt, estimate_tokens, prompt_fits
from analysis.engine.model.transport import TOO_SLOW, Completion, complete
from analysis.engine.scorecard import Usage
from analysis.engine.session import storable

_MOST_REPAIRS = 2
_MOST_OVERFLOWS = 3
_TIMEOUTS_PER_JOB = 1 + _MOST_REPAIRS
_TIGHTEST_CONTEXT = 4_096  # the smallest that a session fits, and the default of most servers on a laptop
_OTHER_FIELD = {"max_tokens": "max_completion_tokens", "max_completion_tokens": "max_tokens"}

_CUT_OFF_FAULT = "The answer was cut off. Write much less, with fewer and shorter quotes."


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
        self._output_field = settings.output_field
        self._shows_last_answer = True

    @property
    def output_cap(self) -> int:
        """The tokens that an answer may take. It falls if the server finds a prompt too long."""
        return self._budget.output

    def ask(self, answer_type: type[Answer], pose: Callable[[int], Question[Answer]]) -> Answer:
        """An answer with no faults, or a ModelError whose advice is for whoever set the model.

        `pose` writes the question. It is told how many tokens that may take, and is called again with fewer if the
        server finds the prompt too long.
        """
        try:
            return self._ask(answer_type, pose)
        except ModelError as error:
            error.usage = self.usage
            error.args = (_advice.for_whoever_set(self._settings, str(error)),)
            raise

    def _ask(self, answer_type: type[Answer], write: _Writer[Answer]) -> Answer:
        schema = strict_schema(answer_type)
        question, opening = self._open(write, answer_type)
        reply, repairs, overflows, counted = "", 0, 0, 0
        faults: Sequence[str] = []
        while True:
            messages = self._with_repair(opening, reply, faults)
            try:
                completion = self._call(messages, schema)
                refuse_cut_prompt(messages, completion.usage.prompt_tokens, counted)
                _refuse_unfinished(completion, self._budget.output)
            except RepairCutError:
                self._shows_last_answer = False
                continue
            except (PromptTooLongError, CapTooHighError) as error:
                overflows += 1
                self._budget = self._tighter(error, overflows, opening)
                try:
                    question, opening = self._open(write, answer_type)
                except PromptTooLongError:
                    raise error from None  # which knows what the limit was
                counted = 0
                continue
            if messages is opening:
                counted = completion.usage.prompt_tokens
            reply = storable(completion.text)
            answer = read_answer(reply, answer_type)
            if isinstance(answer, list):
                faults = [_CUT_OFF_FAULT] if completion.finish_reason == "length" else answer
            elif not (faults := question.find_faults(answer)):
                return answer
            if (repairs := repairs + 1) > _MOST_REPAIRS:
                raise _gave_up(faults)

    def _tighter(self, error: PromptTooLongError | CapTooHighError, overflows: int, opening: list[Message]) -> Budget:
        """The budget to try next. Raises the error if there is none."""
        budget = self._budget
        if isinstance(error, CapTooHighError):
            if error.most >= budget.output:
                raise error
            return budget.with_output(error.most)
        window = error.window
        if overflows > _MOST_OVERFLOWS:
            # Halving a long text may never get down to a small window that the server doesn't name.
            if estimate_prompt(opening) + budget.output <= _TIGHTEST_CONTEXT or budget.context <= _TIGHTEST_CONTEXT:
                raise error
            window = _TIGHTEST_CONTEXT
        fixed, text = estimate_prompt(opening[:1]), estimate_tokens(opening[1]["content"])
        return budget.after_overflow(window=window, fixed=fixed, text=text)

    def _open(self, write: _Writer[Answer], answer_type: type[Answer]) -> tuple[Question[Answer], list[Message]]:
        question = write(self._budget.prompt - estimate_prompt(_opening("", "", answer_type)))
        opening = _opening(question.instructions, question.text, answer_type)
        if not prompt_fits(opening, self._budget.prompt):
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
        is_worth_showing = self._shows_last_answer and reply.strip() and _CUT_OFF_FAULT not in faults
        if is_worth_showing and estimate_prompt(repair) <= room:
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
        except CapFieldRefusedError:
            if self._output_field != self._settings.output_field:
                raise
            self._output_field = _OTHER_FIELD[self._output_field]
            return self._call(messages, schema)
        self.usage += completion.usage
        return completion

    def _request(self, messages: list[Message], schema: Schema) -> dict[str, Any]:
        request = {
            "model": self._settings.model,
            "messages": messages,
            self._output_field: self._budget.output,
        }
        if self._sends_schema:
            json_schema = {"name": "answer", "strict": True, "schema": schema}
            return request | {"response_format": {"type": "json_schema", "json_schema": json_schema}}
        return request


def _opening(instructions: str, text: str, answer_type: type[BaseModel]) -> list[Message]:
    return [
        Message(role="system", content=f"{instructions}\n\nAnswer with JSON only:\n{_outline(answer_type)}"),
        Message(role="user", content=text),
    ]


@lru_cache(maxsize=16)
def _outline(answer_type: type[BaseModel]) -> str:
    return outline(strict_schema(answer_type))


def _refuse_unfinished(completion: Completion, output_cap: int) -> None:
    if completion.refused:
        raise ModelFailedError(_advice.REFUSED.text())
    if completion.finish_reason == "content_filter":
        raise ModelFailedError(FILTERED)
    if completion.finish_reason == "error":
        raise ModelBusyError("The model stopped part of the way through its answer. Try again in a while.")
    if completion.finish_reason == "length":
        used = completion.usage.prompt_tokens + completion.usage.completion_tokens
        if used >= SMALLEST_WINDOW and 0 < completion.usage.completion_tokens < output_cap * 0.9:
            raise PromptTooLongError(used)  # stopped short of our cap, so by the end of its context
        if not completion.text.strip():
            raise ModelFailedError(_advice.CUT_OFF.text())  # it all went on hidden reasoning, and would again


def _repair_request(faults: Sequence[str]) -> str:
    return "\n- ".join(["Your last answer had these faults. Give the whole answer again without them.", *faults])


def _gave_up(faults: Sequence[str]) -> ModelFailedError:
    if _CUT_OFF_FAULT in faults:
        return ModelFailedError(_advice.CUT_OFF.text())
    return ModelFailedError(_advice.BROKE_THE_RULES.text(_MOST_REPAIRS + 1, faults[0].removesuffix(".")))
