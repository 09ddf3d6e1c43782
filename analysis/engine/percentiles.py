"""Where a score stands among sessions of its kind.

A table belongs to one rubric version and one revision of a judge, and never changes. Shipped ones are part of the
built-in judge's data. Those that an installation makes are dated editions, kept in its data folder.
"""

import datetime
import logging
from functools import lru_cache
from pathlib import Path
from typing import Self

import yaml
from pydantic import NonNegativeInt

from analysis.engine.environment import data_dir
from analysis.engine.frozen import Frozen
from analysis.engine.judges._builtin_data import measured_files
from analysis.engine.judges.base import Judge, identity
from analysis.engine.rubric import Rubric
from analysis.engine.scorecard import ReferenceGroup
from analysis.engine.session import Kind
from analysis.engine.wording import judge_title

logger = logging.getLogger(__name__)

FOLDER_NAME = "percentiles"
# With fewer, one session would move a percentile by more than five.
FEWEST_SESSIONS = 20


class Scores(Frozen):
    source: str  # completes "120 chat sessions from ..."
    counts: dict[int, NonNegativeInt]  # how many sessions got each score

    @property
    def sessions(self) -> int:
        return sum(self.counts.values())

    def percentile(self, score: int) -> int:
        """Equal scores count as half below. No sample can show that a score is the lowest or highest there is."""
        below = sum(count for other, count in self.counts.items() if other < score) + self.counts.get(score, 0) / 2
        return max(1, min(99, round(100 * below / self.sessions)))


class PercentileTable(Frozen):
    rubric: str
    rubric_version: str
    edition: NonNegativeInt  # 0 for a shipped table
    date: datetime.date
    judge: str
    judge_revision: int = 1
    model: str | None
    kinds: dict[Kind, Scores]

    @property
    def version(self) -> str:
        return f"{self.rubric_version}+{self.date}.{self.edition}" if self.edition else self.rubric_version

    @property
    def judge_title(self) -> str:
        return judge_title(self.judge, self.model, self.judge_revision)

    @property
    def groups(self) -> dict[Kind, ReferenceGroup]:
        """The kinds that have enough sessions to compare with."""
        return {
            kind: ReferenceGroup(source=scores.source, kind=kind, sessions=scores.sessions, version=self.version)
            for kind, scores in self.kinds.items()
            if scores.sessions >= FEWEST_SESSIONS
        }

    def as_yaml(self) -> str:
        fields = yaml.safe_dump(self.model_dump(), sort_keys=False, allow_unicode=True, default_flow_style=None)
        return f"# Written by `rubric calibrate`: how many sessions of each kind got each score.\n{fields}"

    @classmethod
    def read(cls, path: Path) -> Self:
        return cls.model_validate(yaml.safe_load(path.read_bytes()))


def place_score(rubric: Rubric, judge: Judge, kind: Kind, score: int) -> tuple[int | None, ReferenceGroup | None]:
    """The percentile in the judge's newest table that has enough sessions of this kind, and who they are."""
    for table in reversed(tables_for(rubric)):
        if (table.judge, table.model, table.judge_revision) == identity(judge) and kind in table.groups:
            return table.kinds[kind].percentile(score), table.groups[kind]
    return None, None


def local_folder() -> Path:
    return data_dir() / FOLDER_NAME


def tables_for(rubric: Rubric) -> list[PercentileTable]:
    """Every judge's tables for this version, oldest first. Running workers see a new one at their next report."""
    shipped = [(path, (0, 0)) for path in measured_files("percentiles.yaml").values()]
    tables = [
        table
        for path, stamp in shipped + _table_files(local_folder())
        if (table := _read_table(path, stamp)) and (table.rubric, table.rubric_version) == (rubric.name, rubric.version)
    ]
    return sorted(tables, key=lambda table: (table.edition, table.date))


def _table_files(folder: Path) -> list[tuple[Path, tuple[int, int]]]:
    try:
        files = [(path, path.stat()) for path in sorted(folder.glob("*.yaml"))]
    except OSError as error:
        logger.warning("The percentile tables in %s can't be read: %s.", folder, error.strerror)
        return []
    return [(path, (status.st_mtime_ns, status.st_size)) for path, status in files]


@lru_cache(maxsize=256)
def _read_table(path: Path, _stamp: tuple[int, int]) -> PercentileTable | None:
    """A damaged table must not cost anyone a report that has been paid for."""
    try:
        return PercentileTable.read(path)
    except (OSError, ValueError, yaml.YAMLError):
        logger.warning("%s is not a percentile table, and is ignored.", path)
        return None
