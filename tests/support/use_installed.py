"""Uses an installed `rubric` from another folder: python -m tests.support.use_installed BIN_DIR"""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.request import urlopen

from tests.support.processes import Site, user_environment


def use(bin_dir, folder):
    def fetch(path):
        with urlopen(site.url + path) as response:
            return response.read()

    def rubric(*arguments):
        return json.loads(
            subprocess.check_output([bin_dir / "rubric", *arguments], cwd=folder, env=user_environment(folder))
        )

    with Site(folder, bin_dir=bin_dir) as site:
        pages = (fetch("/") + fetch("/methodology/")).decode()
        for path in {*re.findall(r'"(/static/[^"]+)"', pages), "/static/fonts/SourceSansPro-Regular.ttf"}:
            assert fetch(path), path
        (folder / "example.txt").write_bytes(fetch("/static/upload/example.txt"))
        (session,) = rubric("parse", "example.txt")["sessions"]
        token = site.manage("create_token", "someone@example.com")
        scored = site.finished(token, site.api(token, "/sessions", session)["id"])
    assert rubric("score", "example.txt", "--json") == {"reports": [scored["report"]]}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        use(Path(sys.argv[1]), Path(scratch))
