import shutil
import sqlite3
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from events.errors import Refusal
from events.services.backups import backups
from events.services.backups.folders import backups_in, new_backup_name, second_folder, thin_out
from events.services.backups.snapshots import live_file, opened
from events.services.medals.medals import finalise
from events.services.seating.publishing import seat_next_game
from events.services.system.health import system_warnings
from events.services.system.storage import backups_folder, refusing_storage_faults
from handfoot.serving.server import in_background, keep_backing_up
from tests.builders import BY, make_event, play, save, totals_sheet
from tests.databases import EMBEDDED

pytestmark = EMBEDDED


@pytest.fixture(autouse=True)
def _own_data_folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path / "data"
    settings.DATA_DIR.mkdir()


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


def count(path, table):
    with opened(path) as database:
        return database.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


def test_seating_and_finalising_each_keep_the_moment_before():
    event = make_event(teams=2, game_count=1)
    seat_next_game(event, by=BY)
    save(event, 1, 1, totals_sheet({1: 9000, 2: 8000}))
    finalise(event, by=BY)
    finalised, finalising, seating = backups_in(backups_folder())
    assert (finalised.taken, count(finalised.path, "events_award")) == ("after finalising", 1)
    assert (seating.taken, count(seating.path, "events_game")) == ("before seating", 0)
    assert (finalising.taken, count(finalising.path, "events_revision")) == ("before finalising", 1)


def test_a_timed_backup_is_taken_only_after_a_change():
    backups.back_up_changes()
    assert backups_in(backups_folder()) == []
    event = make_event(teams=2)
    backups.back_up_changes()
    backups.back_up_changes()
    assert len(backups_in(backups_folder())) == 1
    with in_background(keep_backing_up):  # stopping takes the last one
        play(event, {1: 9000, 2: 8000})
    assert [count(b.path, "events_revision") for b in backups_in(backups_folder())] == [1, 0]


def test_a_backup_is_one_file_that_lets_nobody_in(coordinator, stick):
    backups.save_backup(stick / "it's 100% mine?.sqlite3")
    (file,) = stick.iterdir()
    assert coordinator.session.session_key.encode() not in file.read_bytes()
    assert count(file, "auth_user") == 1
    assert list(stick.iterdir()) == [file]


def test_a_backup_is_refused_where_it_cannot_or_must_not_go(stick):
    for path, reason in [
        (stick, "is a folder"),
        (stick / "gone" / "backup", "no such file"),
        (live_file(), "the database itself"),
    ]:
        with pytest.raises(Refusal, match=reason):
            backups.save_backup(path)


def test_an_unplugged_stick_warns_while_work_goes_on_and_is_caught_up(stick, tmp_path):
    event = make_event()
    backups.choose_second_folder(f'"{stick}"')
    assert len(backups_in(second_folder())) == 1
    shutil.move(stick, tmp_path / "pocket")
    stick.mkdir()  # the empty mount point
    assert seat_next_game(event, by=BY).published
    backups.back_up_changes()
    (warning,) = system_warnings()
    assert "plug it back in" in warning
    assert list(stick.iterdir()) == []

    stick.rmdir()
    shutil.move(tmp_path / "pocket", stick)
    assert system_warnings() == []
    backups.back_up_changes()
    assert count(backups_in(second_folder())[0].path, "events_game") == 1


@pytest.mark.parametrize("typed", ["relative", "/no/such/place", "~nobody-here/x", "/" + "x" * 400])
def test_a_second_folder_must_exist(typed):
    with pytest.raises(Refusal):
        backups.choose_second_folder(typed)
    assert second_folder() is None


def test_a_failed_backup_warns_until_one_succeeds():
    event = make_event()
    backups_folder().write_text("a file, where the folder should be")
    assert seat_next_game(event, by=BY).published
    assert "The last automatic backup failed" in system_warnings()[0]
    backups_folder().unlink()
    backups.back_up_changes()
    assert system_warnings() == []


def test_thinning_keeps_the_latest_a_spread_of_the_rest_and_what_a_restore_replaced(monkeypatch):
    now, folder = timezone.now().replace(day=28, hour=12, minute=59), backups_folder()
    folder.mkdir()

    def made(occasion="during play", **ago):
        monkeypatch.setattr(timezone, "now", lambda: now - timedelta(**ago))
        path = folder / new_backup_name(occasion)
        path.touch()
        return path

    with timezone.override("UTC"):
        replaced, last_of_periods = made("before restore", days=72), []
        for minutes in (70 * 24 * 60, 5 * 24 * 60, -9 * 24 * 60, 5 * 60, 20):
            made(minutes=minutes + 9)
            last_of_periods.append(made(minutes=minutes))
        latest = [made(minutes=19 - n) for n in range(20)]
    (stranger := folder / "handfoot_of_my_own.sqlite3").touch()
    monkeypatch.setattr(timezone, "now", lambda: now)
    thin_out(folder)
    assert set(folder.iterdir()) == {*latest, *last_of_periods, replaced, stranger}


def test_the_latest_backup_is_first_after_the_clock_is_set_back(stick, monkeypatch):
    event = make_event(teams=2)
    backups.choose_second_folder(str(stick))
    earlier = timezone.now() - timedelta(hours=3)
    monkeypatch.setattr(timezone, "now", lambda: earlier)
    play(event, {1: 9000, 2: 8000})
    backups.back_up_changes()
    backups.back_up_changes()
    for folder in (backups_folder(), second_folder()):
        assert [count(b.path, "events_revision") for b in backups_in(folder)] == [1, 0]
        assert max(folder.iterdir()) == backups_in(folder)[0].path  # last by name, too


def test_a_spare_laptop_numbers_its_backups_after_those_on_the_stick(stick, settings, tmp_path):
    backups.choose_second_folder(str(stick))
    backups.back_up("during play")
    settings.DATA_DIR = tmp_path / "spare"
    settings.DATA_DIR.mkdir()
    backups.choose_second_folder(str(stick))
    assert [backup.number for backup in backups_in(second_folder())] == [3, 2, 1]


@pytest.mark.parametrize(
    ("pragma", "undo", "message"),
    [("max_page_count=1", "max_page_count=1000000", "disk is full"),
     ("query_only=ON", "query_only=OFF", "cannot write to its data folder")],
)  # fmt: skip
def test_a_full_or_read_only_database_refuses_and_keeps_what_it_had(pragma, undo, message):
    event = make_event(teams=2)
    play(event, {1: 9000, 2: 8000})
    connection.cursor().execute(f"PRAGMA {pragma}")
    try:
        with pytest.raises(Refusal, match=message), refusing_storage_faults():
            save(event, 1, 1, totals_sheet({1: 1, 2: 2}), why="x" * 20_000_000)
    finally:
        connection.cursor().execute(f"PRAGMA {undo}")
    assert count(live_file(), "events_revision") == 1
    assert save(event, 1, 1, totals_sheet({1: 7000, 2: 8000})).number == 2


def test_a_bug_is_not_blamed_on_the_disk():
    with pytest.raises(sqlite3.OperationalError), refusing_storage_faults():
        count(live_file(), "no_such_table")
