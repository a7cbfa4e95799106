"""Keeping the worker, which makes the PDFs, running beside the server."""

import logging
import os
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from pathlib import Path

from django.conf import settings

from events.services.system import warnings
from events.services.system.warnings import SystemWarning

logger = logging.getLogger(__name__)

WORKER = (sys.executable, "-m", "handfoot.worker")
RESTART_STATUS = 75  # the worker exits with this to free its memory
_SETTLED_SECONDS = 20  # a worker that lasts this long has recovered
_DEATHS_BEFORE_WARNING = 3


def supervise_worker(stopping: threading.Event, command: Sequence[str] = WORKER) -> None:
    deaths = 0
    while not stopping.is_set():
        started = time.monotonic()
        try:
            if _run_once(command, stopping) == RESTART_STATUS or stopping.is_set():
                continue
        except OSError as error:
            logger.error("The worker could not be started: %s", error)
        deaths = 1 if time.monotonic() - started > _SETTLED_SECONDS else deaths + 1
        logger.warning("The worker that makes PDFs stopped. It is being started again.")
        if deaths >= _DEATHS_BEFORE_WARNING:
            warnings.report(
                SystemWarning.WORKER,
                "The part of handfoot that makes PDFs keeps stopping. Scores are safe. Close "
                f"handfoot and start it again; {settings.LOG_FILE} says what went wrong.",
            )
        stopping.wait(min(0.1 * 2 ** min(deaths, 8), 15))


def _run_once(command: Sequence[str], stopping: threading.Event) -> int:
    """Run the worker until it exits or the server stops, and return its exit status."""
    # The worker exits when its input closes, so it cannot outlive a server that is killed.
    # Its own process group spares it the Ctrl-C that is meant for the server.
    with subprocess.Popen(
        command,
        cwd=Path(__file__).parents[2],
        env={**os.environ, "HANDFOOT_DATA_DIR": str(settings.DATA_DIR)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)
        | getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
    ) as worker:
        relay = threading.Thread(target=_log_output, args=(worker,), daemon=True)
        relay.start()
        settled_at = time.monotonic() + _SETTLED_SECONDS
        while worker.poll() is None and not stopping.wait(0.25):
            if time.monotonic() > settled_at:
                warnings.clear(SystemWarning.WORKER)
        assert worker.stdin
        worker.stdin.close()
        try:
            worker.wait(timeout=3)
        except subprocess.TimeoutExpired:
            worker.kill()
        relay.join(timeout=1)
    return worker.returncode


def _log_output(worker: "subprocess.Popen[bytes]") -> None:
    for line in worker.stdout or ():
        logger.info("worker: %s", line.decode(errors="replace").rstrip())
