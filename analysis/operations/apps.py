from django.apps import AppConfig


class OperationsConfig(AppConfig):
    name = "analysis.operations"

    def ready(self) -> None:
        from analysis.jobs.registry import register_chore
        from analysis.operations.budget import forget_past_days
        from analysis.operations.storage import delete_past_retention

        register_chore(forget_past_days)
        register_chore(delete_past_retention)
