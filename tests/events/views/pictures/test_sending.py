"""Real files, from the upload through the worker's task to the desk."""

import io
from datetime import timedelta

import pytest
from django.core.files.storage import default_storage
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse
from django.utils import timezone
from PIL import Image

from events import tasks
from events.models import JobState, Status, Upload
from events.services.medals.medals import finalise
from events.services.pictures import intake, uploads
from events.services.pictures.images import image_of
from events.services.printing import jobs
from events.services.printing.printing import compose
from reading.picture_limits import MOST_BYTES
from tests.builders import BY, make_event, save, seat, soup, table_of, text_of, totals_sheet
from tests.forms import Form
from tests.photos import as_pdf, photo_of
from tests.pictures import leave_picture
from tests.sheets import FIRST, full_sheet, points

FROM_SCRIPT = {"Accept": "application/json"}


@pytest.fixture
def event(db, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path
    event = make_event(game_count=1, phone_entry=True, sheet_mark="PHOTOS")
    seat(event, (1, 2), (3, 4))
    return event


def blank_png():
    Image.new("L", (800, 600), "white").save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def send(client, event, data, name="a.jpg", address=""):
    address = address or reverse("pictures-send", args=[event.slug])
    sent = {"pictures": SimpleUploadedFile(name, data)}
    return client.post(address, sent, headers=FROM_SCRIPT).json()


def work():
    while due := uploads.next_uploads():
        tasks.read_upload(due[0])


def told(client, sent):
    work()
    reply = client.get(sent["progress"]).json()
    assert reply["done"]
    return [page["text"] for page in reply["pages"]]


def board(client, event):
    return client.get(reverse("scoresheets", args=[event.slug]))


def test_a_photo_is_read_once_and_kept_without_its_location(coordinator, event):
    exif = Image.Exif()
    exif.get_ifd(0x8825)[2] = (51.0, 30.0, 0.0)  # GPSLatitude
    Image.open(io.BytesIO(photo_of(event))).save(photo := io.BytesIO(), "JPEG", exif=exif)
    assert b"Exif" in photo.getvalue()
    sent = send(coordinator, event, photo.getvalue())
    assert "Reading 1 file" in text_of(board(coordinator, event))
    assert told(coordinator, sent)[0].startswith("Table 1 of game 1 is read")
    tasks.read_upload(Upload.objects.get().pk)  # a repeated message
    again = send(coordinator, event, photo.getvalue())
    assert told(coordinator, again) == ["Table 1 of game 1 is at the desk already."]
    assert b"Exif" not in image_of(event.pictures.get().key)
    assert default_storage.listdir(uploads.FOLDER) == ([], [])


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"", "empty"), (b"game,table\n1,1", "not a JPEG"), (b"\xff\xd8\xff", "larger than")],
)
def test_what_is_no_picture_is_refused_before_the_worker(coordinator, event, data, cause):
    padding = bytes(MOST_BYTES * (cause == "larger than"))
    assert cause in send(coordinator, event, data + padding)["refusal"]
    assert not Upload.objects.exists()


def test_a_finalised_event_takes_none(coordinator, event):
    for table, teams in enumerate([(1, 2), (3, 4)], 1):
        save(event, 1, table, totals_sheet({team: 9000 - team * 100 for team in teams}))
    finalise(event, by=BY)
    assert "is finalised" in send(coordinator, event, blank_png())["refusal"]


def test_a_plain_form_sends_a_pile_and_the_board_keeps_its_refusals(coordinator, event):
    names = ["<b>C:\\scans\\wall.png", "notes.txt"]
    files = [SimpleUploadedFile(n, d) for n, d in zip(names, [blank_png(), b"x"], strict=True)]
    address = reverse("scoresheets", args=[event.slug])
    words = text_of(Form.on(coordinator, address, "Send them").send(pictures=files))
    assert "notes.txt: This is not a JPEG" in words and "Reading 1 file" in words
    work()
    assert "wall.png: No scoresheet can be seen" in text_of(board(coordinator, event))
    assert "wall.png" not in text_of(Form.on(coordinator, address, "Clear this note").send())


