from importlib import import_module

from django.apps import AppConfig

from analysis.engine.judges.configured import configured_judge


class SiteConfig(AppConfig):
    name = "rubric_site"

    def ready(self) -> None:
        configured_judge()  # a bad model setting should stop start-up, not the first upload
        import_module("rubric_site.celery")  # tells this process where to send tasks
