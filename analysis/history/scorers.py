from typing import NamedTuple

from analysis.engine.wording import judge_title


class Scorer(NamedTuple):
    """Everything that must be the same for two scores to be comparable."""

    rubric_version: str
    judge: str
    model: str

    @classmethod
    def from_key(cls, key: str) -> "Scorer":
        return cls(*key.split(":", 2))

    @property
    def key(self) -> str:
        return ":".join(self)

    @property
    def title(self) -> str:
        return f"{judge_title(self.judge, self.model)}, rubric {self.rubric_version}"
