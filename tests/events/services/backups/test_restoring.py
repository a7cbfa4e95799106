import io
import sqlite3

import pytest
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from events.errors import Refusal
from events.models import Event, Revision
from events.services.backups.backups import fresh_backup
from events.services.backups.folders import backups_in
from events.services.backups.restoring import restore
from events.services.backups.snapshots import live_file, opened, overwrite_live
from events.services.system.database import prepare_database
from events.services.system.storage import backups_folder
from tests.builders import make_event, play
from tests.databases import EMBEDDED
from tests.server import Server

pytestmark = EMBEDDED


@pytest.fixture(autouse=True)
def _own_data_folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path


def bring_back(content):
    return restore(io.BytesIO(content), "mine.sqlite3", database_in_use=True)


@pytest.fixture
def altered(tmp_path):
    def altered(content, sql):
        (path := tmp_path / "altered").write_bytes(content)
        with opened(path) as database:
            database.executescript(sql)
        return path.read_bytes()

    return altered


def test_a_restore_can_be_undone_from_what_it_kept():
    event = make_event(teams=2)
    morning = fresh_backup()
    play(event, {1: 9000, 2: 8000})
    kept = bring_back(morning)
    assert Revision.objects.count() == 0
    assert connection.cursor().execute("PRAGMA journal_mode").fetchone() == ("wal",)
    bring_back(kept.read_bytes())
    assert Revision.objects.get().sheet.entry(None, "1").boxes == {"written_total": 9000}


def test_no_save_can_fall_between_the_kept_copy_and_the_restore(tmp_path):
    (tmp_path / "empty").write_bytes(fresh_backup())
    make_event()

    def try_to_write():
        with opened(live_file()) as other:
            assert other.execute("SELECT count(*) FROM events_event").fetchone() == (1,)
            other.execute("PRAGMA busy_timeout=0")
            other.execute("UPDATE events_event SET place = 'Too late'")

    with pytest.raises(sqlite3.OperationalError, match="locked"):
        overwrite_live(tmp_path / "empty", first=try_to_write)
    assert Event.objects.get().place == ""  # and as no copy was kept, nothing was replaced


def test_a_bad_file_is_refused_with_the_reason_and_changes_nothing(altered):
    make_event(name="Zebra Cup")
    good = fresh_backup()
    make_event(name="Later")
    newer = "INSERT INTO django_migrations VALUES (999, 'events', '0999_future', '2099-01-01')"
    for content, reason in [
        (b"", "is empty"),
        (b"team,name\n1,Aces\n", "not a handfoot backup"),
        (b'{"format": 1, "event": {}}', "import it as an event"),
        (altered(b"", "CREATE TABLE recipes (name)"), "another program's"),
        (altered(good, newer), "newer version"),
        (good[:50], "damaged"),
        (good[: len(good) // 2], "damaged"),
        (good[:-100], "damaged"),
        (good[:8192] + b"\xff" * 8192 + good[16384:], "damaged"),
        (good.replace(b"Zebra Cup", b"Zebra Cap"), "damaged"),
        (altered(good, "VACUUM").replace(b"Zebra Cup", b"Zebra\xff\xfeup"), "damaged"),
        (altered(good, "DROP TABLE events_revision"), "damaged"),
        (altered(good, "DELETE FROM events_event"), "damaged"),
        (altered(good, "DELETE FROM django_migrations"), "damaged"),
        (altered(good, "DELETE FROM django_migrations WHERE app = 'auth'"), "damaged"),
    ]:
        with pytest.raises(Refusal, match=reason):
            bring_back(content)
    assert Event.objects.count() == 2
    assert list(backups_folder().iterdir()) == []


def test_an_older_backup_is_backed_up_and_then_upgraded(altered):
    make_event()
    older = "DROP TABLE django_session; DELETE FROM django_migrations WHERE app = 'sessions'"
    bring_back(altered(fresh_backup(), older))
    assert "django_session" in connection.introspection.table_names()
    assert [b.taken for b in backups_in(backups_folder())] == ["before upgrade", "before restore"]


def test_a_newer_database_is_refused():
    recorder = MigrationRecorder(connection)
    recorder.record_applied("events", "0999_future")
    try:
        with pytest.raises(Refusal, match="newer version"):
            prepare_database()
    finally:
        recorder.record_unapplied("events", "0999_future")


def test_a_wrecked_database_is_named_then_replaced_and_kept(tmp_path):
    make_event()
    (tmp_path / "good").write_bytes(fresh_backup())
    laptop = Server(data_dir=tmp_path)
    (tmp_path / "handfoot.sqlite3").write_bytes(b"wreck" * 999)
    refused = laptop.run("teams", "spring-open")
    assert (refused.returncode, refused.stderr.count("\n")) == (2, 1)
    assert "The database is damaged" in refused.stderr
    assert "Restored 1 event" in laptop.command("restore", tmp_path / "good")
    (kept,) = backups_folder().glob("damaged_*/handfoot.sqlite3")
    assert kept.read_bytes() == b"wreck" * 999
