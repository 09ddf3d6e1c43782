"""Why a model gave no answer. Messages are our own words: a server's may quote the prompt or the key."""

from analysis.engine.errors import JudgeBusyError, JudgeFailedError, ScoringError
from analysis.engine.scorecard import Usage


class ModelError(ScoringError):
    usage = Usage()  # what the job had spent when it failed


class ModelBusyError(ModelError, JudgeBusyError):
    pass


class AnswerLostError(ModelBusyError):
    """The request went out and no whole answer came, so the provider may have charged for it."""


class ModelFailedError(ModelError, JudgeFailedError):
    pass


class SchemaRefusedError(ModelFailedError):
    def __init__(self) -> None:
        super().__init__("The model server refused the answer's schema. Check RUBRIC_MODEL_EXTRA, or change the model.")


class PromptTooLongError(ModelFailedError):
    def __init__(self, window: int | None = None) -> None:
        super().__init__(
            "The model's context is too small for this text. Give the model a larger context, 8,192 tokens or more, "
            "and set RUBRIC_CONTEXT_TOKENS to match."
        )
        self.window = window  # the real size of the context, if the server gave it away
