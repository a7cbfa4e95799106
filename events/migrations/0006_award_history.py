from typing import Any

from django.db import migrations, models


def mark_rulings_that_keep_medals(apps: Any, schema_editor: Any) -> None:
    rulings = apps.get_model("events", "Ruling").objects
    kept = rulings.filter(team=None, reason__startswith="The medals stand as first awarded.")
    kept.update(keeps_medals=True)


class Migration(migrations.Migration):
    dependencies = [("events", "0005_removed_lines")]

    operations = [
        migrations.AddField("award", "revealed", models.BooleanField(default=False)),
        migrations.AddField("award", "standings", models.JSONField(null=True)),
        migrations.AddField("ruling", "keeps_medals", models.BooleanField(default=False)),
        migrations.RunPython(mark_rulings_that_keep_medals, migrations.RunPython.noop),
    ]
