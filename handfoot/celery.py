"""The Celery app, which `celery -A handfoot worker` finds here. Only workers import it."""

import logging
import os
import threading
import time
from typing import Any

from celery import Celery, signals
from django.conf import settings
from django.db import connection

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "handfoot.settings")
os.environ.setdefault("CELERY_SKIP_CHECKS", "1")  # they would load every page's code

HEARTBEAT_EVERY = 4  # seconds
# With Redis the web server sends each job's message, so looking only finds retries and lost jobs.
LOOK_EVERY = 2 if settings.REDIS_URL else 0.15

app = Celery("handfoot", broker=settings.REDIS_URL or "memory://", include=["events.tasks"])
app.conf.update(
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    broker_transport_options={} if settings.REDIS_URL else {"polling_interval": 0.05},
    task_ignore_result=True,
    worker_enable_remote_control=False,
    worker_max_memory_per_child=250_000,  # kB; a process that made a long PDF is replaced
    worker_prefetch_multiplier=1,
)
logger = logging.getLogger(__name__)


@signals.worker_init.connect  # type: ignore[untyped-decorator]
def load_weasyprint(**_: Any) -> None:
    """Before any process is forked, so that the first medals of the day do not wait for it."""
    from events.printing.engine import can_make_pdfs

    can_make_pdfs()


@signals.worker_ready.connect  # type: ignore[untyped-decorator]
def start_watching(**_: Any) -> None:
    threading.Thread(target=watch_jobs, name="watch-jobs", daemon=True).start()


def watch_jobs() -> None:
    """Record the heartbeat, and send a message for each job that is due."""
    from events.printing.engine import can_make_pdfs
    from events.services.pictures.uploads import next_uploads
    from events.services.printing.jobs import due_jobs, record_heartbeat
    from events.tasks import make_pdf, read_upload

    next_heartbeat = 0.0
    sent: list[tuple[Any, int]] = []
    while True:
        try:
            if time.monotonic() >= next_heartbeat:
                record_heartbeat(can_make_pdfs=can_make_pdfs())
                next_heartbeat = time.monotonic() + HEARTBEAT_EVERY
                sent = []  # send them again, in case a message was lost
            due = [(make_pdf, pk) for pk in due_jobs().values_list("pk", flat=True)]
            due += [(read_upload, pk) for pk in next_uploads()]
            for task, pk in due:
                if (task, pk) not in sent:
                    task.delay(pk)
            sent = due
        except Exception as error:  # a full disk, a restore under way, a server restarting
            logger.warning("The worker could not look for jobs, and will try again: %s", error)
            connection.close()
            time.sleep(HEARTBEAT_EVERY)
        time.sleep(LOOK_EVERY)
