"""The Python names that a release offers. griffe lists them, and each is checked by importing it."""

import ast
import inspect
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from inspect import Parameter
from pathlib import Path
from types import SimpleNamespace

import griffe
from pydantic import BaseModel

PACKAGES = ("accounts", "analysis", "rubric_site")
BUILTIN_JUDGE = "analysis.engine.judges.builtin"  # offers BuiltinJudge, and none of its modules
WSGI = "rubric_site.wsgi"  # is read and not imported, which would start the workers
ADVICE = "Keep each name importable from its old place, as an alias if it moved. Add parameters last, with defaults."

_POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
_STARRED = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)


def describe():
    """Each module's name, and then its names, indented. A default that isn't a literal is written as `...`."""
    loader = griffe.GriffeLoader(allow_inspection=False)
    for package in [loader.load(name) for name in PACKAGES]:
        for module in _offered_modules(package):
            yield module.path
            yield from (f"  {line}" for line in _describe_members(module, _imported(module.path)))


def broken(lines):
    for line in lines:
        if not line.startswith(" "):
            module_name, module = line, _imported(line)
            if module is None:
                yield f"{module_name} can't be imported"
        elif module is not None:
            name, bracket, parameters = line.strip().partition("(")
            faults = _faults(module, name, parameters.removesuffix(")") if bracket else None)
            yield from (f"{module_name}.{line.strip()} {fault}" for fault in faults)


def _offered_modules(module):
    yield module
    for name, member in sorted(module.members.items()):
        is_inner = name.startswith("_") or name == "migrations" or module.path == BUILTIN_JUDGE
        if not member.is_alias and member.is_module and not is_inner:
            yield from _offered_modules(member)


def _describe_members(parent, owner, prefix=""):
    for name, member in sorted(parent.all_members.items()):
        # What a module merely imports is offered only if `__all__` lists it.
        is_imported = parent.is_module and member.is_alias and not member.is_exported
        if name.startswith("_") or is_imported or member.is_module or not _has(owner, name):
            continue
        value = inspect.getattr_static(owner, name, None)
        if member.is_function or (member.is_class and _has_our_constructor(member, value)):
            yield f"{prefix}{name}{_written(_signature(owner, name))}"
        else:
            yield f"{prefix}{name}"
        if member.is_class:
            yield from _describe_members(member, value, f"{prefix}{name}.")


def _has_our_constructor(member, cls):
    return "__init__" in member.all_members or issubclass(cls, BaseModel | tuple)


def _signature(owner, name):
    """The parameters as a caller sees them: a method's are given without `self`."""
    function = getattr(owner, name)
    is_method = inspect.isclass(owner) and inspect.isfunction(function)
    if is_method and not isinstance(inspect.getattr_static(owner, name), staticmethod):
        function = function.__get__(owner)
    return inspect.signature(function)


def _written(signature):
    parameters = [
        Parameter(each.name, each.kind, default=_literal(each.default)) for each in signature.parameters.values()
    ]
    return str(inspect.Signature(parameters)).replace("=Ellipsis", "=...")


def _literal(default):
    try:
        return default if default is Parameter.empty else ast.literal_eval(repr(default))
    except (SyntaxError, ValueError):
        return ...


def _imported(name):
    try:
        return SimpleNamespace(**_source(name).members) if name == WSGI else import_module(name)
    except ImportError:
        return None


def _has(owner, name):
    if hasattr(owner, name):
        return True
    return inspect.isclass(owner) and any(name in _instance_attributes(cls) for cls in owner.__mro__)


def _instance_attributes(cls):
    """Fields, and what `__init__` sets on `self`. The class itself has neither, so they are read from its source."""
    if cls.__module__.partition(".")[0] not in PACKAGES:
        return ()
    members = _source(cls.__module__)[cls.__qualname__].members
    return [name for name, member in members.items() if not member.is_alias and member.is_attribute]


@cache
def _source(module_name):
    if not (spec := find_spec(module_name)):
        raise ModuleNotFoundError(module_name)
    path = Path(spec.origin)
    return griffe.visit(module_name, path, path.read_text(encoding="utf-8"))


def _faults(owner, dotted_name, parameters):
    *classes, name = dotted_name.split(".")
    for class_name in classes:
        if not hasattr(owner, class_name):
            return  # The class has a line of its own, which says so.
        owner = getattr(owner, class_name)
    if not _has(owner, name):
        yield "is gone"
    elif parameters is None:
        value = getattr(owner, name, None)
        if inspect.isclass(owner) and inspect.isfunction(value) and value.__name__ == name:
            yield "has become a method"
    elif not callable(getattr(owner, name, None)):
        yield "can't be called"
    else:
        released = inspect.signature(eval(f"lambda {parameters}: None"))
        yield from _parameter_faults(released.parameters, _signature(owner, name).parameters)


def _parameter_faults(released, current):
    positions = [name for name, parameter in current.items() if parameter.kind in _POSITIONAL]
    for position, (name, then) in enumerate(released.items()):
        now = current.get(name)
        if then.kind in _STARRED:
            if not any(parameter.kind is then.kind for parameter in current.values()):
                yield f"has lost `{then}`"
        elif now is None or now.kind not in (then.kind, Parameter.POSITIONAL_OR_KEYWORD):
            yield f"no longer takes `{name}` as it did"
        elif then.kind in _POSITIONAL and positions.index(name) != position:
            yield f"has `{name}` in another position"
        elif then.default is not Parameter.empty and not _is_same_default(then.default, now.default):
            yield f"has another default for `{name}`, or none"
    for name, now in current.items():
        if name not in released and now.default is Parameter.empty and now.kind not in _STARRED:
            yield f"requires the new `{name}`"


def _is_same_default(then, now):
    return now is not Parameter.empty and then in (..., now)
