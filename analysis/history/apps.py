from django.apps import AppConfig


class HistoryConfig(AppConfig):
    name = "analysis.history"

    def ready(self) -> None:
        from analysis.history.actions import rebuild_outdated, record
        from analysis.jobs.registry import register_chore
        from analysis.sessions.signals import report_added

        report_added.connect(record)
        register_chore(rebuild_outdated)
