from django.apps import AppConfig


class RewritesConfig(AppConfig):
    name = "analysis.rewrites"

    def ready(self) -> None:
        from analysis.jobs.registry import register
        from analysis.rewrites import work
        from analysis.rewrites.models import Rewrite, Trial

        register(Rewrite, work.write_rewrite)
        register(Trial, work.score_trial)
