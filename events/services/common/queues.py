"""Work for the worker. Its row holds its state, so a lost or repeated message is harmless."""

import logging
from datetime import timedelta
from functools import cache
from typing import Any, TypeVar

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from events.models import JobState
from events.models.printing import Queued

MOST_ATTEMPTS = 3
RETRY_AFTER = timedelta(seconds=2)
LEASE = timedelta(seconds=60)  # renewed as the work makes progress
WORKER_STOPPED = "The worker stopped each time. The computer may be short of memory."

Row = TypeVar("Row", bound=Queued)
logger = logging.getLogger(__name__)


def unfinished(rows: QuerySet[Row]) -> QuerySet[Row]:
    return rows.filter(state__in=(JobState.WAITING, JobState.RUNNING))


def due(rows: QuerySet[Row]) -> QuerySet[Row]:
    """Those that are waiting, and those whose worker has let the lease run out."""
    return unfinished(rows).filter(due__lte=timezone.now())


def claim(rows: QuerySet[Row], pk: int) -> Row | None:
    """Takes the row's lease, if it is due. Of several workers that try at once, one gets it."""
    if not (row := due(rows).filter(pk=pk).first()):
        return None
    unclaimed = due(rows).filter(pk=pk, attempts=row.attempts)
    row.attempts += 1
    lease = {"state": JobState.RUNNING, "attempts": row.attempts, "due": timezone.now() + LEASE}
    return row if unclaimed.update(**lease) else None


def end_leases(rows: QuerySet[Row]) -> None:
    """Make running work due again. Only a sole worker may call it, as it starts."""
    rows.filter(state=JobState.RUNNING).update(due=timezone.now())


def send(task: str, pk: int) -> None:
    """The embedded worker has its own broker, and finds new work by polling the tables."""
    if settings.REDIS_URL:
        from kombu.exceptions import OperationalError

        try:
            sender(settings.REDIS_URL).send_task(task, [pk], retry=False, ignore_result=True)
        except OperationalError:
            logger.warning("Redis is not answering. The job waits until a worker finds it.")


@cache
def sender(url: str) -> Any:
    from celery import Celery

    quick = {"max_retries": 0, "socket_connect_timeout": 1, "socket_timeout": 1}
    return Celery(broker=url, broker_transport_options=quick, set_as_current=False, fixups=[])
