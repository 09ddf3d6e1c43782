"""The SESSION_ENGINE."""

from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends import db
from django.utils import timezone

from accounts import _sql
from accounts.models import BrowserSession, User


class SessionStore(db.SessionStore):
    @classmethod
    def get_model_class(cls) -> type[BrowserSession]:
        return BrowserSession

    def _get_session_from_db(self) -> BrowserSession | None:
        row = _sql.found(BrowserSession, "session_key = %s AND expire_date > %s", self.session_key, timezone.now())
        if row is None:
            self._session_key = None  # as Django does, so that an unknown key is never saved
        return row

    def create_model_instance(self, data: dict[str, Any]) -> BrowserSession:
        row = super().create_model_instance(data)
        assert isinstance(row, BrowserSession)
        row.user_id = data.get(SESSION_KEY)
        return row


def sign_out_everywhere(*, user: User) -> None:
    BrowserSession.objects.filter(user=user).delete()
