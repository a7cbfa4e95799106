import io
import json

import pytest
from django.core.management import CommandError, call_command

from events.services.rules.house_rules import change_rules
from events.services.seating.reseating import swap_teams
from tests.builders import BY, make_event, seat, table_of
from tests.camera import GENTLE, photograph
from tests.house import variant
from tests.paper import printed_pages, write
from tests.photos import as_pdf, photo_of
from tests.sheets import full_sheet


@pytest.fixture
def event(transactional_db, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    event = make_event(slug="spring", sheet_mark="PHOTOS")
    seat(event, (1, 2), (3, 4))
    return event


@pytest.fixture
def read(tmp_path):
    def read(files, *options):
        for name, data in files.items():
            (tmp_path / name).write_bytes(data)
        call_command("read_sheets", "spring", *files, *options, stdout=(out := io.StringIO()))
        return json.loads(out.getvalue()) if options else out.getvalue()

    return read


def wrong_but_sure(read_sheet, written):
    def on_paper(box):
        entry = written.entry(box["round"], str(box["team"]))
        return entry.boxes.get(box["field"]) if entry else None

    sure = [box for box in read_sheet["boxes"] if box["sure"]]
    assert len(sure) > 0.8 * len(read_sheet["boxes"])
    return [box for box in sure if box["value"] != on_paper(box)]


def test_it_gives_every_box_leaves_the_reading_at_the_desk_and_counts_nothing(event, read):
    files = {"a.jpg": photo_of(event), "b.jpg": b"not a picture"}
    found = read(files, "--json")
    [sheet], [unread] = found["sheets"], found["unread"]
    assert (sheet["file"], sheet["game"], sheet["table"]) == ("a.jpg", 1, 1)
    assert (len(sheet["boxes"]), wrong_but_sure(sheet, full_sheet())) == (74, [])
    assert (unread["file"], "not a JPEG" in unread["reason"]) == ("b.jpg", True)
    assert "a.jpg: table 1 of game 1" in read(files)
    assert (event.pictures.get().state, table_of(event, 1, 1).revision) == ("waiting", None)


def test_paper_whose_teams_have_parted_is_credited_to_nobody(event, read):
    photo = photo_of(event)
    swap_teams(event, 1, 2, 3, by=BY)
    found = read({"a.jpg": photo}, "--json")
    assert (found["sheets"], event.pictures.count()) == ([], 1)
    assert "printed before the seating changed" in found["unread"][0]["reason"]


def test_a_spare_names_no_table_and_no_team(event, read):
    spare = write(next(printed_pages(event, "blank-scoresheets")), full_sheet())
    [sheet] = read({"a.jpg": photograph(spare, camera=GENTLE)}, "--json")["sheets"]
    assert (sheet["game"], sheet["table"]) == (None, None)
    assert {(box["team"], box["column"]) for box in sheet["boxes"]} == {(None, 1), (None, 2)}


def test_the_pages_of_a_long_sheet_are_one_sheet_in_any_order(event, read):
    change_rules(event, variant("rounds = 8"), by=BY)
    written = full_sheet(rounds=range(1, 9))
    pages = [photograph(write(p, written), camera=GENTLE) for p in printed_pages(event, table=1)]
    [sheet] = read({"scan.pdf": as_pdf(*pages[::-1])}, "--json")["sheets"]
    assert (len(sheet["boxes"]), wrong_but_sure(sheet, written)) == (146, [])


def test_a_misspelt_file_is_refused_before_anything_is_read(event, tmp_path):
    (tmp_path / "a.jpg").write_bytes(photo_of(event))
    with pytest.raises(CommandError, match=r"There is no file b\.jpg") as refusal:
        call_command("read_sheets", "spring", "a.jpg", "b.jpg")
    assert (refusal.value.returncode, event.pictures.count()) == (2, 0)
