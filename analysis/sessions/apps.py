from django.apps import AppConfig


class SessionsConfig(AppConfig):
    name = "analysis.sessions"
    label = "prompt_sessions"  # Django's own app has taken "sessions"
