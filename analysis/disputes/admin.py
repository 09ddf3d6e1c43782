from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.urls import URLPattern, path
from django.views.generic import RedirectView

from analysis.disputes.models import Dispute


@admin.register(Dispute)
class DisputeAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Only a signpost to the queue. The admin's own pages would show and change rows past the rules in access.py."""

    def get_urls(self) -> list[URLPattern]:
        to_queue = self.admin_site.admin_view(RedirectView.as_view(pattern_name="disputes:queue"))
        return [path("", to_queue, name="disputes_dispute_changelist")]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
