from django.apps import AppConfig


class DisputesConfig(AppConfig):
    name = "analysis.disputes"

    def ready(self) -> None:
        from analysis.disputes.actions import forget_lapsed_disputes
        from analysis.disputes.mail import send_notice
        from analysis.disputes.models import Notice, Rejudging
        from analysis.disputes.rejudging import rejudge
        from analysis.jobs.registry import register, register_chore

        register(Rejudging, rejudge)
        register(Notice, send_notice)
        register_chore(forget_lapsed_disputes)
