from typing import Any

from django.db import migrations


def fill_strikes(apps: Any, schema_editor: Any) -> None:
    """For the reports that disputes made, and the identical copies that reused one."""
    reports, strikes = (apps.get_model("prompt_sessions", name).objects for name in ("StoredReport", "Strikes"))
    won = apps.get_model("disputes", "Rejudging").objects.filter(dispute__new_report__isnull=False)
    for job in won.order_by("dispute__new_report").iterator():
        dispute, session = job.dispute, job.dispute.session
        earlier = strikes.filter(report=dispute.report_id).first()
        places, carried = (earlier.places, earlier.carried) if earlier else ({}, [])
        struck = [{field: cited[field] for field in ("turn", "start", "end", "effect")} for cited in job.struck]
        places[dispute.dimension] = places.get(dispute.dimension, []) + struck
        fields = {"owner_id": session.owner_id, "places": places}
        strikes.update_or_create(report_id=dispute.new_report_id, defaults={**fields, "carried": carried})
        copies = reports.filter(session__owner=session.owner_id, session__fingerprint=session.fingerprint)
        for copy in copies.filter(pk__gt=dispute.new_report_id).exclude(session=session):
            if copy.body["dimensions"] == dispute.new_report.body["dimensions"]:
                strikes.get_or_create(report=copy, defaults={**fields, "carried": list(places)})


class Migration(migrations.Migration):
    dependencies = [("disputes", "0003_last_notice"), ("prompt_sessions", "0007_strikes")]

    operations = [migrations.RunPython(fill_strikes, migrations.RunPython.noop)]
