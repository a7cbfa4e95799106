"""Who sees pictures, and exporting and deleting them."""

import io
from zipfile import ZipFile

import pytest
from django.urls import reverse

from events.services.files.event_export import export_event
from events.services.files.event_import import import_event
from events.services.pictures.images import has_image, image_of
from events.services.pictures.keeping import delete_pictures
from events.services.pictures.waiting import set_aside
from tests.builders import BY, make_event, play, save, seat, soup, text_of
from tests.forms import Form
from tests.pictures import leave_picture, picture_address
from tests.sheets import FIRST, full_sheet, points, scorer_of, sheet_address


@pytest.fixture
def event(db):
    event = make_event()
    seat(event, (1, 2), (3, 4))
    return event


@pytest.fixture
def kept(event):
    picture = leave_picture(event, full_sheet())
    save(event, 1, 1, full_sheet(), pictures=[picture.key])
    return picture


def test_only_the_events_own_staff_see_an_image(client, event, kept):
    address, other = picture_address(kept, "picture-image"), make_event(name="Other")
    seen = scorer_of(event).get(address)
    assert (seen.content, "no-store" in seen["Cache-Control"]) == (image_of(kept.key), True)
    assert client.get(address).url.startswith("/sign-in/")
    neighbour = scorer_of(other)
    assert neighbour.get(address).status_code == 403
    assert neighbour.get(address.replace(event.slug, other.slug)).status_code == 404
    assert kept.key not in client.get(reverse("team", args=[event.slug, 1])).text


def test_the_export_names_each_by_its_table(coordinator, event, kept):
    for table in (None, 2, 2):
        leave_picture(event, full_sheet((3, 4)), table)
    answer = coordinator.get(reverse("pictures-export", args=[event.slug]))
    archive = ZipFile(io.BytesIO(answer.getvalue()))
    assert archive.namelist() == [
        "game-1-table-1.jpg",
        "not-entered/spare.jpg",
        "not-entered/game-1-table-2.jpg",
        "not-entered/game-1-table-2-2.jpg",
    ]
    assert archive.read("game-1-table-1.jpg") == image_of(kept.key)


def test_deleting_all_keeps_the_scores_and_any_picture_that_came_since(
    coordinator, event, kept, django_capture_on_commit_callbacks
):
    form = Form.on(coordinator, reverse("pictures", args=[event.slug]), "Delete 1 picture")
    later = leave_picture(event, full_sheet((3, 4)), 2)
    with django_capture_on_commit_callbacks(execute=True):
        form.send()
    assert (has_image(kept.key), has_image(later.key), points(event)[1]) == (False, True, FIRST)
    assert "This picture was deleted" in text_of(coordinator.get(sheet_address(event)))


def test_an_imported_copy_keeps_its_pictures_when_the_original_deletes_them(
    coordinator, event, kept, django_capture_on_commit_callbacks
):
    copy = import_event(export_event(event), by=BY, slug="copy")
    with django_capture_on_commit_callbacks(execute=True):
        delete_pictures(event, [kept.key], by=BY)
    image = soup(coordinator.get(sheet_address(copy))).select_one(".paper img")["src"]
    assert coordinator.get(image).content[:2] == b"\xff\xd8"
    assert coordinator.get(picture_address(kept, "picture-image")).status_code == 404
    with django_capture_on_commit_callbacks(execute=True):
        delete_pictures(copy, [kept.key], by=BY)
    assert not has_image(kept.key)


def test_the_medals_page_mentions_a_picture_for_as_long_as_it_waits(coordinator):
    event = make_event(teams=4, game_count=1)
    play(event, {1: 9000, 2: 8000}, {3: 7000, 4: 6000})
    picture, medals = leave_picture(event, full_sheet()), reverse("medals", args=[event.slug])
    assert "1 picture still waits at the desk" in text_of(coordinator.get(medals))
    set_aside(event, [picture], by=BY)
    assert "at the desk" not in text_of(coordinator.get(medals))
