"""A real `handfoot serve` on a scratch data folder, on 127.0.0.1, for tests and benchmarks.

with Server() as server:
    server.command("create_event", "spring")
    browser = server.sign_in()
    browser.get(f"{server.url}/e/spring/run/")
"""

import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

import psutil
import requests

CHECKOUT = Path(__file__).resolve().parents[1]
PROGRAM = (sys.executable, str(CHECKOUT / "manage.py"))
_START_SECONDS = 120


class Browser(requests.Session):
    """Keeps its cookies, and sends the CSRF token as a page's form would."""

    def __init__(self) -> None:
        super().__init__()
        self.trust_env = False  # no proxy

    def submit(self, url: str, fields: Mapping[str, object] | None = None, **options):
        """POST without following the redirect, so that 302 means "done"."""
        data = {"csrfmiddlewaretoken": self.cookies["csrftoken"], **(fields or {})}
        return self.post(url, data=data, **{"allow_redirects": False, "timeout": 60, **options})


class Server:
    """`environment` adds variables, such as HANDFOOT_DATABASE_URL; ours are never inherited."""

    def __init__(
        self,
        *arguments: str,
        data_dir: Path | None = None,
        port: int = 0,
        environment: Mapping[str, str] | None = None,
        program: Sequence[str] = PROGRAM,
    ) -> None:
        self._own_folder = data_dir is None
        self.data_dir = data_dir or Path(tempfile.mkdtemp(prefix="handfoot-"))
        self.arguments, self.port, self.program = arguments, port, program
        self.environment = {
            **{k: v for k, v in os.environ.items() if not k.startswith(("HANDFOOT_", "DJANGO_"))},
            "HANDFOOT_DATA_DIR": str(self.data_dir),
            **(environment or {}),
        }
        self.process: subprocess.Popen[str] | None = None
        self.output: list[str] = []  # every line that the server has printed
        self.coordinator_link = ""

    def __enter__(self) -> Self:
        try:
            self.start()
        except BaseException:
            self.close()
            raise
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def start(self) -> None:
        """Returns when the server says that it is ready. A restart keeps the port."""
        where = ("--host", "127.0.0.1", "--port", str(self.port))
        self.process = subprocess.Popen(
            [*self.program, "serve", "--no-browser", *where, *self.arguments],
            env=self.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self.coordinator_link = ""
        settled = threading.Event()
        self._reader = threading.Thread(target=self._read, args=(self.process, settled))
        self._reader.start()
        settled.wait(_START_SECONDS)
        if not self.coordinator_link:
            self.kill()
            raise RuntimeError("The server did not start:\n" + "\n".join(self.output))
        self.port = self.port or urlsplit(self.coordinator_link).port

    def stop(self) -> None:
        self.process.terminate()
        self._wait()

    def kill(self) -> None:
        """As `kill -9` does."""
        self.process.kill()
        self._wait()

    def close(self) -> None:
        """Stop, and delete the scratch folder."""
        if self.process:
            self.stop()
        if self._own_folder:
            shutil.rmtree(self.data_dir, ignore_errors=True)

    def run(self, *arguments: object) -> subprocess.CompletedProcess[str]:
        """A command on the same data, whether or not the server is running."""
        command = [*self.program, *map(str, arguments)]
        return subprocess.run(
            command, env=self.environment, capture_output=True, text=True, timeout=900
        )

    def command(self, *arguments: object) -> str:
        """What a command printed. It must succeed."""
        result = self.run(*arguments)
        if result.returncode:
            raise RuntimeError(f"{arguments[0]} failed: {result.stderr}")
        return result.stdout

    def sign_in(self) -> Browser:
        """A new browser, signed in as the coordinator."""
        link = self.coordinator_link or self.command("sign_in").split()[-1]
        self.coordinator_link = ""
        browser = Browser()
        browser.get(link, timeout=60).raise_for_status()
        return browser

    def _read(self, process: subprocess.Popen[str], settled: threading.Event) -> None:
        with process.stdout:
            for line in process.stdout:
                self.output.append(line.rstrip())
                if line.startswith("Coordinator: "):
                    self.coordinator_link = line.split()[-1]
                    settled.set()
        settled.set()

    def _wait(self) -> None:
        try:
            self.process.wait(timeout=60)
        finally:
            self.process.kill()
            self._reader.join()


def survivors(processes: list[psutil.Process], seconds: float = 10) -> list[psutil.Process]:
    def lives(process: psutil.Process) -> bool:
        try:
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    deadline = time.monotonic() + seconds
    while (left := list(filter(lives, processes))) and time.monotonic() < deadline:
        time.sleep(0.05)
    return left
