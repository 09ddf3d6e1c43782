from typing import Any

from accounts.models import User
from analysis.documents.models import DocumentCheck

_FIELDS = ("created_at", "status", "error", "agreed_judge", "name", "rubric", "text", "related", "skip")


def exported_for_user(user: User) -> list[dict[str, Any]]:
    return [
        {"id": str(check.pk), **{name: getattr(check, name) for name in _FIELDS}, "report": check.body}
        for check in DocumentCheck.objects.filter(owner=user).order_by("created_at")
    ]
