import argparse
import os
import signal
import sys
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import django
from django.conf import settings
from django.urls import reverse

from analysis.engine.judges.base import facts_of
from analysis.engine.judges.configured import configured_judge
from analysis.engine.model._saved import DamagedFileError
from rubric_site.cli._web import WEB_THREADS as WEB_THREADS
from rubric_site.cli._web import http_server, start_background_work
from rubric_site.cli.exits import DONE, UsageError, exit_at_once
from rubric_site.cli.migrate import migrate


def port(text: str) -> int:
    if not 1 <= int(text) <= 65535:
        raise ValueError(text)
    return int(text)


def count(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=port, default=8000, metavar="N", help="the port; default: %(default)s")
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on; default: %(default)s")
    parser.add_argument("--workers", type=count, metavar="N", help="run N web processes under gunicorn; not on Windows")
    parser.add_argument("--no-browser", action="store_true", help="don't open the site in a browser")


def _about_judge() -> str:
    try:
        return f"Sessions are scored by {facts_of(configured_judge()).title}."
    except DamagedFileError as error:  # the Judge page mends that, so the site must start
        return str(error)


def run(args: argparse.Namespace) -> int:
    if args.workers and sys.platform == "win32":
        raise UsageError("--workers needs gunicorn, which doesn't run on Windows. Leave it out for one web process.")
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rubric_site.settings")
    os.environ["RUBRIC_URL"] = os.environ.get("RUBRIC_URL") or f"http://127.0.0.1:{args.port}"
    about_judge = _about_judge()
    django.setup()
    migrate()
    if args.workers:
        _serve_in_several(args, about_judge)
    else:
        _serve_alone(args, about_judge)
    exit_at_once(DONE)


def _serve_alone(args: argparse.Namespace, about_judge: str) -> None:
    with _taking_the_port(args):
        server = http_server(host=args.host, port=args.port)
    start_background_work()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(DONE))
    _greet(args, about_judge, _first_page())
    server.run()


def _serve_in_several(args: argparse.Namespace, about_judge: str) -> None:
    from rubric_site.cli import _gunicorn  # Windows has none

    with _taking_the_port(args):
        sockets = _gunicorn.listen(args.host, args.port)
    _gunicorn.serve(sockets, processes=args.workers, when_ready=partial(_greet, args, about_judge, _first_page()))


@contextmanager
def _taking_the_port(args: argparse.Namespace) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        raise UsageError(f"Can't listen on {args.host}:{args.port} ({error}). Try another --port.") from None


def _first_page() -> str:
    from accounts.sign_in import owner_link  # needs the apps loaded

    return owner_link() if settings.IS_LAPTOP else settings.SITE_URL


def _greet(args: argparse.Namespace, about_judge: str, first_page: str) -> None:
    print(f"Rubric is running at {settings.SITE_URL}/")
    print(f"{about_judge} Data folder: {settings.DATA_DIR}")
    if settings.IS_LAPTOP:
        print(f"Sign in as the owner with this link, which works once: {first_page}")
        print(f"Choose a model, or change it, at {settings.SITE_URL}{reverse('judge')}")
    elif not settings.EMAIL_HOST:
        print("EMAIL_HOST is not set, so mail is printed here. Whoever reads this output can sign in as anyone.")
    print("Press Ctrl+C to stop.", flush=True)
    if not args.no_browser:
        threading.Thread(target=webbrowser.open, args=[first_page], daemon=True).start()
