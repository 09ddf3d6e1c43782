"""Views load what a page shows. The tags that release 0.1.0 had for that still work in another app's template."""

from traceback import walk_stack

import pytest
from django.db import connection
from django.template import Context, Template
from django.template.base import Node

from analysis.disputes.models import Dispute
from tests.hardening.scene import Scene


@pytest.fixture
def scene(db):
    return Scene()


def test_a_report_page_makes_no_query_while_it_is_rendered(scene):
    in_template = []

    def note(execute, sql, *rest):
        if any(frame.f_code is Node.render_annotated.__code__ for frame, _ in walk_stack(None)):
            in_template.append(sql)
        return execute(sql, *rest)

    with connection.execute_wrapper(note):
        page = scene.owner.get(f"/sessions/{scene.ids['session_id']}/").text
    assert in_template == []
    assert all(part in page for part in ("Card is shared", "See the rewrite", "Judged afresh, was", "/reports/1/"))


def test_the_released_tags_still_load_what_they_did(scene):
    dispute = Dispute.objects.get(session=scene.ids["session_id"])
    template = Template(
        "{% load disputes rewrites %}"
        "{% disputes_of session as all %}{{ all|length }} "
        "{% latest_dispute session 'specificity' as latest %}{{ latest.pk }} "
        "{% numbered_reports session as reports %}{{ reports|length }} {{ session.current_report|report_number }} "
        "{% waiting_count request %} "
        "{% rewrite_section session as section %}{{ section.kind }}"
    )
    context = Context({"session": dispute.session, "request": scene.staff.get("/").wsgi_request})
    assert template.render(context) == f"1 {dispute.pk} 2 2 1 outline"
