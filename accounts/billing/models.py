from django.conf import settings
from django.db import models
from django.utils import timezone


class Hold(models.TextChoices):
    """Why a subscription that has not ended gives no premium, as Stripe's status and in words for its owner."""

    UNPAID = "unpaid", "Your subscription is unpaid. Pay its open invoice, or cancel it before you start another."
    PAUSED = "paused", "Your subscription is paused. Resume it, or cancel it before you start another."
    INCOMPLETE = "incomplete", "Your first payment has not gone through. If it doesn't within a day, you can try again."


class Customer(models.Model):
    """Who someone is at Stripe. It outlives a deleted account only until Stripe has been told to stop charging."""

    stripe_id = models.CharField(max_length=255, primary_key=True)
    user = models.OneToOneField(settings.AUTH_USER_MODEL, null=True, on_delete=models.SET_NULL, related_name="customer")
    # Rises each time Stripe is asked about them, so that a slow answer can't overwrite a newer one.
    checks = models.PositiveIntegerField(default=0)
    checked_at = models.DateTimeField(default=timezone.now)
    hold = models.CharField(max_length=20, choices=Hold, blank=True, default="", db_default="")

    def __str__(self) -> str:
        return self.stripe_id
