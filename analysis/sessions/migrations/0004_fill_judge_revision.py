from typing import Any

from django.db import migrations


def copy_from_bodies(apps: Any, schema_editor: Any) -> None:
    reports = apps.get_model("prompt_sessions", "StoredReport").objects.using(schema_editor.connection.alias)
    later = reports.filter(body__judge_revision__gt=1)
    for revision in list(later.values_list("body__judge_revision", flat=True).distinct()):
        later.filter(body__judge_revision=int(revision)).update(judge_revision=int(revision))


class Migration(migrations.Migration):
    dependencies = [
        ("prompt_sessions", "0003_rescore"),
    ]

    operations = [
        migrations.RunPython(copy_from_bodies, migrations.RunPython.noop),
    ]
