from typing import Any

from django.db import migrations, models

import events.models.event
from reading.sheet_code import digest


def mark_each_event(apps: Any, schema_editor: Any) -> None:
    """Not at random, so that restoring an older backup gives each event the same mark again."""
    stored = apps.get_model("events", "Event")._base_manager
    for pk, slug, seed, date in stored.values_list("pk", "slug", "seed", "date"):
        stored.filter(pk=pk).update(sheet_mark=digest([slug, seed, str(date)], 6))


class Migration(migrations.Migration):
    dependencies = [("events", "0010_prizes_and_qualifiers")]

    operations = [
        migrations.AddField(
            model_name="event",
            name="sheet_mark",
            field=models.CharField(default=events.models.event.new_sheet_mark, max_length=6),
        ),
        migrations.RunPython(mark_each_event, migrations.RunPython.noop),
    ]
