"""The data files that are installed with the code."""

from importlib.resources import files
from pathlib import Path
from typing import Any

import yaml


def package_folder(package: str) -> Path:
    return Path(str(files(package)))


def read_bundled_yaml(path: Path) -> Any:
    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
