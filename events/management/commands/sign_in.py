from typing import Any

from events.management.base import HandfootCommand
from events.network import coordinator_site
from events.services.access.sign_in_links import coordinator_link


class Command(HandfootCommand):
    help = "Print a new link that signs the coordinator in, once."

    def run(self, **options: Any) -> None:
        self.stdout.write(f"Coordinator: {coordinator_site()}{coordinator_link()}")
