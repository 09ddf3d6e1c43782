"""Several web processes. Gunicorn starts, watches and replaces them, and waitress speaks HTTP in each.

Gunicorn's own workers read a request in the thread that answers it, so eight slow uploads would stall a process.
"""

import logging
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from types import FrameType
from typing import Any

from django.core.wsgi import get_wsgi_application
from django.db import connections
from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter
from gunicorn.config import Config
from gunicorn.glogging import Logger
from gunicorn.workers.base import Worker
from waitress.adjustments import Adjustments

from rubric_site.cli._web import http_server, start_background_work
from rubric_site.cli.exits import DONE, exit_at_once

# Each may take three file descriptors, and a process usually has 1,024.
CONNECTIONS = 300
# Waitress gives requests five seconds to end, and Docker kills after ten.
STOP_SECONDS = 8


def listen(host: str, port: int) -> list[socket.socket]:
    """On the addresses that one process would take. Gunicorn itself would keep trying a port that is in use."""
    addresses: Any = Adjustments(host=host, port=port).listen
    return [socket.create_server(address, family=family) for family, _, _, address in addresses]


def serve(sockets: list[socket.socket], *, processes: int, when_ready: Callable[[], None]) -> None:
    def after_start(worker: Worker) -> None:
        start_background_work()
        if worker.age == processes:  # the last of the first ones, so never a replacement
            when_ready()

    connections.close_all()  # or the processes would share one
    application = _Application(
        bind=[f"fd://{each.detach()}" for each in sockets],
        workers=processes,
        worker_class=_WebProcess,
        post_worker_init=after_start,
        preload_app=True,
        logger_class=_Logger,
        graceful_timeout=STOP_SECONDS,
        control_socket_disable=True,
    )
    _Supervisor(application).run()


class _Application(BaseApplication):
    def __init__(self, **options: object) -> None:
        self._options = options
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        return get_wsgi_application()


class _Supervisor(Arbiter):
    # Gunicorn takes a hang-up as an order to reload, and so would outlive its terminal.
    SIGNALS = [signal.SIGINT, signal.SIGQUIT, signal.SIGTERM]


class _Logger(Logger):
    def setup(self, cfg: Config) -> None:
        """Gunicorn never sees a request, so its messages can go into our log whole."""
        self.error_log = logging.getLogger(__name__)
        self.error_log.setLevel(logging.WARNING)


class _WebProcess(Worker):
    def run(self) -> None:
        with suppress(SystemExit):
            threading.Thread(target=self._report_to_supervisor, name="rubric-heartbeat", daemon=True).start()
            sockets = [listener.dup() for listener in self.sockets]  # plain ones, without gunicorn's wrapper
            http_server(sockets=sockets, connection_limit=CONNECTIONS, asyncore_use_poll=True).run()
        exit_at_once(DONE)

    def _report_to_supervisor(self) -> None:
        while os.getppid() == self.ppid:
            self.notify()
            time.sleep(1)
        os.kill(os.getpid(), signal.SIGTERM)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        # Ctrl+C comes twice, from the terminal and from the supervisor. The second must not cut requests short.
        if self.alive:
            self.alive = False
            sys.exit(DONE)

    handle_quit = handle_exit
