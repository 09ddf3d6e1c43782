import uuid

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone

from analysis.jobs.models import Status
from analysis.sessions.models import PromptSession


class Import(models.Model):
    """One sending of many conversations, and the count of those that added no session."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="imports")
    created_at = models.DateTimeField(auto_now_add=True)
    # When a batch last came, or `rubric import` last took a session to score in its own process.
    active_at = models.DateTimeField(default=timezone.now)
    agreed_judge = models.TextField()
    found = models.PositiveIntegerField()
    added = models.PositiveIntegerField(default=0)
    skipped = models.JSONField(default=dict)  # reason: count
    faults = models.JSONField(default=dict)  # sentence: count
    last_batch = models.PositiveIntegerField(default=0)
    # The CRC-32 of each key that its sender meant to send and that has not arrived, or null if there is none.
    awaited = models.JSONField(null=True)
    # How many that never arrived, or that failed, were then brought by another sending.
    sent_later = models.PositiveIntegerField(default=0, db_default=0)

    def __str__(self) -> str:
        return f"Import {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("imports:detail", args=[self.pk])


class Conversation(models.Model):
    """What is remembered of a conversation. It holds no text, and outlives its sessions so that they stay out."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="conversations")
    key = models.CharField(max_length=170)
    marks = models.JSONField(default=list)
    # How many marks its latest version had. With no session, anything above zero means that it was deleted.
    added_turns = models.PositiveIntegerField(default=0)
    is_unticked = models.BooleanField(default=False)
    session = models.ForeignKey(PromptSession, null=True, on_delete=models.SET_NULL, related_name="+")

    class Meta:
        indexes = (models.Index(fields=["owner", "key"], name="conversation_by_key"),)

    def __str__(self) -> str:
        return f"Conversation {self.pk}"

    @property
    def has_failed(self) -> bool:
        return self.session is not None and self.session.status == Status.FAILED


class Version(models.Model):
    """Ties a session to its conversation. Of those that are scored, the highest rank replaces the others."""

    session = models.OneToOneField(PromptSession, primary_key=True, on_delete=models.CASCADE, related_name="version")
    conversation = models.ForeignKey(Conversation, on_delete=models.CASCADE, related_name="versions")
    rank = models.PositiveIntegerField()
    brought_by = models.ForeignKey(Import, null=True, on_delete=models.SET_NULL, related_name="versions")
    added_turns = models.PositiveIntegerField()
    size = models.PositiveIntegerField()  # bytes of text

    def __str__(self) -> str:
        return f"Version of conversation {self.conversation_id}"


class FormerAddress(models.Model):
    """The id of a copy that was dropped at sign-in, which leads to the one that was kept."""

    id = models.UUIDField(primary_key=True)
    session = models.ForeignKey(PromptSession, on_delete=models.CASCADE, related_name="former_addresses")

    def __str__(self) -> str:
        return f"Former address of session {self.session_id}"
