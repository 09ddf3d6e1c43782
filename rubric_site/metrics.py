"""Prometheus metrics. They are read from the database, so any web process speaks for every worker."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import accumulate

from django.conf import settings
from django.db.models import Count, Min, Q
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector
from prometheus_client.utils import floatToGoString

from analysis.jobs._lines import Sort
from analysis.jobs._states import State
from analysis.jobs.models import _FairJob
from analysis.jobs.registry import WORK
from analysis.operations.budget import used_today
from analysis.operations.metering import BUCKET_SECONDS, kind_of
from analysis.operations.models import Tally
from rubric_site.scheduling import scheduler_is_running

_ANY_TIME = (datetime(1970, 1, 1, tzinfo=UTC), datetime(9000, 1, 1, tzinfo=UTC))
_IN_BULK = Q(line__contains=Sort.BULK_CALLING) | Q(line__contains=Sort.BULK_COMPUTING)


def metrics(request: HttpRequest) -> HttpResponse:
    if not settings.METRICS_TOKEN:
        return JsonResponse({"detail": "Metrics are off until RUBRIC_METRICS_TOKEN is set."}, status=404)
    if not constant_time_compare(request.headers.get("Authorization", ""), f"Bearer {settings.METRICS_TOKEN}"):
        detail = {"detail": "Send RUBRIC_METRICS_TOKEN as a bearer token."}
        return JsonResponse(detail, status=401, headers={"WWW-Authenticate": "Bearer"})
    return HttpResponse(generate_latest(_Site()), content_type=CONTENT_TYPE_LATEST)


class _Site(Collector):
    def collect(self) -> Iterator[Metric]:
        yield from _queue()
        yield from _work()
        yield GaugeMetricFamily("rubric_tokens_today", "Tokens spent or reserved since 00:00 UTC.", used_today())
        yield GaugeMetricFamily("rubric_token_budget", "RUBRIC_DAILY_TOKENS; 0 is no limit.", settings.DAILY_TOKENS)
        yield GaugeMetricFamily("rubric_scheduler_up", "Whether `rubric scheduler` is running.", scheduler_is_running())


def _queue() -> Iterator[Metric]:
    depth = GaugeMetricFamily("rubric_queue_depth", "Unfinished jobs.", labels=["kind", "state"])
    age = GaugeMetricFamily("rubric_queue_age_seconds", "How long the oldest due job has waited.", labels=["kind"])
    now = timezone.now()
    for model in WORK:
        # As a range, so that both databases use the index and never visit a finished job.
        found = model._default_manager.filter(due_at__range=_ANY_TIME).aggregate(
            **{state: Count("due_at", filter=state.rows) for state in (State.DUE, State.RUNNING, State.POSTPONED)},
            # An import is meant to take a while, so its age is no sign of trouble.
            oldest=Min("due_at", filter=~_IN_BULK if issubclass(model, _FairJob) else None, default=now),
        )
        age.add_metric([kind_of(model)], max(0, (now - found.pop("oldest")).total_seconds()))
        found[State.HELD] = model._default_manager.filter(State.HELD.rows).count()
        for state, count in found.items():
            depth.add_metric([kind_of(model), state], count)
    yield from (depth, age)


def _work() -> Iterator[Metric]:
    attempts = HistogramMetricFamily("rubric_attempt_seconds", "Each attempt at a job.", labels=["kind", "outcome"])
    latency = HistogramMetricFamily("rubric_latency_seconds", "From a job's upload to its result.", labels=["kind"])
    failures = CounterMetricFamily("rubric_failures", "Jobs that ended in a stated failure.", labels=["kind"])
    tokens = CounterMetricFamily("rubric_tokens", "Model tokens, failed attempts' too.", labels=["kind", "part"])
    series: dict[tuple[str, str, str], list[Tally]] = defaultdict(list)
    for tally in Tally.objects.all():
        series[tally.metric, tally.kind, tally.label].append(tally)
    # Zeros from the start, or an alert on a rise would miss the first failure.
    for kind in map(kind_of, WORK):
        for outcome in ("done", "failed"):
            attempts.add_metric([kind, outcome], *_histogram(series["attempt", kind, outcome]))
        for outcome in ("retried", "over_budget", "dropped"):
            if tallies := series["attempt", kind, outcome]:
                attempts.add_metric([kind, outcome], *_histogram(tallies))
        if tallies := series["latency", kind, ""]:
            latency.add_metric([kind], *_histogram(tallies))
        failures.add_metric([kind], sum(tally.count for tally in series["attempt", kind, "failed"]))
        for part in ("prompt", "completion"):
            tokens.add_metric([kind, part], sum(tally.total for tally in series["tokens", kind, part]))
    yield from (attempts, latency, failures, tokens)


def _histogram(tallies: list[Tally]) -> tuple[list[tuple[str, float]], float]:
    counts = {tally.bucket: tally.count for tally in tallies}
    running = accumulate(counts.get(bucket, 0) for bucket in range(len(BUCKET_SECONDS)))
    return list(zip(map(floatToGoString, BUCKET_SECONDS), running, strict=True)), sum(each.total for each in tallies)
