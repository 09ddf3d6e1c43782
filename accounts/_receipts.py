"""What views and deletions need to know of the answers that are kept for repeats."""

from django.apps import apps
from django.db.models import Exists, OuterRef, UUIDField
from django.http import HttpResponse

from accounts.models import Receipt


class KeptPage(HttpResponse):
    """The answer of a form that has acted and can't redirect. A repeat gets it as it would a redirect."""


def forget_answers_about_the_deleted() -> None:
    """The receipts stay, so that a late repeat doesn't bring back what was deleted."""
    receipts = Receipt.objects.filter(subject__isnull=False)
    for model in apps.get_models():
        if isinstance(model._meta.pk, UUIDField):
            receipts = receipts.exclude(Exists(model._base_manager.filter(pk=OuterRef("subject"))))
    receipts.update(answer="", content_digest="", subject=None, held_until=None)
