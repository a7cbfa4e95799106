"""Real workers, each in a process of its own, on the tests' database."""

import os
import subprocess
import sys
import time
from functools import partial

import pytest
from django.conf import settings
from django.core.files.base import ContentFile
from django.db import connection

from events.models import JobState
from events.services.common import queues
from events.services.pictures.intake import Source
from events.services.pictures.uploads import receive
from events.services.printing import jobs
from events.services.printing.printing import compose
from events.services.system.warnings import current_warnings
from handfoot.serving.server import in_background
from handfoot.serving.supervisor import RESTART_STATUS, supervise_worker
from tests.builders import make_event, seat
from tests.pdfs import pages_of
from tests.photos import photo_of

pytestmark = pytest.mark.django_db(transaction=True)

EMBEDDED = ["handfoot.worker"]
HOSTED = ["celery", "-A", "handfoot", "worker", "--concurrency", "1", "--loglevel", "info"]
REDIS_URL = os.environ.get("HANDFOOT_TEST_REDIS_URL")


@pytest.fixture
def start(tmp_path):
    """Starts a worker. It imports from `tmp_path` first, and writes its log there."""
    (tmp_path / "worker_settings.py").write_text(
        "from handfoot.settings import *\n"
        f"DATABASES['default']['NAME'] = {connection.settings_dict['NAME']!r}\n"
    )
    environment = os.environ | {
        "DJANGO_SETTINGS_MODULE": "worker_settings",
        "HANDFOOT_DATA_DIR": str(tmp_path),
        "TMPDIR": str(tmp_path),
        "PYTHONPATH": os.pathsep.join([str(tmp_path), str(settings.ASSETS_DIR)]),
    }
    workers = []

    def start(arguments, redis_url="", **variables):
        with (tmp_path / "log").open("a") as log:
            worker = subprocess.Popen(
                [sys.executable, "-m", *arguments],
                env=environment | variables | {"HANDFOOT_REDIS_URL": redis_url},
                stdin=subprocess.PIPE,
                stdout=log,
                stderr=log,
            )
        workers.append(worker)
        return worker

    yield start
    for worker in workers:
        worker.terminate()
        worker.stdin.close()
        worker.wait(timeout=60)


def wait_until(condition):
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline, "the worker did not get there"
        time.sleep(0.05)


def ask(event, kind):
    return jobs.job_for(event, compose(event, kind), urgent=False)


def reaches(job, state):
    wait_until(lambda: job.event.jobs.filter(pk=job.pk, state=state).exists())
    job.refresh_from_db()


def test_a_job_survives_a_killed_worker_and_the_next_ends_with_its_parent(start):
    job = ask(make_event(12), "participation")
    first = start(EMBEDDED)
    reaches(job, JobState.RUNNING)
    first.kill()
    first.wait()
    assert jobs.pdf_of(job) == b""

    second = start(EMBEDDED)
    reaches(job, JobState.DONE)
    assert (job.attempts, len(pages_of(jobs.pdf_of(job)))) == (2, 24)
    assert jobs.worker_is_alive()
    second.stdin.close()
    assert second.wait(timeout=60) == 0


def test_after_heavy_work_the_worker_exits_to_be_restarted(start, tmp_path):
    (tmp_path / "soon_tired.py").write_text(
        "from handfoot import worker\n"
        "worker.HEAVY_WORK = worker.IDLE_AFTER_HEAVY_WORK = 0\nworker.main()"
    )
    job, worker = ask(make_event(2), "table-numbers"), start(["soon_tired"])
    assert worker.wait(timeout=90) == RESTART_STATUS
    assert "Spring Open" in pages_of(jobs.pdf_of(job))[0]


def test_after_light_work_too_the_worker_exits_in_the_end(start, tmp_path):
    (tmp_path / "soon_idle.py").write_text(
        "from handfoot import worker\nworker.HEAVY_WORK, worker.IDLE = 9999, 0\nworker.main()"
    )
    job, worker = ask(make_event(2), "table-numbers"), start(["soon_idle"])
    assert worker.wait(timeout=90) == RESTART_STATUS
    assert "Spring Open" in pages_of(jobs.pdf_of(job))[0]


