"""The routes that a release offers: each path, with its name and the methods that it takes."""

import re
from collections import defaultdict
from uuid import UUID

from django.test import override_settings
from django.urls import URLResolver, get_resolver, is_valid_path
from django.utils.regex_helper import normalize

from accounts.users import account_for, make_staff
from tests.support.site import Browser

ADVICE = "Keep each path, its name and its methods. A route that moves needs its old path too."
ANY_METHOD = "ANY"
PROBES = ("/healthz", "/readyz", "/metrics")  # Middleware answers these, so the URL table lacks them.


def describe():
    for path, words in sorted(_routes().items()):
        yield " ".join([path, *sorted(words)])


def broken(lines):
    routes = _routes()
    for path, *words in map(str.split, lines):
        if path not in routes:
            yield f"{path} is gone"
            continue
        for word in words:
            if word not in routes[path] and not (word.isupper() and ANY_METHOD in routes[path]):
                yield f"{path} has lost the {'method' if word.isupper() else 'name'} {word}"


def _routes():
    """Each path's methods and names."""
    user = account_for(email="routes@example.com")
    make_staff(user=user)
    staff, routes = Browser(user), defaultdict(set)
    for path, namespace, name in _patterns(get_resolver().url_patterns, "/", ""):
        # Of the admin, only the lists are our doing. The rest is Django's to change.
        if namespace != "admin:" or (name or "").endswith("_changelist"):
            routes[path].update(_methods(staff, path), [f"{namespace}{name}"] if name else [])
    with override_settings(METRICS_TOKEN="made-up"):
        return routes | {path: {"GET"} for path in PROBES if staff.get(path).status_code != 404}


def _patterns(entries, prefix, namespace):
    for entry in entries:
        template, names = normalize(entry.pattern.regex.pattern)[0]
        path = prefix + template % {name: f"{{{name}}}" for name in names}
        if isinstance(entry, URLResolver):
            inner = f"{namespace}{entry.namespace}:" if entry.namespace else namespace
            yield from _patterns(entry.url_patterns, path, inner)
        else:
            yield path, namespace, entry.name


def _methods(staff, path):
    """A view lists its methods when it refuses one."""
    fillings = (re.sub(r"{\w+_id}", str(an_id), path).replace("{file_format}", "json") for an_id in (UUID(int=1), 1))
    response = staff.trace(next(filter(is_valid_path, (re.sub(r"{\w+}", "1", filled) for filled in fillings))))
    return response["Allow"].split(", ") if response.status_code == 405 else [ANY_METHOD]
