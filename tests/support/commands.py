"""Our commands, `rubric`'s and manage.py's, from inside the test's process."""

import argparse
import io
from contextlib import redirect_stdout, suppress
from importlib import import_module

from django.core.management import get_commands, load_command_class

from rubric_site import cli


def printed_by(*arguments):
    """The standard output of `rubric`."""
    with redirect_stdout(io.StringIO()) as output, suppress(SystemExit):
        cli.main([str(argument) for argument in arguments])
    return output.getvalue()


def command_parsers():
    parsers = {f"rubric {name}": argparse.ArgumentParser() for name in cli.COMMANDS}
    for name, parser in zip(cli.COMMANDS, parsers.values(), strict=True):
        import_module(f"{cli.__name__}.{name}").add_arguments(parser)
    return parsers | manage_parsers()


def manage_parsers():
    """Without the options that Django gives every command."""
    parsers = {}
    for name, app in sorted(get_commands().items()):
        if app.startswith(("accounts", "analysis", "rubric_site")):
            command = load_command_class(app, name)
            parser = argparse.ArgumentParser(f"manage.py {name}", description=command.help)
            command.add_arguments(parser)
            parsers[parser.prog] = parser
    return parsers
