from django.apps import AppConfig


class RewritesConfig(AppConfig):
    name = "analysis.rewrites"
