import json

import pytest
from celery import current_app

from events import tasks
from events.models import Job, JobState
from events.services.printing import jobs
from events.services.printing.printing import compose
from tests.builders import make_event
from tests.pdfs import pages_of

pytestmark = pytest.mark.django_db

# Job.content as release 1.0 stored it.
RELEASED_CONTENT = {
    "kind": "check-in",
    "title": "Check-in list",
    "paper": "letter",
    "event": {"name": "Spring Open", "date": "May 1, 2026", "place": ""},
    "parts": [
        [
            "check_in",
            [{"players": [{"player": "Ann Lee", "partner": "Bo Ray", "team": 1}], "teams": 1}],
            {},
            1,
        ]
    ],
    "game": None,
    "logo": "",
}


def ask(event, kind, urgent=False):
    return jobs.job_for(event, compose(event, kind), urgent=urgent)


def test_a_task_makes_its_own_job_and_urgent_ones_once():
    event = make_event(2)
    earlier, own, urgent = ask(event, "rules"), ask(event, "check-in"), ask(event, "medals", True)
    for job_id in (own.pk, own.pk, urgent.pk + 1):  # then a repeat, and a job that is gone
        tasks.make_pdf(job_id)
    assert set(Job.objects.values_list("pk", "state", "attempts")) == {
        (earlier.pk, JobState.WAITING, 0),
        (own.pk, JobState.DONE, 1),
        (urgent.pk, JobState.DONE, 1),
    }
    assert "Ada Archer" in pages_of(jobs.pdf_of(own))[0]


@pytest.mark.parametrize("by_old_message", [False, True])
def test_a_job_queued_by_release_1_0_is_made(by_old_message):
    content = json.dumps(RELEASED_CONTENT)
    job = Job.objects.create(event=make_event(2), kind="check-in", key="old", content=content)
    if by_old_message:
        current_app.tasks["events.tasks.make_pdfs"]()
    else:
        tasks.make_pdf(job.pk)
    assert "Ann Lee Bo Ray 1" in pages_of(jobs.pdf_of(job))[0]
