from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("prompt_sessions", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="promptsession",
            name="is_stored_redacted",
            field=models.BooleanField(null=True),
        ),
    ]
