"""An erased phone or email is gone from the files on the disk, and not only from the pages."""

import subprocess

import pytest

from events.models import Person
from events.services.backups.backups import back_up, back_up_changes, fresh_backup
from events.services.backups.folders import backups_in
from events.services.backups.snapshots import live_file
from events.services.people.editing import add_person, edit_person, erase_contact, remove_person
from events.services.people.merging import merge_people
from events.services.system.storage import backups_folder
from tests.builders import BY
from tests.databases import EMBEDDED

pytestmark = EMBEDDED
CONTACT = {"phone": "555-0142", "email": "bob@example.org"}


@pytest.fixture(autouse=True)
def _own_data_folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path


def found_in(content):
    return [text for text in CONTACT.values() if text.encode() in content]


def live_content():
    """Read by another process, since closing the file here would drop this one's SQLite locks."""
    return subprocess.check_output(["cat", *live_file().parent.glob(f"{live_file().name}*")])


def erase_after_a_merge(bob):
    merge_people(robert := add_person("Robert Ray", None), bob, by=BY)
    erase_contact(robert)


def type_over(bob):
    edit_person(bob, phone="555-0199", email="", by=BY)


@pytest.mark.parametrize("erase", [erase_contact, erase_after_a_merge, type_over, remove_person])
def test_only_older_backups_keep_what_was_erased(erase):
    bob = add_person("Bob Ray", None)
    edit_person(bob, by=BY, **CONTACT)
    Person.objects.bulk_create(Person(name=f"Guest {n}") for n in range(300))  # moves his row
    older = back_up("on request")
    assert len(found_in(live_content())) == 2
    erase(bob)
    newest = backups_in(backups_folder())[0].path
    assert found_in(live_content() + fresh_backup() + newest.read_bytes()) == []
    assert len(found_in(older.read_bytes())) == 2


def test_a_change_to_a_person_alone_is_backed_up():
    bob = add_person("Bob Ray", None)
    back_up_changes()
    back_up_changes()
    edit_person(bob, by=BY, **CONTACT)
    back_up_changes()
    assert [len(found_in(b.path.read_bytes())) for b in backups_in(backups_folder())] == [2, 0]
