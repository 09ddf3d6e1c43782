"""The only way to load checks for a request. Another's looks just like one that doesn't exist."""

from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from accounts.users import current_user
from analysis.documents.models import DocumentCheck


def own_checks(request: HttpRequest) -> QuerySet[DocumentCheck]:
    """Newest first. Texts and results are loaded only when they are read."""
    user = current_user(request)
    checks = DocumentCheck.objects.filter(owner=user) if user else DocumentCheck.objects.none()
    return checks.defer("text", "related", "body")


def own_check(request: HttpRequest, check_id: UUID) -> DocumentCheck:
    return get_object_or_404(own_checks(request), pk=check_id)
