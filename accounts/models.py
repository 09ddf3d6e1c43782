from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.db import models


class Plan(models.TextChoices):
    FREE = "free"
    PREMIUM = "premium"


class UserManager(BaseUserManager["User"]):
    pass


class User(AbstractBaseUser, PermissionsMixin):
    """An account, or a guest: a visitor who uploaded something and has no address yet."""

    email = models.EmailField(unique=True, null=True, blank=True)
    plan = models.CharField(max_length=16, choices=Plan, default=Plan.FREE)
    is_active = models.BooleanField(default=True)
    is_staff = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    objects = UserManager()

    USERNAME_FIELD = "email"

    def __str__(self) -> str:
        return self.email or f"Guest {self.pk}"

    @property
    def is_guest(self) -> bool:
        return self.email is None


class ApiToken(models.Model):
    """Only the token's hash is kept."""

    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="api_tokens")
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"API token {self.pk}"
