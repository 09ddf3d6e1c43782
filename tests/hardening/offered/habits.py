"""The habits by which a release explains its reports. A stored report names them by their notes and keys."""

import json
from dataclasses import asdict

import yaml

from analysis.engine.habits.catalogue import habit_kinds
from analysis.engine.rubric import rubric_versions

ADVICE = "Old reports are explained by these entries, so keep them whole. Reword them under a new rubric version."


def describe():
    return yaml.safe_dump({version: _habits(version) for version in rubric_versions()}, width=1000).splitlines()


def broken(lines):
    for version, habits in yaml.safe_load("\n".join(lines)).items():
        current = _habits(version)
        for key, habit in habits.items():
            if key not in current:
                yield f"habit_kinds({version!r}) has lost {key}"
            elif changed := [field for field in habit if current[key].get(field) != habit[field]]:
                yield f"habit_kinds({version!r}) has changed {key}: {', '.join(changed)}"


def _habits(version):
    return json.loads(json.dumps({key: asdict(kind) for key, kind in habit_kinds(version).items()}))
