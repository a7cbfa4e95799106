import io

import pytest
from django.core.management import call_command

from events.models import Event
from events.services.backups.backups import back_up, back_up_changes, choose_second_folder
from events.services.backups.folders import backups_in, second_folder
from events.services.backups.pictures import missing_pictures_note
from events.services.backups.restoring import restore
from events.services.backups.snapshots import live_file, opened
from events.services.pictures.images import image_of
from events.services.pictures.keeping import delete_pictures
from events.services.printing.sheet_codes import PaperState, identify_sheet
from tests.builders import BY, make_event, seat, table_of
from tests.databases import EMBEDDED
from tests.pictures import leave_picture
from tests.sheets import full_sheet

pytestmark = EMBEDDED


@pytest.fixture
def use_laptop(settings, tmp_path):
    def use_laptop(name):
        settings.DATA_DIR, settings.MEDIA_ROOT = tmp_path / name, tmp_path / name / "pictures"
        settings.DATA_DIR.mkdir()

    return use_laptop


@pytest.fixture
def picture(use_laptop, tmp_path):
    """It is on the stick, with a backup."""
    use_laptop("main")
    event = make_event(2)
    seat(event, (1, 2))
    (tmp_path / "stick").mkdir()
    choose_second_folder(str(tmp_path / "stick"))
    picture = leave_picture(event, full_sheet())
    back_up_changes()
    return picture


def test_a_picture_is_copied_beside_the_backups_until_it_is_deleted(picture):
    copy, jpeg = second_folder() / "pictures" / f"{picture.key}.jpg", image_of(picture.key)
    assert copy.read_bytes() == jpeg
    assert jpeg not in backups_in(second_folder())[0].path.read_bytes()
    delete_pictures(picture.event, [picture.key], by=BY)
    back_up_changes()
    assert (copy.exists(), image_of(picture.key)) == (False, b"")


def test_the_restore_command_brings_back_the_pictures_beside_its_file(picture, use_laptop):
    backup, jpeg = backups_in(second_folder())[0].path, image_of(picture.key)
    use_laptop("spare")
    assert image_of(picture.key) == b""
    call_command("restore", backup, stdout=io.StringIO())
    assert image_of(picture.key) == jpeg


def test_after_an_uploaded_backup_the_pictures_come_with_their_stick(picture, use_laptop):
    stick, jpeg = second_folder(), image_of(picture.key)
    use_laptop("spare")
    with backups_in(stick)[0].path.open("rb") as file:
        restore(file, "backup", database_in_use=True)
    assert "lacks 1 picture" in missing_pictures_note()
    choose_second_folder(str(stick))
    assert (image_of(picture.key), missing_pictures_note()) == (jpeg, "")


def test_a_database_from_before_pictures_is_still_copied_to_the_stick(picture):
    with opened(live_file()) as database:
        database.execute("ALTER TABLE events_picture RENAME TO not_made_yet")
        try:
            backup = back_up("before upgrade")
        finally:
            database.execute("ALTER TABLE not_made_yet RENAME TO events_picture")
    assert (second_folder() / backup.name).exists()


def test_a_printed_mark_still_names_its_table_after_a_restore(picture, use_laptop):
    backup = backups_in(second_folder())[0].path
    use_laptop("spare")
    Event.objects.update(sheet_mark="OTHERS")
    call_command("restore", backup, stdout=io.StringIO())
    event = Event.objects.get()
    paper = identify_sheet(event, picture.code)
    assert (paper.state, paper.table) == (PaperState.CURRENT, table_of(event, 1, 1))
