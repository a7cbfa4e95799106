import threading
import webbrowser
from typing import Any

from django.conf import settings
from django.core.management.base import CommandParser

from events.errors import Refusal
from events.management.base import HandfootCommand
from events.network import (
    DEFAULT_PORT,
    EVERY_NETWORK,
    Listening,
    coordinator_site,
    players_site,
    record_listening,
)
from events.services.access.sign_in_links import coordinator_link
from events.services.system.database import AlreadyRunning, prepare_database, sole_use
from handfoot.logs import log_to_file
from handfoot.serving.server import run_server
from handfoot.serving.sockets import open_sockets


class Command(HandfootCommand):
    help = "Run handfoot on this computer, and open it in the browser."
    needs_database = False  # not before it is sure that no other server is using it

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--demo", action="store_true", help="add a made-up event in mid-play")
        parser.add_argument("--host", default=EVERY_NETWORK, help="default: every network")
        parser.add_argument("--port", type=int, help=f"default: the first free from {DEFAULT_PORT}")
        parser.add_argument("--no-browser", action="store_true", help="do not open the browser")

    def run(self, **options: Any) -> None:
        try:
            with sole_use():
                self._serve(options)
        except AlreadyRunning as running:
            raise Refusal(
                f"{running} Use it at {coordinator_site()}/ or close its window first. "
                "If it asks you to sign in, the sign_in command prints a new link."
            ) from None
        self.stdout.write("handfoot has stopped. Everything is saved.")

    def _serve(self, options: dict[str, Any]) -> None:
        sockets = open_sockets(options["host"], options["port"])
        listening = Listening(*sockets[0].getsockname()[:2])
        prepare_database()
        record_listening(listening)
        log_to_file(settings.LOG_FILE)
        if options["demo"]:
            from events.services.setup.demo import (
                add_demo_event,  # an ordinary start need not load it
            )

            add_demo_event()
        if options["port"] is None and listening.port != DEFAULT_PORT:
            self.stdout.write(f"Port {DEFAULT_PORT} is busy, so {listening.port} is used instead.")
        run_server(sockets, when_ready=lambda: self._announce(listening, options["no_browser"]))

    def _announce(self, listening: Listening, no_browser: bool) -> None:
        self.stdout.write("handfoot is running. Leave this window open; Ctrl-C stops it.")
        self.stdout.write(f"Your events are kept in {settings.DATA_DIR}")
        if listening.everywhere and not listening.sites():
            self.stdout.write("This computer is on no network, so phones cannot reach it yet.")
        self.stdout.write(f"Players: {players_site()}/")
        self.stdout.write(f"Coordinator: {coordinator_site()}{coordinator_link()}")
        self.stdout.flush()
        if not no_browser:
            # A link of its own, so that the printed one still works. Opening can block.
            link = coordinator_site() + coordinator_link()
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
