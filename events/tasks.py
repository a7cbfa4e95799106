"""Celery's way in to the services."""

from celery import shared_task

from events.services.printing.jobs import TASK, run_waiting_jobs


@shared_task(name=TASK, ignore_result=True)  # type: ignore[untyped-decorator]
def make_pdfs() -> None:
    run_waiting_jobs()
