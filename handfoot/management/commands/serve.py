import threading
import webbrowser
from collections.abc import Callable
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
    last_listening,
    players_site,
)
from events.services.access.sign_in_links import coordinator_link
from events.services.system.database import AlreadyRunning, sole_use
from handfoot.serving.server import prepare_server, run_server
from handfoot.serving.stopping import stop_with_console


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
        sockets = prepare_server(options["host"], options["port"], demo=options["demo"])
        listening = last_listening() or Listening()
        if options["port"] is None and listening.port != DEFAULT_PORT:
            self.stdout.write(f"Port {DEFAULT_PORT} is busy, so {listening.port} is used instead.")

        def when_ready(stop: Callable[[], None]) -> None:
            stop_with_console(stop)
            self._announce(listening, options["no_browser"])

        run_server(sockets, when_ready=when_ready)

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
