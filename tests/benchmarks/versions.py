"""The checkout and release 0.1.0, each as real processes on this interpreter and its libraries."""

import compileall
import os
import shutil
import signal
import subprocess
import sys
import tarfile
import tempfile
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path

from tests.benchmarks.measuring import descendants, pid_of
from tests.support.needs import PROJECT_DIR
from tests.support.processes import Site

RELEASE, COMMIT = "0.1.0", "38d45f6"
PACKAGES = ("accounts", "analysis", "rubric_site")
# Python runs this before anything else. Once the packages are imported, no later change to sys.path, such as Celery
# makes, can bring in the checkout's. Each process says which it has.
SITECUSTOMIZE = f"""
import sys
for name in {PACKAGES}:
    print("Running", __import__(name).__path__[0], file=sys.stderr, flush=True)
"""


class NoReleaseError(Exception):
    pass


class Version:
    def __init__(self, name, folder, hook_folder):
        self.name, self.folder = name, folder
        Path(hook_folder, "sitecustomize.py").write_text(SITECUSTOMIZE)
        # Bytecode is kept, as in an installed program, or each new process would be charged for compiling.
        self.env = {"PYTHONPATH": os.pathsep.join(map(str, (hook_folder, folder))), "PYTHONDONTWRITEBYTECODE": ""}
        for package in PACKAGES:
            compileall.compile_dir(folder / package, quiet=1)

    def site(self, data_dir, **settings):
        return _VersionSite(self, data_dir, **settings)

    def confirm(self, process):
        for package in PACKAGES:
            assert f"Running {self.folder / package}\n" in process.output, f"not {self.name}: {process.output}"


class _VersionSite(Site):
    def __init__(self, version, data_dir, **settings):
        super().__init__(data_dir, **version.env, **settings)
        self._version = version

    def manage(self, *arguments):
        command = [sys.executable, self._version.folder / "manage.py", *arguments]
        done = subprocess.run(command, env=self.env, check=False, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def stop(self):
        """A child that was left at work would take a core from the next measurement."""
        children = list(descendants(pid_of(self)))
        super().stop()
        for child in children:
            with suppress(ProcessLookupError):
                os.kill(int(child), signal.SIGKILL)


@contextmanager
def checkout():
    with tempfile.TemporaryDirectory() as hook_folder:
        yield Version("now", PROJECT_DIR, hook_folder)


@contextmanager
def release():
    """Raises NoReleaseError."""
    if not shutil.which("git"):
        raise NoReleaseError(f"Release {RELEASE} comes from git's history, and git isn't installed.")
    archive = subprocess.run(["git", "archive", COMMIT], cwd=PROJECT_DIR, check=False, capture_output=True)
    if archive.returncode:
        raise NoReleaseError(
            f"Release {RELEASE} is commit {COMMIT}, which this folder's git history doesn't have. "
            "Use a full clone, or run `git fetch --unshallow` in a shallow one."
        )
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryDirectory() as hook_folder:
        with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
            files.extraction_filter = getattr(tarfile, "data_filter", None)  # which Python has from 3.11.4
            files.extractall(folder)
        yield Version(RELEASE, Path(folder), hook_folder)
