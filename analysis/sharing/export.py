from analysis.sessions.models import PromptSession
from analysis.sharing.access import share_of


def exported(session: PromptSession) -> dict[str, str] | None:
    """None unless the session's card is shared."""
    share = share_of(session)
    return {"url": share.url, "shared_at": share.created_at.isoformat()} if share else None
