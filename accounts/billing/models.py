from django.conf import settings
from django.db import models
from django.utils import timezone


class Customer(models.Model):
    """Who someone is at Stripe. It outlives a deleted account only until Stripe has been told to stop charging."""

    stripe_id = models.CharField(max_length=255, primary_key=True)
    user = models.OneToOneField(settings.AUTH_USER_MODEL, null=True, on_delete=models.SET_NULL, related_name="customer")
    # Rises each time Stripe is asked about them, so that a slow answer can't overwrite a newer one.
    checks = models.PositiveIntegerField(default=0)
    checked_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.stripe_id
