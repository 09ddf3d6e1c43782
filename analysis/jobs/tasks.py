from celery import shared_task
from django.apps import apps

from analysis.jobs.queue import TASK_NAME
from analysis.jobs.runner import run_job


@shared_task(name=TASK_NAME)
def run_job_task(model_label: str, pk: str) -> None:
    run_job(apps.get_model(model_label), pk)
