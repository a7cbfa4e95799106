"""The server as the window runs it, and what the window is told about it."""

import logging
import platform
import sys
import threading
import time
import webbrowser
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.utils import timezone
from django.utils.formats import date_format
from wakepy import keep

from events.errors import Refusal
from events.models import LogEntry
from events.network import EVERY_NETWORK, Listening, coordinator_site, last_listening
from events.services.access.sign_in_links import coordinator_link
from events.services.backups.backups import choose_second_folder
from events.services.backups.folders import backups_in, second_folder
from events.services.system.database import AlreadyRunning, sole_use
from events.services.system.health import system_warnings
from events.services.system.storage import backups_folder
from events.services.system.warnings import SystemWarning, current_warnings, report
from handfoot.serving.server import prepare_server, run_server
from handfoot.window import signals
from handfoot.window.window import Status, Window

logger = logging.getLogger(__name__)

AWAKE_AFTER_A_CHANGE = timedelta(hours=4)
STATUS_EVERY = 2  # seconds
HAS_FIREWALL_QUESTION = sys.platform == "win32"


@dataclass
class Hosting:
    window: Window
    host: str = EVERY_NETWORK
    port: int | None = None
    demo: bool = False
    no_browser: bool = False
    on_a_stick: bool = False
    _stop_server: Callable[[], None] | None = None

    def run(self) -> None:
        """Returns when the server has stopped, or at once if another one is running."""
        try:
            with sole_use():
                self._serve()
        except AlreadyRunning:
            if not signals.send("show"):  # it runs in a console
                _open_browser()
        if failed := current_warnings().get(SystemWarning.BACKUP):
            raise Refusal(f"Your events are saved, but not backed up. {failed}")

    def _serve(self) -> None:
        signals.take("close")  # left by a sender that was killed
        ended = threading.Event()
        watcher = threading.Thread(target=self._watch, args=(ended,))
        watcher.start()
        try:
            self._explain_firewall()
            if not self.window.stopping.is_set():
                sockets = prepare_server(self.host, self.port, demo=self.demo)
                if self.on_a_stick:
                    _back_up_to_this_computer()
                run_server(sockets, when_ready=self._when_ready)
        finally:
            ended.set()
            watcher.join()

    def _when_ready(self, stop: Callable[[], None]) -> None:
        self._stop_server = stop
        if not self.no_browser:
            self.window.wants_browser.set()

    def _explain_firewall(self) -> None:
        """Windows asks once on each computer for each program, when it first listens."""
        file = Path(settings.DATA_DIR, "firewall-explained.txt")
        asker = f"{platform.node()} {sys.executable}\n"
        explained = file.read_text("utf-8") if file.exists() else ""
        if HAS_FIREWALL_QUESTION and asker not in explained:
            self.window.later(self.window.show_firewall_question)
            while not self.window.firewall_understood.wait(0.1):
                if self.window.stopping.is_set():
                    return
            file.write_text(explained + asker, "utf-8")

    def _watch(self, ended: threading.Event) -> None:
        window, next_status, is_awake = self.window, 0.0, False
        with ExitStack() as awake:
            while not ended.wait(0.2):
                if signals.take("close"):
                    window.later(window.stop)
                if signals.take("show"):
                    window.later(window.come_forward)
                    window.wants_browser.set()
                if self._stop_server is None:
                    continue
                if window.stopping.is_set():
                    self._stop_server()
                    continue
                try:
                    if window.wants_browser.is_set():
                        window.wants_browser.clear()
                        threading.Thread(target=_open_browser, daemon=True).start()
                    if time.monotonic() >= next_status:
                        next_status = time.monotonic() + STATUS_EVERY
                        if not _is_event_on():
                            awake.close()
                            is_awake = False
                        elif not is_awake:
                            is_awake = awake.enter_context(keep.presenting(on_fail="pass")).active
                        window.later(window.show_running, _status(bool(is_awake)))
                except Exception as error:  # Stop must go on working, whatever the disk does
                    logger.warning("The window could not be brought up to date: %s", error)


def _is_event_on() -> bool:
    latest = LogEntry.objects.order_by("-pk").values_list("at", flat=True).first()
    return latest is not None and timezone.now() - latest < AWAKE_AFTER_A_CHANGE


def _status(is_awake: bool) -> Status:
    backup = next(iter(backups_in(backups_folder())), None)
    made = backup and date_format(timezone.localtime(backup.made), r"l j F, \a\t g:i A")
    sites = (last_listening() or Listening()).sites()
    return Status(next(iter(sites), ""), made or "", is_awake, tuple(system_warnings()))


def _open_browser() -> None:
    link = coordinator_site() + coordinator_link()
    connection.close()
    webbrowser.open(link)


def _back_up_to_this_computer() -> None:
    """A stick is easily lost, and the folder that it remembers may be another laptop's."""
    folder = second_folder()
    if not (folder and folder.is_dir()):
        try:
            choose_second_folder(str(Path.home()))
        except Refusal as refusal:
            report(SystemWarning.SECOND_FOLDER, f"Backups are kept only on the stick. {refusal}")
