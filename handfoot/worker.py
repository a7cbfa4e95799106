"""The embedded worker, `python -m handfoot.worker`. It ends when its standard input closes."""

import os
import shutil
import sys
import tempfile
import threading

import django
from django.conf import settings


def main() -> None:
    threading.Thread(target=_end_with_parent, daemon=True).start()
    from handfoot.celery import app

    django.setup()
    from events.services.jobs import end_leases

    _use_own_temporary_folder()
    end_leases()
    app.Worker(pool="solo", concurrency=1, quiet=True, redirect_stdouts=False).start()


def _end_with_parent() -> None:
    while os.read(sys.stdin.fileno(), 1024):
        pass
    os._exit(0)  # at once: a job under way is still in the table, and the next worker redoes it


def _use_own_temporary_folder() -> None:
    """WeasyPrint copies the fonts to one, which a worker that ends abruptly leaves behind."""
    folder = settings.DATA_DIR / "worker"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(exist_ok=True)
    tempfile.tempdir = str(folder)


if __name__ == "__main__":
    main()
