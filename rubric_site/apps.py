from importlib import import_module

from django.apps import AppConfig

from analysis.engine.judges.base import facts_of
from analysis.engine.judges.configured import configured_judge


def judge_is_model() -> bool:
    return facts_of(configured_judge()).costs


class SiteConfig(AppConfig):
    name = "rubric_site"

    def ready(self) -> None:
        from accounts._erasure import finish_erasing
        from accounts.billing.actions import settle_with_stripe
        from accounts.deletion import clear_expired
        from analysis.jobs.registry import register_chore

        register_chore(clear_expired)
        register_chore(finish_erasing)
        register_chore(settle_with_stripe)
        configured_judge()  # a bad model setting should stop start-up, not the first upload
        import_module("rubric_site.celery")  # tells this process where to send tasks
