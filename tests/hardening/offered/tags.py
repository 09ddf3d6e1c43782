"""The template tags and filters that a release offers, by the library that a template loads for them."""

from django.template import engines

from tests.hardening.offered.names import PACKAGES

ADVICE = "Keep each one registered under its name, in a library of the same name."


def describe():
    engine = engines["django"].engine
    for name, module in sorted(engine.libraries.items()):
        if module.partition(".")[0] in PACKAGES:
            library = engine.template_libraries[name]
            yield from (f"{name} tag {tag}" for tag in sorted(library.tags))
            yield from (f"{name} filter {each}" for each in sorted(library.filters))


def broken(lines):
    current = set(describe())
    return [f"{line} is gone" for line in lines if line not in current]
