from datetime import datetime
from typing import Any

from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.sessions.base_session import AbstractBaseSession
from django.db import models

from accounts import _sql


class Plan(models.TextChoices):
    FREE = "free"
    PREMIUM = "premium"


class UserManager(BaseUserManager["User"]):
    def get(self, *conditions: Any, **lookups: Any) -> "User":
        """Django asks this way for the user of every request."""
        is_by_key = not conditions and lookups.keys() == {"pk"} and isinstance(lookups["pk"], int)
        user = _sql.found(User, "id = %s", lookups["pk"]) if is_by_key else None
        return user or super().get(*conditions, **lookups)

    def guests(self) -> models.QuerySet["User"]:
        return self.filter(email=None, is_owner=False)


class User(AbstractBaseUser):
    """An account, a guest (a visitor who uploaded something and has no address yet), or a laptop's owner."""

    email = models.EmailField(unique=True, null=True, blank=True)
    plan = models.CharField(max_length=16, choices=Plan, default=Plan.FREE)
    # Kept apart from the plan that staff grant, so that a cancelled subscription can't take that away.
    is_subscriber = models.BooleanField("subscriber", default=False)
    is_active = models.BooleanField("active", default=True, help_text="Untick to stop their sign-in and their tokens.")
    is_staff = models.BooleanField("staff", default=False)
    # Whoever runs `rubric serve` on their own computer. They have no address, so nothing can be mailed to them.
    is_owner = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)
    # When a guest will be deleted. It is stored, so that a changed setting can't undo a date that a page has given.
    expires_at: "models.DateTimeField[datetime | None, datetime | None]" = models.DateTimeField(
        null=True, blank=True, db_index=True
    )

    objects = UserManager()

    USERNAME_FIELD = "email"

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["is_owner"], condition=models.Q(is_owner=True), name="one_owner"),
        )

    def __str__(self) -> str:
        return self.email or ("Owner" if self.is_owner else f"Guest {self.pk}")

    @property
    def is_guest(self) -> bool:
        return self.email is None and not self.is_owner

    @property
    def has_own_premium(self) -> bool:
        return self.plan == Plan.PREMIUM or self.is_subscriber

    @property
    def is_premium(self) -> bool:
        return self.has_own_premium or settings.PREMIUM_FOR_ALL

    @property
    def is_vouched_for(self) -> bool:
        """Premium that is free for all vouches for nobody."""
        return self.is_staff or (self.has_own_premium and not self.is_guest)

    def get_username(self) -> str:
        return str(self)

    # There are no superusers, groups or permission rows. Each ModelAdmin says what staff may do with its rows.
    def has_perm(self, perm: str, obj: Any = None) -> bool:
        return self.is_active and self.is_staff

    def has_module_perms(self, app_label: str) -> bool:
        return self.is_active and self.is_staff


class ApiToken(models.Model):
    """Only the token's hash is kept."""

    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="api_tokens")
    name = models.CharField(max_length=60)
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)
    last_used_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ("-pk",)

    def __str__(self) -> str:
        return f"API token {self.pk}"


class SignIn(models.Model):
    """A sign-in that was asked for. Its link works in any browser, its code only in the one that asked."""

    email = models.EmailField(blank=True, db_index=True)  # empty for the owner's link
    link_digest = models.CharField(max_length=64, db_index=True)  # emptied when the link is used
    code_digest = models.CharField(max_length=64)
    browser_digest = models.CharField(max_length=64, db_index=True)
    guesses = models.PositiveSmallIntegerField(default=0)
    guest = models.ForeignKey(User, null=True, on_delete=models.SET_NULL, related_name="+")
    next_path = models.TextField(blank=True)
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"Sign-in {self.pk}"

    @property
    def is_for_owner(self) -> bool:
        return not self.email

    @staticmethod
    def counter_name(email: str) -> str:
        return f"sign-in-to:{email}"


class Counter(models.Model):
    """How often something happened lately. Its name may hold an address, so only a keyed hash of that is kept."""

    digest = models.CharField(max_length=64, primary_key=True)
    count = models.PositiveIntegerField(default=0)
    resets_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"Counter at {self.count}"


class BrowserSession(AbstractBaseSession):
    """Django's session, tied to its user so that it is deleted with them."""

    user = models.ForeignKey(User, null=True, on_delete=models.CASCADE, related_name="+")


class Receipt(models.Model):
    """A write that may be sent again. It is being carried out while it is held, and then it has the answer."""

    digest = models.CharField(max_length=64, primary_key=True)  # of the sender's secrets and the write's key
    content_digest = models.CharField(max_length=64)
    browser_digest = models.CharField(max_length=64, db_index=True)  # only for a form
    started_at = models.DateTimeField()
    held_until = models.DateTimeField(null=True)
    answer = models.TextField()  # encrypted, and emptied when its subject is deleted
    subject = models.UUIDField(null=True, db_index=True)
    # With a constraint, an answer that is stored during its user's deletion would make that fail.
    user = models.ForeignKey(User, null=True, on_delete=models.CASCADE, db_constraint=False, related_name="+")
    expires_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"Receipt of {self.started_at}"
