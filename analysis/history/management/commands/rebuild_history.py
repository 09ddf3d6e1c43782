from typing import Any

from django.core.management.base import BaseCommand

from analysis.history.actions import rebuild_all


class Command(BaseCommand):
    help = "Rebuild everyone's history from the stored sessions and reports. Nothing is rescored."

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(f"Sessions rebuilt: {rebuild_all():,}")
