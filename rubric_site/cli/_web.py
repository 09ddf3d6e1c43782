"""What one web process is, whether it runs alone or as one of several."""

from typing import Any

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from waitress.server import BaseWSGIServer, MultiSocketServer, create_server

from rubric_site.cli._spool import answer_when_disk_is_full

WEB_THREADS = 8


def http_server(**listening: Any) -> BaseWSGIServer | MultiSocketServer:
    """Waitress reads a whole request before a thread gets it, and buffers the answer, so slow clients hold none."""
    answer_when_disk_is_full()
    return create_server(
        get_wsgi_application(),
        threads=WEB_THREADS,
        # Above Django's limit, so that a body that is somewhat too large gets our explanation.
        max_request_body_size=2 * settings.MAX_BODY_BYTES,
        ident="Rubric",
        # Django and accounts.rate_limits read these themselves, and only as far as RUBRIC_TRUSTED_PROXIES allows.
        clear_untrusted_proxy_headers=False,
        **listening,
    )


def start_background_work() -> None:
    from analysis.jobs.background import start_background_threads  # both need the apps loaded
    from rubric_site.scheduling import scheduler_is_running

    start_background_threads(scheduler_is_running=scheduler_is_running)
