"""Celery's tasks: one for each kind of job, given the job's id."""

from celery import shared_task

from events.services.pictures import uploads
from events.services.printing import jobs


@shared_task(name=jobs.TASK)  # type: ignore[untyped-decorator]
def make_pdf(job_id: int) -> None:
    jobs.run_waiting_jobs(only_urgent=True)  # medals go ahead, wherever their message is
    jobs.run_job(job_id)


@shared_task(name=uploads.TASK)  # type: ignore[untyped-decorator]
def read_upload(upload_id: int) -> None:
    uploads.run_upload(upload_id)


# Release 1.0 sent this, with no id. Redis may still hold some after an upgrade.
shared_task(name="events.tasks.make_pdfs")(jobs.run_waiting_jobs)