def test_another_events_sheet_is_refused(coordinator, event):
    other = make_event(name="Autumn Cup")
    sent = send(coordinator, other, photo_of(event))
    assert "printed for another event, not Autumn Cup" in told(coordinator, sent)[0]
    assert not other.pictures.exists()


def test_a_scan_goes_on_after_a_killed_worker_and_lets_the_medals_go_first(
    coordinator, event, monkeypatch
):
    sent = send(coordinator, event, as_pdf(blank_png(), photo_of(event)), "scan.pdf")
    read_page, medals = intake._read_page, []

    def killed_on_page_2(event, image, source, name):
        if medals:
            raise SystemExit
        medals.append(jobs.job_for(event, compose(event, "medals"), urgent=True))
        return read_page(event, image, source, name)

    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(intake, "_read_page", killed_on_page_2)
        work()
    assert event.jobs.get().state == JobState.DONE
    assert uploads.next_uploads() == []  # until its lease runs out
    Upload.objects.update(due=timezone.now())
    first, second = told(coordinator, sent)
    assert first.startswith("No scoresheet") and second.startswith("Table 1 of game 1 is read")
    assert event.pictures.get().name == "scan.pdf, page 2"


def test_a_file_that_breaks_the_reader_is_given_up(coordinator, event, monkeypatch):
    monkeypatch.setattr(intake, "_read_page", lambda *_: 1 / 0)
    monkeypatch.setattr(uploads.queues, "RETRY_AFTER", timedelta())
    assert "failed on this file" in told(coordinator, send(coordinator, event, blank_png()))[0]


def test_a_worker_on_a_machine_without_the_file_says_so(coordinator, event, settings, tmp_path):
    sent = send(coordinator, event, blank_png())
    settings.MEDIA_ROOT = tmp_path / "another machine"
    assert "must share one folder" in told(coordinator, sent)[0]


def phone_of(event, team, table=1):
    phone, link = (
        Client(),
        reverse("table-sheet", args=[event.slug, table_of(event, 1, table).token]),
    )
    phone.post(link, {"team": team, "code": event.teams.get(number=team).code})
    return phone, link


def test_a_table_sends_only_its_own_sheet_and_only_with_its_code(client, event):
    phone, link = phone_of(event, 3, table=2)
    address = f"{link}picture/"
    assert "your code" in send(client, event, blank_png(), address=address)["refusal"]
    assert client.post(address, {"pictures": io.BytesIO(bytes(2**21))}).status_code == 413
    sent = send(phone, event, photo_of(event) + bytes(2**21), address=address)
    assert "not your table's own sheet" in told(phone, sent)[0]
    assert client.get(sent["progress"]).status_code == 404


def test_a_tables_picture_fills_in_its_rounds_and_counts_once_confirmed(event):
    phone, link = phone_of(event, 1)
    doubts, token = {(0, 1, "clean"): 7}, table_of(event, 1, 1).token
    picture = leave_picture(event, full_sheet(), doubts=doubts, from_table=token)
    page = phone.get(f"{link}1/")
    assert "It may be 2" in soup(page).select_one(".is-doubt").text
    assert "sheet.jpg" not in page.text
    Form.within(page, "Save round").send(**{"r1-s1-clean": "2"})
    for number in (2, 3, 4):
        assert event.pictures.get().state == "waiting"
        overview = Form.on(phone, f"{link}{number}/", "Save round").send()
    assert (table_of(event, 1, 1).status, points(event)[1]) == (Status.WAITING, 0)
    Form.within(overview, "Confirm").send(team="2", code=event.teams.get(number=2).code)
    assert (points(event)[1], table_of(event, 1, 1).revision.pictures) == (FIRST, [picture.key])
