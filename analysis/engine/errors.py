"""Why a session got no report. Each message is fit to show and to log: none holds prompt or model text."""


class ScoringError(Exception):
    pass


class UnscorableError(ScoringError):
    """The session gives too little to grade."""


class JudgeFailedError(ScoringError):
    """The judge can't answer until someone changes something, or it kept answering wrongly."""


class JudgeBusyError(ScoringError):
    """A passing fault. Whoever called the engine owns the retry."""

    def __init__(self, message: str, *, retry_after: float | None = None) -> None:
        super().__init__(message)
        self.retry_after = retry_after
