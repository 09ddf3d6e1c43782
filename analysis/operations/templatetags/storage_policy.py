from django import template
from django.conf import settings

register = template.Library()


@register.simple_tag
def storage_policy() -> dict[str, int | bool]:
    return {"days": settings.RETENTION_DAYS, "is_redacted": settings.STORE_REDACTED_ONLY}
