"""The routes that machines ask: health, readiness and metrics."""

import logging
from collections.abc import Callable
from functools import cache

from celery import current_app
from django.db import DatabaseError, connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.cache import add_never_cache_headers
from kombu.exceptions import OperationalError

from analysis.engine._full_disk import is_full_disk
from rubric_site._room import site_has_room
from rubric_site.metrics import metrics

logger = logging.getLogger(__name__)


def healthz(request: HttpRequest) -> HttpResponse:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    return JsonResponse({"status": "ok"})


def readyz(request: HttpRequest) -> HttpResponse:
    if _migrations() - MigrationRecorder(connection).applied_migrations().keys():
        return JsonResponse({"status": "migrations pending"}, status=503)
    if not site_has_room():
        logger.error("Not ready: the disk is full")
        return JsonResponse({"status": "disk full"}, status=503)
    # Uploads are safe without Redis, so the site should keep getting its visitors.
    return JsonResponse({"status": "ok" if _redis_answers() else "redis unavailable"})


_PROBES = {"/healthz": healthz, "/readyz": readyz, "/metrics": metrics}


def answer_probes(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        probe = _PROBES.get(request.path)
        if probe is None or request.method not in ("GET", "HEAD"):
            return get_response(request)
        try:
            response = probe(request)
        except DatabaseError as error:
            response = JsonResponse(
                {"status": "disk full" if is_full_disk(error) else "database unavailable"}, status=503
            )
        add_never_cache_headers(response)
        response["Content-Length"] = len(response.content)
        return response

    return middleware


@cache
def _migrations() -> frozenset[tuple[str, str]]:
    return frozenset(MigrationLoader(None).graph.leaf_nodes())


def _redis_answers() -> bool:
    try:
        with current_app.connection_for_write() as broker:
            broker.ensure_connection(max_retries=0)
    except OperationalError:
        return False
    return True
