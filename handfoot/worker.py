"""The embedded worker, `python -m handfoot.worker`. It ends when its standard input closes."""

import os
import shutil
import sys
import tempfile
import threading
import time
from typing import Any

import django
from celery import signals
from django.conf import settings

HEAVY_WORK = 3  # seconds of CPU, by when PDFs have grown the process by some 40 MB
IDLE = 5  # seconds


def main() -> None:
    threading.Thread(target=_end_with_parent, daemon=True).start()
    from handfoot.celery import app

    django.setup()
    from events.documents.engine import warm_up
    from events.services.printing.jobs import end_leases

    _use_own_temporary_folder()
    end_leases()
    warm_up()
    if os.name == "posix":  # elsewhere, a process cannot take its own place
        _start_afresh_after_heavy_work()
    app.Worker(pool="solo", concurrency=1, quiet=True, redirect_stdouts=False).start()


def _end_with_parent() -> None:
    while os.read(sys.stdin.fileno(), 1024):
        pass
    os._exit(0)  # at once: a job under way is still in the table, and the next worker redoes it


def _start_afresh_after_heavy_work() -> None:
    """Python keeps the memory that a long PDF took. A new process, once idle, gives it back."""
    worked, started = 0.0, 0.0
    command = [sys.executable, "-m", "handfoot.worker"]
    restart: threading.Timer | None = None

    def before(**_: Any) -> None:
        nonlocal started
        started = time.process_time()
        if restart:
            restart.cancel()

    def after(**_: Any) -> None:
        nonlocal worked, restart
        worked += time.process_time() - started
        if worked > HEAVY_WORK:
            restart = threading.Timer(IDLE, os.execv, [sys.executable, command])
            restart.start()

    signals.task_prerun.connect(before, weak=False)
    signals.task_postrun.connect(after, weak=False)


def _use_own_temporary_folder() -> None:
    """WeasyPrint copies the fonts to one, which a worker that ends abruptly leaves behind."""
    folder = settings.DATA_DIR / "worker"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(exist_ok=True)
    tempfile.tempdir = str(folder)


if __name__ == "__main__":
    main()
