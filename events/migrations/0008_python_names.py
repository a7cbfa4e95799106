"""New Python names for a model and two fields. The table and the columns keep theirs."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("events", "0007_undo_seating_changes")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.RenameModel("Pulse", "WorkerHeartbeat"),
                migrations.AlterModelTable("workerheartbeat", "events_pulse"),
                migrations.RenameField("event", "final", "finalised"),
                migrations.AlterField(
                    "event", "finalised", models.BooleanField(db_column="final", default=False)
                ),
                migrations.RenameField("seat", "forfeit", "no_show"),
                migrations.AlterField(
                    "seat", "no_show", models.BooleanField(db_column="forfeit", default=False)
                ),
            ]
        )
    ]