def test_the_worker_reads_a_picture_and_then_gives_the_memory_back(start, tmp_path, settings):
    (tmp_path / "soon_idle.py").write_text(
        "from handfoot import worker\nworker.IDLE = 0\nworker.main()"
    )
    settings.MEDIA_ROOT, event = tmp_path / "pictures", make_event(sheet_mark="PHOTOS")
    seat(event, (1, 2), (3, 4))
    receive(event, ContentFile(photo_of(event)), Source("a.jpg", "Sam"))
    assert start(["soon_idle"]).wait(timeout=120) == RESTART_STATUS
    assert str(event.pictures.get()) == "table 1 of game 1"


def test_a_worker_that_asks_to_be_restarted_is_not_taken_for_dead(tmp_path, caplog):
    starts = tmp_path / "starts"
    starts.touch()
    program = f"open({str(starts)!r}, 'a').write('.'); raise SystemExit({RESTART_STATUS})"
    command = [sys.executable, "-c", program]
    with in_background(partial(supervise_worker, command=command)):
        wait_until(lambda: len(starts.read_text()) > 4)
    assert (caplog.text, current_warnings()) == ("", {})


def test_without_pango_the_worker_prints_through_the_browser(start, tmp_path):
    (tmp_path / "weasyprint.py").write_text("raise OSError('cannot load library libpango')")
    job = ask(make_event(2), "check-in")
    start(EMBEDDED, TMPDIR="/tmp")  # Chromium keeps a socket there, whose path must be short
    reaches(job, JobState.DONE)
    assert "Ada Archer" in pages_of(jobs.pdf_of(job))[0]
    assert not jobs.worker_lacks_libraries()


def test_with_no_browser_either_the_worker_says_what_to_install(start, tmp_path):
    (tmp_path / "weasyprint.py").write_text("raise OSError('cannot load library libpango')")
    job = ask(make_event(2), "rules")
    start(EMBEDDED, HANDFOOT_CHROMIUM=str(tmp_path / "no browser"))
    reaches(job, JobState.FAILED)
    assert (job.attempts, "sudo apt install libpango" in job.error) == (1, True)
    assert jobs.worker_lacks_libraries()


@pytest.mark.skipif(not REDIS_URL, reason="HANDFOOT_TEST_REDIS_URL is not set")
def test_a_hosted_worker_takes_its_jobs_from_redis(start, settings, tmp_path):
    event = make_event(2)
    unannounced = ask(event, "rules")  # as if Redis had been down
    start(HOSTED, REDIS_URL)
    reaches(unannounced, JobState.DONE)
    assert jobs.worker_is_alive()

    settings.REDIS_URL = REDIS_URL
    sender, sent = queues.sender(REDIS_URL), []
    send = sender.send_task
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sender, "send_task", lambda *a, **k: sent.append(send(*a, **k).id))
        job = ask(event, "check-in")
    reaches(job, JobState.DONE)
    assert "Ada Archer" in pages_of(jobs.pdf_of(job))[0]
    wait_until(lambda: f"{jobs.TASK}[{sent[0]}] succeeded" in (tmp_path / "log").read_text())


@pytest.mark.skipif(not REDIS_URL, reason="HANDFOOT_TEST_REDIS_URL is not set")
def test_a_message_that_release_1_0_left_in_redis_makes_its_pdf(start, tmp_path):
    job = ask(make_event(2), "check-in")
    message = queues.sender(REDIS_URL).send_task("events.tasks.make_pdfs", ignore_result=True)
    start(HOSTED, REDIS_URL)
    wait_until(lambda: f"make_pdfs[{message.id}] succeeded" in (tmp_path / "log").read_text())
    reaches(job, JobState.DONE)
    assert (job.attempts, "Ada Archer" in pages_of(jobs.pdf_of(job))[0]) == (1, True)


def test_the_web_server_loads_none_of_the_workers_libraries(tmp_path):
    program = (
        "import sys, handfoot.wsgi, handfoot.urls\n"
        "heavy = 'celery', 'weasyprint', 'fontTools', 'cv2', 'numpy', 'pypdfium2', 'zxingcpp'\n"
        "print([name for name in heavy if name in sys.modules])"
    )
    environment = os.environ | {"HANDFOOT_DATA_DIR": str(tmp_path)}
    loaded = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    assert loaded.strip() == "[]"


@pytest.mark.embedded
def test_on_sqlite_the_program_does_not_load_the_driver_for_postgresql(tmp_path):
    program = "import sys, handfoot.cli\nhandfoot.cli.main()\nprint('psycopg.pq' in sys.modules)"
    environment = os.environ | {"HANDFOOT_DATA_DIR": str(tmp_path)}
    said = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    assert said.split()[-1] == "False"
