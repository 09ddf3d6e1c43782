from typing import Any

from django import template
from django.conf import settings

register = template.Library()


@register.simple_tag
def site_settings() -> dict[str, Any]:
    """The settings that pages speak of."""
    return {
        "url": settings.SITE_URL,
        "operator_email": settings.OPERATOR_EMAIL,
        "mail_goes_to_console": not settings.EMAIL_HOST,
        "allows_guests": settings.ALLOW_GUESTS,
        "guest_days": settings.GUEST_DAYS,
        "limits_sign_up": bool(settings.SIGN_UP_ALLOWED),
        "sells_premium": bool(settings.STRIPE_PRICE),
        "is_laptop": settings.IS_LAPTOP,
    }
