import os
import socket
import sys
import time
from functools import partial

import psutil
import pytest
import requests

from events.errors import Refusal
from events.services.backups.folders import backups_in
from events.services.system.health import system_warnings
from handfoot.serving import sockets
from handfoot.serving.server import in_background
from handfoot.serving.supervisor import supervise_worker
from tests.server import Server, survivors


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return result


def test_a_day_in_the_life_of_the_server(tmp_path):
    with Server(data_dir=tmp_path) as server:
        assert f"Players: {server.url}/" in server.output
        link = server.coordinator_link
        assert "Download a backup" in server.sign_in().get(f"{server.url}/backups/").text
        assert requests.get(link, timeout=60).status_code == 403  # it worked once
        assert server.command("sign_in").startswith(f"Coordinator: {server.url}/sign-in/")

        for command in (["serve", "--no-browser", "--host", "127.0.0.1"], ["restore", __file__]):
            refused = server.run(*command)
            assert (refused.returncode, refused.stderr.count("\n")) == (2, 1)
            assert "already running" in refused.stderr

        children = psutil.Process(server.process.pid).children
        (worker,) = wait_for(children)
        worker.kill()
        (successor,) = wait_for(lambda: [child for child in children() if child != worker])
        assert "being started again" in (tmp_path / "handfoot.log").read_text()

        server.kill()
        assert survivors([successor], seconds=60) == []

        server.start()  # on the same port and folder, which the dead one must have let go of
        server.command("create_event", "spring", "--name", "Spring Open")
        assert "Spring Open" in server.sign_in().get(server.url).text
        workers = psutil.Process(server.process.pid).children()
        server.stop()
        assert survivors(workers, seconds=5) == []
        if os.name != "nt":  # there, another process can only be killed
            assert server.process.returncode == 0
            assert [b.taken for b in backups_in(tmp_path / "backups")] == ["during play"]
    assert not any("Traceback" in line for line in server.output)


def test_a_worker_that_keeps_dying_is_reported(caplog):
    command = [sys.executable, "-c", "raise SystemExit('no such library')"]
    with in_background(partial(supervise_worker, command=command)):
        wait_for(lambda: any("keeps stopping" in warning for warning in system_warnings()))
    assert "worker: no such library" in caplog.text


def test_a_busy_port_is_passed_over_unless_it_was_asked_for(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        monkeypatch.setattr(sockets, "DEFAULT_PORT", port)
        (found,) = sockets.open_sockets("localhost", None)
        with found:
            assert port < found.getsockname()[1] < port + 20
        with pytest.raises(Refusal, match=f"Port {port} is in use"):
            sockets.open_sockets("127.0.0.1", port)
