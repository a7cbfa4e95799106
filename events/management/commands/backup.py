from pathlib import Path
from typing import Any

from django.conf import settings

from events.management.arguments import OUTPUT
from events.management.base import HandfootCommand
from events.models import Picture
from events.services.backups.backups import save_backup


class Command(HandfootCommand):
    help = "Save every event in one backup file. It is safe while handfoot is running."
    shared_arguments = [OUTPUT]

    def run(self, **options: Any) -> None:
        path = Path(options["output"])
        save_backup(path)
        self.stdout.write(f"Saved a backup in {path}.")
        if Picture.objects.exists():
            self.stdout.write(
                f"The sheets' pictures are not in it. To take them along, copy the folder "
                f"{settings.MEDIA_ROOT} to beside the backup."
            )
