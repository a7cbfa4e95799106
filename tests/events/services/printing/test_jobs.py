from datetime import timedelta

import pytest
from django.utils import timezone

from events.models import Job, JobState, Receipt, WorkerHeartbeat
from events.printing.content import Part, Pdf
from events.services.printing import jobs
from events.services.printing.documents import KINDS
from events.services.printing.printing import compose
from events.services.teams.teams import NewTeam, register_team
from tests.builders import BY, make_event
from tests.pdfs import pages_of

LONG_AGO = timezone.now() - timedelta(hours=1)


@pytest.fixture
def event(db):
    return make_event(2)


def ask(event, kind="check-in"):
    return jobs.job_for(event, compose(event, kind), urgent=KINDS[kind].urgent)


def test_the_same_content_is_made_once_and_changed_content_replaces_it(event):
    first, unaffected = ask(event), ask(event, "rules")
    jobs.run_waiting_jobs()
    assert ask(event) == first
    register_team(event, NewTeam("Late Comer", "New Face"), by=BY)
    second = ask(event)
    assert (second.state, ask(event, "rules")) == (JobState.WAITING, unaffected)
    jobs.run_waiting_jobs()
    assert "Late Comer" in pages_of(jobs.pdf_of(second))[0]
    assert set(Job.objects.all()) == {second, unaffected}


def test_a_job_that_is_outdated_before_it_starts_is_dropped(event):
    ask(event)
    unaffected = ask(event, "rules")
    register_team(event, NewTeam("Late Comer", "New Face"), by=BY)
    latest = ask(event)
    assert set(jobs.due_jobs()) == {latest, unaffected}


def test_medals_asked_for_during_a_long_job_are_made_before_it_ends(event, monkeypatch):
    make_pdf, finished = jobs.make_pdf, []

    def make_and_ask(content, report):
        if content.kind == "participation":
            ask(event, "medals")
        pdf = make_pdf(content, report)
        finished.append(content.kind)
        return pdf

    monkeypatch.setattr(jobs, "make_pdf", make_and_ask)
    monkeypatch.setattr(jobs, "REPORT_EVERY", 0)
    long, next_in_line = ask(event, "participation"), ask(event, "check-in")
    jobs.run_waiting_jobs()
    assert finished == ["medals", "participation", "check-in"]
    assert len(pages_of(jobs.pdf_of(long))) == 4
    assert "Medal report" in pages_of(jobs.pdf_of(ask(event, "medals")))[0]
    assert jobs.pdf_of(next_in_line)


def test_a_job_is_left_to_its_worker_until_the_lease_runs_out(event):
    job = ask(event)
    Job.objects.update(state=JobState.RUNNING, attempts=1, due=timezone.now() + jobs.LEASE)
    jobs.run_waiting_jobs()
    assert jobs.pdf_of(job) == b""
    Job.objects.update(due=LONG_AGO)
    jobs.run_waiting_jobs()
    assert "Ada Archer" in pages_of(jobs.pdf_of(job))[0]


def test_a_worker_that_lost_its_job_writes_nothing(event, monkeypatch):
    def taken_over_meanwhile(content, report):
        Job.objects.update(attempts=2)
        return Pdf(b"late", [])

    monkeypatch.setattr(jobs, "make_pdf", taken_over_meanwhile)
    job = ask(event)
    jobs.run_waiting_jobs()
    assert (jobs.pdf_of(job), ask(event).state) == (b"", JobState.RUNNING)


def test_a_job_that_always_fails_stops_and_holds_up_no_other(event, monkeypatch):
    monkeypatch.setattr(jobs, "RETRY_AFTER", timedelta())
    content = compose(event, "check-in")
    content.parts.append(Part("no_such_template", [{}], {}))
    broken, sound = jobs.job_for(event, content, urgent=False), ask(event, "table-numbers")
    jobs.run_waiting_jobs()
    broken.refresh_from_db()
    assert (broken.state, broken.attempts) == (JobState.FAILED, 3)
    assert "It failed 3 times. The last error was: TemplateDoesNotExist" in broken.error
    assert jobs.pdf_of(sound)


def test_a_job_that_kills_every_worker_is_given_up(event):
    ask(event)
    Job.objects.update(state=JobState.RUNNING, attempts=3, due=LONG_AGO)
    jobs.run_waiting_jobs()
    assert ask(event).state == JobState.FAILED
    assert "The worker stopped each time" in ask(event).error


def test_old_pdfs_are_thinned_by_age_and_by_size(event):
    def made(kind, size, **age):
        at = timezone.now() - timedelta(**age)
        Job.objects.create(event=event, kind=kind, key=kind, size=size, due=at, state="done")

    made("just made", jobs.KEPT_BYTES // 4, minutes=1)
    made("recent", jobs.KEPT_BYTES // 2, hours=1)
    made("over the limit", jobs.KEPT_BYTES // 2, hours=2)
    made("old", 0, days=3)
    ask(event)
    jobs.run_waiting_jobs()
    assert {job.kind for job in Job.objects.all()} == {"check-in", "just made", "recent"}


def test_receipts_are_deleted_after_a_month(event):
    for days in (30, 32):
        Receipt.objects.create(digest=days, at=timezone.now() - timedelta(days=days))
    jobs.run_job(ask(event).pk)
    assert [receipt.digest for receipt in Receipt.objects.all()] == ["30"]


def test_a_worker_is_alive_while_its_heartbeat_is_fresh(db):
    assert not jobs.worker_is_alive()
    jobs.record_heartbeat(can_make_pdfs=True)
    assert jobs.worker_is_alive()
    WorkerHeartbeat.objects.update(at=LONG_AGO)
    assert not jobs.worker_is_alive()


def test_a_job_is_kept_when_redis_is_down(
    event, settings, tmp_path, caplog, django_capture_on_commit_callbacks
):
    settings.REDIS_URL = f"redis+socket://{tmp_path}/stopped.sock"
    with django_capture_on_commit_callbacks(execute=True):
        job = ask(event)
    assert "Redis is not answering" in caplog.text
    assert list(jobs.due_jobs()) == [job]
