"""The Celery app: `celery -A rubric_site worker`."""

import gc
import os
import ssl
import sys
from contextlib import suppress
from typing import Any

from celery import Celery, signals
from django.conf import settings
from django.db import close_old_connections
from kombu.transport import TRANSPORT_ALIASES

from analysis.engine.environment import SettingError
from analysis.engine.model._saved import DamagedFileError
from analysis.engine.model.settings import model_settings

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rubric_site.settings")

try:
    _redis_url = settings.REDIS_URL
    with suppress(DamagedFileError):  # only a laptop has one, and its site must start
        model_settings()
except SettingError as error:  # Celery would bury it in a traceback
    raise SystemExit(str(error)) from None

TRANSPORT_ALIASES.update(dict.fromkeys(["redis", "rediss"], "rubric_site._broker:Transport"))

app = Celery("rubric", include=["analysis.jobs.tasks"])
app.conf.update(
    # Celery's own default is a RabbitMQ on this machine, which nobody asked for.
    broker_url=_redis_url or "memory://",
    # Given no options, kombu accepts any certificate. Those in the URL replace these, and redis-py's defaults verify.
    broker_use_ssl=_redis_url.startswith("rediss:") and {"ssl_cert_reqs": ssl.CERT_REQUIRED},
    broker_transport_options={"socket_connect_timeout": 2, "socket_timeout": 5, "max_retries": 0},
    broker_connection_max_retries=None,
    # An upload must not wait for a Redis that is down: the sweeper sends the message later.
    task_publish_retry=False,
    task_default_queue="rubric",
    task_ignore_result=True,
    # Jobs mostly wait on a model.
    worker_pool="threads",
    worker_concurrency=settings.WORKER_THREADS,
    worker_prefetch_multiplier=1,
    # Celery would open a connection for each job, which costs PostgreSQL several times what the job does.
    CELERY_DB_REUSE_MAX=sys.maxsize,
)


@signals.setup_logging.connect
def keep_our_log_format(**kwargs: Any) -> None:
    """With any receiver here Celery leaves logging alone, so exception texts stay out of it."""


@signals.task_prerun.connect
def drop_a_stale_connection(**kwargs: Any) -> None:
    close_old_connections()


@signals.worker_ready.connect
def spare_the_collector(**kwargs: Any) -> None:
    gc.freeze()  # as a web process does


@signals.worker_init.connect
def require_redis(**kwargs: Any) -> None:
    if not settings.REDIS_URL:
        raise SystemExit("A Celery worker needs REDIS_URL. Without it, `rubric serve` runs the jobs itself.")
