"""Stores a small database made by this version, the hashes of its frozen files, and what it offers to programs.

python -m tests.hardening.store_release
"""

import argparse
import json
import os
import tomllib
from datetime import UTC, datetime
from pathlib import Path

import django
from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.test.utils import setup_test_environment

from tests.hardening import releases
from tests.support.needs import PROJECT_DIR

NEVER = datetime(2999, 1, 1, tzinfo=UTC)


def start_an_empty_site():
    os.environ.update(DJANGO_SETTINGS_MODULE="tests.settings", RUBRIC_TEST_DATABASE="sqlite")
    django.setup()
    setup_test_environment()
    settings.SECRET_KEY = releases.SECRET_KEY
    call_command("migrate", verbosity=0)


def fill_it():
    """Who can open what."""
    from accounts.models import BrowserSession, User
    from tests.hardening.scene import Scene
    from tests.support.sign_in import new_visitor

    scene, guest = Scene(), new_visitor()
    guest_page = guest.score().get_absolute_url()
    User.objects.guests().update(expires_at=NEVER)
    BrowserSession.objects.update(expire_date=NEVER)

    def cookie(browser):
        return {"Cookie": f"{settings.SESSION_COOKIE_NAME}={browser.cookies[settings.SESSION_COOKIE_NAME].value}"}

    lists = ["/sessions/", "/history/", "/imports/", "/documents/", "/account/"]
    public = [path for path in scene.pages if path.startswith(("/c/", "/disputes/link/"))]
    return {
        "guest": {"headers": cookie(guest), "paths": [guest_page, f"/api/v1{guest_page[:-1]}", *lists]},
        "member": {"headers": cookie(scene.owner), "paths": [*scene.pages, *lists, "/history/export.csv"]},
        "script": {"headers": {"Authorization": f"Bearer {scene.token}"}, "paths": scene.answers},
        "staff": {"headers": cookie(scene.staff), "paths": [*scene.staff_pages, "/admin/accounts/user/"]},
        "visitor": {"headers": {}, "paths": public},
    }


def histories(people):
    """What the member's history says, with links that name no host."""
    member = Client(headers=people["member"]["headers"])

    def read(path):
        return member.get(path).text.replace(settings.SITE_URL, "")

    return json.dumps({path: json.loads(read(path)) for path in releases.history_paths(read)}, indent=1)


def offers():
    from tests.hardening.offered import KINDS
    from tests.hardening.routes import undone

    files = {}
    for name, kind in KINDS.items():
        with undone():
            files[name] = "\n".join(kind.describe())
    return files


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--overwrite", action="store_true", help="only for a version that nobody has been given yet")
    parser.add_argument("--into", type=Path, default=releases.RELEASED, metavar="FOLDER")
    args = parser.parse_args()
    version = tomllib.loads((PROJECT_DIR / "pyproject.toml").read_text())["project"]["version"]
    folder = args.into / version
    if folder.exists() and not args.overwrite:
        parser.error(f"{version} is already stored. Raise the version, or pass --overwrite if it was never released.")

    start_an_empty_site()
    files, people = offers(), fill_it()
    files |= {
        releases.CONTENTS: json.dumps(people, indent=1),
        releases.DUMP: "\n".join(connection.connection.iterdump()),
        releases.HISTORIES: histories(people),
        releases.HASHES: json.dumps({path: releases.hashes(path) for path in releases.frozen_paths()}, indent=1),
    }
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(f"{text}\n", encoding="utf-8")
    print(f"Stored {version} in {folder}")


if __name__ == "__main__":
    main()
