from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery, TextField
from django.db.models.functions import Cast, Coalesce, Length


def fill_size(apps: Any, schema_editor: Any) -> None:
    """The length of the stored JSON is near enough, and the database can measure it without sending it."""
    transcripts = apps.get_model("prompt_sessions", "Transcript").objects.filter(pk=OuterRef("pk"))
    length = transcripts.annotate(length=Length(Cast("turns", TextField()))).values("length")
    apps.get_model("prompt_sessions", "PromptSession").objects.update(size=Coalesce(Subquery(length), 0))


class Migration(migrations.Migration):
    dependencies = [("prompt_sessions", "0005_job_lines")]

    operations = [migrations.RunPython(fill_size, migrations.RunPython.noop)]
