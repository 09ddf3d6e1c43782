"""Every write to a share."""

from analysis.sessions.models import PromptSession
from analysis.sharing.models import Share


def share_card(*, session: PromptSession) -> Share:
    """A card that is already shared keeps its link."""
    return Share.objects.get_or_create(session=session)[0]


def revoke_share(*, session: PromptSession) -> None:
    Share.objects.filter(session=session).delete()
