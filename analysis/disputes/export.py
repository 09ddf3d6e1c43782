"""A session's disputes, for "download all my data"."""

from typing import Any

from analysis.disputes.schemas import OwnDispute
from analysis.sessions.models import PromptSession


def exported(session: PromptSession) -> list[dict[str, Any]]:
    return [OwnDispute.from_orm(dispute).model_dump(mode="json") for dispute in session.disputes.with_reports()]
