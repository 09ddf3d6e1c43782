"""Every route that the site has, read from its URL table, so that a new one is tested without being listed."""

from contextlib import contextmanager
from string import Formatter

from django.conf import settings
from django.contrib.contenttypes.models import ContentType
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver
from django.utils.regex_helper import normalize

UNSAFE_METHODS = ("POST", "PUT", "PATCH", "DELETE")


def all_routes(patterns=None, prefix="/"):
    """Such as /sessions/{session_id}/."""
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        template, names = normalize(entry.pattern.regex.pattern)[0]
        route = prefix + template % {name: f"{{{name}}}" for name in names}
        yield from all_routes(entry.url_patterns, route) if isinstance(entry, URLResolver) else [route]


def real_values(route, scene):
    """A route with a new name in it fails here, until the scene has a row for it."""
    user = scene.owner.user
    known = scene.ids | {
        "token": scene.dispute_token if "/disputes/" in route else scene.share_token,
        "secret": "unknown",
        "app_label": "accounts",
        "object_id": user.pk,
        "content_type_id": ContentType.objects.get_for_model(user).pk,
        "url": "elsewhere",
    }
    # The form is offered only for a report by the site's present judge, and a dimension with no open dispute.
    if route.endswith(("/{session_id}/disputes", "/dispute/{dimension}/")):
        known |= {"session_id": scene.built_in_session, "dimension": "specificity"}
    return {name: known[name] for _, name, _, _ in Formatter().parse(route) if name}


def client_like(browser=None, **options):
    """Signed in as that browser is, with cookies of its own for a request to change."""
    client = Client(raise_request_exception=False, **options)
    if browser:
        client.cookies[settings.SESSION_COOKIE_NAME] = browser.cookies[settings.SESSION_COOKIE_NAME].value
    return client


@contextmanager
def undone():
    """So that a request which deletes something leaves it for the next."""
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def ask(client, method, path, data="{}", content_type="application/json", **options):
    with undone():
        response = client.generic(method, path, data, content_type, **options)
        response.words = response.getvalue().decode(errors="replace")
    return response
