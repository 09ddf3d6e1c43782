from django.apps import AppConfig


class DisputesConfig(AppConfig):
    name = "analysis.disputes"
