import threading

import pytest
from django.db import connection

from events import tasks
from events.services.pictures.uploads import next_uploads
from events.services.printing.jobs import record_heartbeat
from tests.builders import make_event, seat


@pytest.fixture
def event(transactional_db):
    event = make_event(entry="pictures", phone_entry=True, sheet_mark="PHOTOS")
    seat(event, (1, 2), (3, 4))
    return event


@pytest.fixture
def worker(event):
    """Runs the worker's task on a thread. `test_worker.py` runs it in real workers."""
    stopping = threading.Event()

    def work():
        while not stopping.wait(0.1):
            for upload_id in next_uploads():
                tasks.read_upload(upload_id)
        connection.close()

    record_heartbeat(can_make_pdfs=True)
    (thread := threading.Thread(target=work)).start()
    yield
    stopping.set()
    thread.join()
