"""The only way to load a history for a request."""

from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.users import current_user
from analysis.history.models import Entry


def own_entries(request: HttpRequest) -> QuerySet[Entry]:
    """One for each scored session that no later version has replaced."""
    user = current_user(request)
    return Entry.objects.filter(session__owner=user, session__is_replaced=False) if user else Entry.objects.none()
