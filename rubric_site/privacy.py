"""The privacy page: docs/privacy.md as it applies to this site."""

from urllib.parse import urlsplit

from django.conf import settings
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from analysis.disputes.models import HOURS_TO_CONFIRM
from analysis.engine.judges.configured import configured_judge
from analysis.engine.redaction import LEFT_ALONE, REDACTED_KINDS
from analysis.engine.session import MAX_MEGABYTES, MAX_TURNS

_SHOWN = (
    "ALLOW_GUESTS",
    "DAILY_TOKENS",
    "DEBUG",
    "EMAIL_HOST",
    "GUEST_DAYS",
    "IS_LAPTOP",
    "OPERATOR_EMAIL",
    "RETENTION_DAYS",
    "STORE_REDACTED_ONLY",
)


@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    judge = configured_judge()
    context = {
        **{name.lower(): getattr(settings, name) for name in _SHOWN},
        "model": judge.model,
        "model_host": judge.host,
        "sells_premium": bool(settings.STRIPE_PRICE),
        "is_encrypted": urlsplit(settings.SITE_URL).scheme == "https",
        "is_production": settings.IS_PRODUCTION,
        "is_sqlite": connection.vendor == "sqlite",
        "redacted_kinds": REDACTED_KINDS,
        "left_alone": LEFT_ALONE,
        "hours_to_confirm": HOURS_TO_CONFIRM,
        "max_turns": MAX_TURNS,
        "max_megabytes": MAX_MEGABYTES,
    }
    return render(request, "privacy/page.html", context)
