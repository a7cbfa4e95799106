import copy
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client

from events.models import Event
from events.services.backups.backups import back_up
from events.services.backups.folders import backups_in, second_folder
from events.services.system.storage import backups_folder
from tests.builders import make_event, soup, text_of
from tests.databases import EMBEDDED
from tests.forms import Form

pytestmark = EMBEDDED

RELEASED = Path(__file__).parents[3] / "released/1.0/backup.sqlite3"


@pytest.fixture(autouse=True)
def _own_data_folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path / "data"
    for name in ("data", "red", "blue"):
        (tmp_path / name).mkdir()


def form(client, button="Copy backups there"):
    return Form.on(client, "/backups/", button)


def occasions():
    return [backup.taken for backup in backups_in(backups_folder())]


def test_a_folder_chosen_twice_takes_one_backup(coordinator, tmp_path):
    choice = form(coordinator)
    for _ in range(2):
        assert f"also copied to {tmp_path / 'red'}" in text_of(choice.send(folder=tmp_path / "red"))
    assert occasions() == ["on request"]


def test_an_old_page_neither_stops_nor_replaces_a_choice_that_it_did_not_see(coordinator, tmp_path):
    red, blue = tmp_path / "red", tmp_path / "blue"
    form(coordinator).send(folder=red)
    old_stop, old_choice = form(coordinator, "Stop copying"), form(coordinator)
    form(coordinator).send(folder=blue)
    refusal = f"Nothing was changed, because backups were set to be copied to {blue}"
    assert refusal in text_of(old_stop.send())
    refused = old_choice.send(folder=red)
    assert refusal in text_of(refused)
    assert second_folder().parent == blue

    Form.within(refused, "Copy backups there").send()  # with the path as it was typed
    assert second_folder().parent == red


def test_a_repeated_choice_does_not_undo_a_later_stop(coordinator, tmp_path):
    choice = form(coordinator)
    choice.send(folder=tmp_path / "red")
    stop = form(coordinator, "Stop copying")
    for _ in range(2):
        assert "kept on this computer only" in text_of(stop.send())
    assert "because copying was stopped" in text_of(choice.send(folder=tmp_path / "red"))
    assert second_folder() is None


def test_a_repeated_restore_keeps_what_was_done_since(coordinator):
    make_event(name="Morning")
    name = back_up("during play").name
    restore = form(coordinator, "Restore the chosen backup")
    assert "The backup is restored, with 1 event" in text_of(restore.send(name=name))
    make_event(name="Afternoon")
    assert "was not done again: Restored the backup" in text_of(restore.send(name=name))
    assert (Event.objects.count(), occasions()) == (2, ["before restore", "during play"])


def test_two_presses_at_once_restore_once_and_both_stay_signed_in(coordinator):
    make_event(name="Morning")
    file = back_up("during play").read_bytes()
    make_event(name="Afternoon")
    fields = Form.on(coordinator, "/backups/restore/", "Restore it").fields

    def press(_):
        browser = Client()
        browser.cookies = copy.deepcopy(coordinator.cookies)
        upload = SimpleUploadedFile("backup.sqlite3", file)
        try:
            browser.post("/backups/restore/", fields | {"file": upload}, follow=True)
            return text_of(browser.get("/backups/"))
        finally:
            connection.close()

    with ThreadPoolExecutor() as presses:
        assert all("Go back to an earlier moment" in page for page in presses.map(press, "12"))
    assert (Event.objects.get().name, occasions()) == ("Morning", ["before restore", "during play"])


def test_a_backup_named_by_release_1_0_is_listed_after_later_ones_and_restored(coordinator):
    make_event(name="Morning")
    latest = back_up("during play").name
    old = "handfoot_2099-05-01_10.00.00.000000+0000_before-seating.sqlite3"
    shutil.copyfile(RELEASED, backups_folder() / old)
    page = coordinator.get("/backups/")
    assert [radio["value"] for radio in soup(page).select("[name=name]")] == [latest, old]
    answer = Form.within(page, "Restore the chosen backup").send(name=old)
    assert "The backup is restored" in text_of(answer)
    assert Event.objects.exists()
    assert not Event.objects.filter(name="Morning").exists()
