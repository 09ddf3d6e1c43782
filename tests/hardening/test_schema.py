"""schemathesis on our own OpenAPI schema: no crash, and each status and body as declared."""

import pytest
import schemathesis
from django.core.signals import request_finished, request_started
from django.core.wsgi import get_wsgi_application
from django.db import close_old_connections
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.errors import FailureGroup
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from accounts.tokens import create_token
from analysis.jobs.background import run_due_jobs
from tests.hardening.routes import real_values, undone
from tests.hardening.scene import sound_bodies
from tests.support.seeded import seeded_settings

CHECKS = [not_a_server_error, status_code_conformance, content_type_conformance, response_schema_conformance]
EXAMPLES = 12
# They need a secret from a mail, a subscription, or a row in another state than the scene's.
NEVER_SUCCEED = {
    "POST /api/v1/account/sign-in/code",
    "POST /api/v1/billing/checkout",
    "POST /api/v1/billing/portal",
    "POST /api/v1/disputes/link/{token}/confirm",
    "POST /api/v1/documents/{check_id}/retry",
    "POST /api/v1/sessions/{session_id}/rescore",
    "POST /api/v1/sessions/{session_id}/retry",
    "POST /api/v1/staff/disputes/{dispute_id}/resend",
}


@pytest.fixture
def bodies(scene):
    return sound_bodies(scene)


@pytest.fixture
def schema(bodies):
    # Closing the connection would end the test's transaction. Django's test client undoes this, so `bodies` goes first.
    for signal in (request_started, request_finished):
        signal.disconnect(close_old_connections)
    yield schemathesis.openapi.from_wsgi("/api/v1/openapi.json", get_wsgi_application())
    for signal in (request_started, request_finished):
        signal.connect(close_old_connections)


def explore(operation, scene, bodies):
    """The statuses that it gave, and what was wrong with its answers."""
    statuses, faults = set(), set()
    token = create_token(user=scene.staff.user) if "/staff/" in operation.path else scene.token
    cases = operation.as_strategy()
    if operation.body or operation.query:
        cases |= operation.as_strategy(generation_mode=schemathesis.GenerationMode.NEGATIVE)

    def call(case, on_real_rows):
        if on_real_rows:
            case.path_parameters = real_values(operation.path, scene)
        with undone():
            response = case.call(headers={"Authorization": f"Bearer {token}"})
            if response.status_code == 202:
                run_due_jobs()
        statuses.add(response.status_code)
        try:
            case.validate_response(response, checks=CHECKS)
        except FailureGroup as group:
            faults.update(f"{operation.label}: {each.title}: {each.message[:200]}" for each in group.exceptions)

    seed = settings(seeded_settings(EXAMPLES if operation.body or operation.query else 3), phases=[Phase.generate])
    seed(given(cases, st.sampled_from([True, True, True, False]))(call))()
    # Chance seldom makes a body that is accepted, and the answer to one has to be checked too.
    body = bodies.get(operation.path.removeprefix("/api/v1")) if operation.body else None
    call(operation.Case(body=body, media_type="application/json") if body else operation.Case(), True)
    return statuses, faults


@pytest.mark.sampled
def test_every_operation_answers_as_declared(schema, scene, bodies, caplog):
    faults, never_reached, never_succeeded = set(), set(), set()
    operations = [result.ok() for result in schema.get_all_operations()]
    for operation in operations:
        statuses, found = explore(operation, scene, bodies)
        faults |= found
        if statuses <= {401, 404}:
            never_reached.add(operation.label)
        if min(statuses) >= 300:
            never_succeeded.add(operation.label)
    assert len(operations) > 40
    assert (sorted(faults), never_reached) == ([], set())
    assert never_succeeded <= NEVER_SUCCEED
    assert [record.getMessage() for record in caplog.records if record.exc_info] == []
