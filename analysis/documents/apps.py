from django.apps import AppConfig


class DocumentsConfig(AppConfig):
    name = "analysis.documents"

    def ready(self) -> None:
        from accounts.signals import guest_claimed
        from analysis.documents import actions, work
        from analysis.documents.models import DocumentCheck
        from analysis.jobs.registry import register

        register(DocumentCheck, work.judge_document)
        guest_claimed.connect(actions.move_to_account)
