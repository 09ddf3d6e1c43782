from django.apps import AppConfig


class SessionsConfig(AppConfig):
    name = "analysis.sessions"
    label = "prompt_sessions"  # Django's own app has taken "sessions"

    def ready(self) -> None:
        from accounts.signals import guest_claimed, user_being_deleted
        from analysis.jobs.registry import register
        from analysis.sessions.actions import move_to_account
        from analysis.sessions.locks import lock_jobs_of
        from analysis.sessions.models import PromptSession
        from analysis.sessions.scoring import score

        register(PromptSession, score)
        guest_claimed.connect(move_to_account)
        user_being_deleted.connect(lock_jobs_of)
