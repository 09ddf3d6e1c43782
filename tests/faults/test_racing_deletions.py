"""One web process deletes while another is asked to use what is being deleted."""

import json
import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from tests.support.imports import chat
from tests.support.processes import Site

ROUNDS = 12
MAKE_TOKENS = f"""
from django.core.management import call_command
for number in range({ROUNDS}):
    call_command("create_token", f"person{{number}}@example.com", "--premium")
"""


def status_of(call, *arguments):
    try:
        call(*arguments)
    except HTTPError as error:
        with error:
            json.load(error)  # a crash would be a page
        return error.code
    return 200


def delete_soon(site, token, path):
    time.sleep(random.uniform(0, 0.1))
    urlopen(Request(f"{site.url}/api/v1{path}", headers={"Authorization": f"Bearer {token}"}, method="DELETE")).close()


def test_every_answer_is_a_result_or_a_refusal(tmp_path, new_database):
    database, statuses = new_database(), Counter()
    with Site(tmp_path, **database) as site, Site(tmp_path, **database) as other, ThreadPoolExecutor(8) as pool:
        for number, token in enumerate(site.manage("shell", "--no-imports", "-c", MAKE_TOKENS).split()):
            session = f"/sessions/{site.finished(token, site.api(token, '/sessions', chat('Lima'))['id'])['id']}"
            opening = {"judge": site.api(token, "/imports/ledger")["judge"]}
            run = f"/imports/{site.api(token, '/imports', opening)['id']}"
            other.api(token, "/account")
            requests = [
                (f"{session}/share", {}),
                (f"{session}/rewrites", {"turn": 1}),
                (session, None),
                ("/sessions", chat("Oslo")),
                (f"{run}/batches", {"number": 1, "conversations": [{"session": chat("Rome")}]}),
                (f"{run}/withdraw", {}),
                ("/account/tokens", {"name": "Mine"}),
            ]
            deletion = pool.submit(delete_soon, other, token, "/account" if number % 2 else session)
            answers = [pool.submit(status_of, site.api, token, *request) for request in requests * 2]
            deletion.result()
            statuses.update(answer.result() for answer in answers)
    assert max(statuses) < 500, statuses
