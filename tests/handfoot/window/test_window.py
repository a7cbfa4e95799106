"""The real window and server, on a screen of their own."""

import json
import queue
import socket
import subprocess
import sys
import threading
from contextlib import suppress

import psutil
import pytest

from events.services.backups.folders import backups_in
from tests.server import CHECKOUT, Browser, Server, survivors

pytestmark = pytest.mark.embedded


class OpenWindow:
    def __init__(self, server, *arguments):
        self.process = subprocess.Popen(
            [
                *("xvfb-run", "--auto-servernum", sys.executable),
                *("-m", "tests.handfoot.window.driven", "window", "--host", "127.0.0.1"),
                *arguments,
            ],
            cwd=CHECKOUT,
            env=server.environment | {"DJANGO_SETTINGS_MODULE": "handfoot.settings"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.told, self.unread = queue.SimpleQueue(), []
        threading.Thread(target=lambda: list(map(self.told.put, self.process.stdout))).start()

    def shows(self, words):
        while not (found := [told for told in self.unread if words in told]):
            self.unread.append(json.loads(self.told.get(timeout=120)))
        self.unread.remove(found[0])
        return found[0]

    def press(self, button):
        self.unread = [told for told in self.unread if told.startswith("http")]
        print(button, file=self.process.stdin, flush=True)


@pytest.fixture
def server(tmp_path):
    """Never started: it runs commands on the windows' data folder."""
    return Server(data_dir=tmp_path)


@pytest.fixture
def open_window(server):
    windows = []

    def open_window(*arguments):
        windows.append(OpenWindow(server, *arguments))
        return windows[-1]

    yield open_window
    for window in windows:
        with suppress(psutil.NoSuchProcess):
            for child in psutil.Process(window.process.pid).children():
                child.terminate()
        window.process.wait(timeout=60)


def test_a_day_in_the_life_of_the_window(open_window, server, tmp_path):
    window = open_window("--port", "0")
    window.shows("Windows may ask whether Python can use the network")
    assert not (tmp_path / "server.json").exists()  # not listening yet
    window.press("Continue")
    assert "Last backup: none needed yet" in window.shows("handfoot is running")
    server.command("create_event", "spring", "--name", "Spring Open")
    assert "Create an event" in Browser().get(window.shows("/sign-in/"), timeout=60).text

    assert open_window().process.wait(timeout=120) == 0  # a second start opens the first
    assert "Create an event" in Browser().get(window.shows("/sign-in/"), timeout=60).text

    window.press("X")
    window.shows("Stop handfoot?")
    window.press("Keep running")
    window.shows("handfoot is running")
    window.press("Open handfoot")
    assert "Spring Open" in Browser().get(window.shows("/sign-in/"), timeout=60).text

    started = psutil.Process(window.process.pid).children(recursive=True)
    assert any("handfoot.worker" in process.cmdline() for process in started)
    window.press("Stop")
    window.shows("Stop handfoot?")
    window.press("Back up and stop")
    assert (window.process.wait(timeout=120), survivors(started)) == (0, [])
    assert [backup.taken for backup in backups_in(tmp_path / "backups")] == ["during play"]

    window = open_window("--port", "0", "--no-browser")  # the firewall is explained only once
    assert "none needed" not in window.shows("handfoot is running")
    server.command("close_window", "--upgrade")
    assert window.process.wait(timeout=120) == 0
    assert backups_in(tmp_path / "backups")[0].taken == "before upgrade"


def test_a_failure_to_start_is_explained_with_where_the_log_is(open_window, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        window = open_window("--port", str(busy.getsockname()[1]))
        window.shows("Before handfoot starts")
        window.press("Continue")
        words = window.shows("handfoot could not start")
    assert "is in use by another program" in words
    assert str(tmp_path / "handfoot.log") in words
    assert "is in use" in (tmp_path / "handfoot.log").read_text()
    window.press("Close")
    assert window.process.wait(timeout=60) == 0


def test_with_no_screen_the_command_points_to_serve(server):
    server.environment.pop("DISPLAY", None)
    refused = server.run("window")
    assert (refused.returncode, "Use: handfoot serve" in refused.stderr) == (2, True)
