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

from handfoot.celery import app
from handfoot.environment import skip_unused_driver
from handfoot.serving.supervisor import RESTART_STATUS

HEAVY_WORK = 1.5  # seconds of CPU, by when PDFs have grown the process by some 40 MB
IDLE_AFTER_HEAVY_WORK = 5  # seconds
IDLE = 90  # seconds; sheets come in a queue, and the reader is slow to load


def main() -> None:
    # On Windows, loading a DLL can hang while a thread reads standard input, so read a copy of it.
    from_parent = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    threading.Thread(target=_end_with_parent, args=[from_parent], daemon=True).start()
    skip_unused_driver()
    django.setup()
    from events.models import Job, Upload
    from events.printing.weasyprint_engine import warm_up
    from events.services.common.queues import end_leases

    # WeasyPrint copies the fonts to a temporary folder, which an abrupt exit leaves behind.
    folder = settings.DATA_DIR / "worker"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(exist_ok=True)
    tempfile.tempdir = str(folder)
    end_leases(Job.objects.all())
    end_leases(Upload.objects.all())
    warm_up()
    if hasattr(os, "nice"):  # the desk and the phones come first; on Windows, see the supervisor
        os.nice(10)
    _exit_when_idle()
    app.Worker(pool="solo", concurrency=1, quiet=True, redirect_stdouts=False).start()


def _end_with_parent(pipe: int) -> None:
    while os.read(pipe, 1024):
        pass
    os._exit(0)  # at once: a job under way is still in the table, and the next worker redoes it


def _exit_when_idle() -> None:
    """Python keeps the memory of a PDF or of the reader, so a new process takes over."""
    worked, timer = 0.0, threading.Timer(IDLE, os._exit)

    def before(**_: Any) -> None:
        nonlocal worked
        timer.cancel()
        worked -= time.process_time()

    def after(**_: Any) -> None:
        nonlocal worked, timer
        worked += time.process_time()
        is_heavy = worked > HEAVY_WORK and "cv2" not in sys.modules
        idle = IDLE_AFTER_HEAVY_WORK if is_heavy else IDLE
        timer = threading.Timer(idle, os._exit, [RESTART_STATUS])
        timer.start()

    signals.task_prerun.connect(before, weak=False)
    signals.task_postrun.connect(after, weak=False)


if __name__ == "__main__":
    main()
