from django.apps import AppConfig


class ImportsConfig(AppConfig):
    name = "analysis.imports"

    def ready(self) -> None:
        from accounts.signals import guest_claimed
        from analysis.imports import actions, line, memory
        from analysis.jobs.registry import register_chore
        from analysis.jobs.signals import job_ran
        from analysis.sessions.models import PromptSession
        from analysis.sessions.signals import report_added, session_submitted

        session_submitted.connect(memory.note_single_upload)
        report_added.connect(memory.replace_earlier_versions)
        job_ran.connect(line.advance_after, sender=PromptSession)
        guest_claimed.connect(actions.move_to_account)
        register_chore(line.tend_lines)
