"""The queue of PDFs."""

import logging
import time
from contextlib import suppress
from datetime import timedelta

from django.db import DatabaseError, transaction
from django.db.models import QuerySet
from django.utils import timezone

from events.errors import Refusal
from events.models import Event, Job, JobState, Receipt, Season, WorkerHeartbeat
from events.printing.content import Content
from events.printing.engine import make_pdf
from events.services.common import queues
from events.services.common.queues import LEASE, MOST_ATTEMPTS, RETRY_AFTER

TASK = "events.tasks.make_pdf"
REPORT_EVERY = 0.3  # seconds
HEARTBEAT_LASTS = timedelta(seconds=15)
KEPT_BYTES = 20_000_000  # of finished PDFs, for the whole site
KEPT_ALWAYS = timedelta(minutes=10)
KEPT_AT_MOST = timedelta(days=2)
RECEIPTS_KEPT = timedelta(days=31)

logger = logging.getLogger(__name__)


def job_for(owner: Event | Season, content: Content, *, urgent: bool) -> Job:
    """The job that makes exactly this content, queued now if there is none."""
    new = {"kind": content.kind, "game": content.game, "urgent": urgent}
    job, is_new = owner.jobs.get_or_create(
        key=content.key, defaults=new | {"content": content.as_json}
    )
    if is_new:
        # What these would print is out of date already, and could take the worker minutes.
        waiting = owner.jobs.filter(kind=job.kind, game=job.game, state=JobState.WAITING)
        waiting.filter(pk__lt=job.pk).delete()
        transaction.on_commit(lambda: queues.send(TASK, job.pk))
    return job


def pdf_of(job: Job) -> bytes:
    """Empty if the job has been deleted since it was read."""
    return bytes(Job.objects.filter(pk=job.pk).values_list("pdf", flat=True).first() or b"")


def forget_failures(owner: Event | Season, kind: str) -> None:
    """Delete the document's failed jobs, so that asking for it again starts afresh."""
    owner.jobs.filter(kind=kind, state=JobState.FAILED).delete()


def due_jobs() -> QuerySet[Job]:
    return queues.due(Job.objects.all())


def run_waiting_jobs(*, only_urgent: bool = False) -> None:
    """Make every PDF that is due, the urgent ones first."""
    while job := (due_jobs().filter(urgent=True) if only_urgent else due_jobs()).first():
        run_job(job.pk)


def run_job(job_id: int) -> None:
    """Does nothing unless the job is due."""
    if job := queues.claim(Job.objects.all(), job_id):
        _run(job)


def record_heartbeat(*, can_make_pdfs: bool) -> None:
    fresh = {"at": timezone.now(), "can_make_pdfs": can_make_pdfs}
    WorkerHeartbeat.objects.update_or_create(pk=1, defaults=fresh)


def worker_is_alive() -> bool:
    return _fresh_heartbeat().exists()


def worker_lacks_libraries() -> bool:
    return _fresh_heartbeat().filter(can_make_pdfs=False).exists()


def _fresh_heartbeat() -> QuerySet[WorkerHeartbeat]:
    now = timezone.now()
    return WorkerHeartbeat.objects.filter(at__range=(now - HEARTBEAT_LASTS, now + HEARTBEAT_LASTS))


def _run(job: Job) -> None:
    # After another worker takes the job over, or a backup is restored, this matches nothing.
    held = Job.objects.filter(pk=job.pk, key=job.key, attempts=job.attempts, state=JobState.RUNNING)
    reported = time.monotonic()

    def report(percent: int) -> None:
        nonlocal reported
        if time.monotonic() - reported >= REPORT_EVERY:
            held.update(percent=percent, due=timezone.now() + LEASE)
            if not job.urgent:
                run_waiting_jobs(only_urgent=True)
            reported = time.monotonic()

    try:
        if job.attempts > MOST_ATTEMPTS:
            raise Refusal(queues.WORKER_STOPPED)
        pdf, warnings = make_pdf(Content.from_json(job.content), report)
        held.update(
            state=JobState.DONE,
            pdf=pdf,
            size=len(pdf),
            warnings=warnings,
            content="",
            due=timezone.now(),
        )
    except Refusal as refusal:
        held.update(state=JobState.FAILED, error=str(refusal), content="")
    except Exception as error:
        logger.exception("Attempt %s at the PDF “%s” failed", job.attempts, job.kind)
        if job.attempts < MOST_ATTEMPTS:
            held.update(state=JobState.WAITING, due=timezone.now() + RETRY_AFTER)
        else:
            reason = f"It failed {MOST_ATTEMPTS} times. The last error was: {error!r:.300}"
            held.update(state=JobState.FAILED, error=reason, content="")
    with suppress(DatabaseError):
        _delete_old_pdfs(job)
        Receipt.objects.filter(at__lt=timezone.now() - RECEIPTS_KEPT).delete()


def _delete_old_pdfs(latest: Job) -> None:
    """PDFs can always be made again, so backups need not carry many."""
    now = timezone.now()
    finished = Job.objects.filter(state__in=(JobState.DONE, JobState.FAILED))
    same = finished.filter(event=latest.event_id, season=latest.season_id, kind=latest.kind)
    same.filter(game=latest.game, pk__lt=latest.pk).delete()
    total, surplus = 0, []
    for pk, size, made in finished.order_by("-due").values_list("pk", "size", "due"):
        total += size
        if now - made > (KEPT_ALWAYS if total > KEPT_BYTES else KEPT_AT_MOST):
            surplus.append(pk)
    finished.filter(pk__in=surplus).delete()
