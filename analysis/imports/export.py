from typing import Any

from accounts.models import User
from analysis.imports.access import ledger_of, progress_of
from analysis.imports.models import Version
from analysis.sessions.models import PromptSession


def exported(session: PromptSession) -> dict[str, Any] | None:
    version = Version.objects.filter(session=session).select_related("conversation").first()
    if version is None:
        return None
    return {
        "conversation": version.conversation.key,
        "import": version.brought_by_id and str(version.brought_by_id),
        "replaced_by": session.replaced_by_id and str(session.replaced_by_id),
    }


def exported_for_user(user: User) -> dict[str, Any]:
    return {
        "imports": [
            {"created_at": run.created_at.isoformat(), "judge": run.agreed_judge, "awaited": run.awaited or []}
            | progress_of(run).model_dump(mode="json")
            for run in user.imports.order_by("created_at")
        ],
        "conversations": [entry.model_dump(mode="json") for entry in ledger_of(user).conversations],
    }
