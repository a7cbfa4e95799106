from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse
from openpyxl import load_workbook

from events.models import Event
from tests.builders import make_event, soup, table_of, text_of
from tests.events.files.samples import TOTALS, as_bytes, xlsx

ROSTER = "Team name,Player 1,Player 2,Phone\nAces,Ida Ames,Jon Bell,555-0101\n"


def upload(client, route, event, content, name="list.csv"):
    file = SimpleUploadedFile(name, as_bytes(content))
    return client.post(reverse(route, args=[event.slug]), {"file": file})


def send(client, preview, **changes):
    """Send the preview's form back, as a browser would."""
    form = soup(preview).select_one("main form")
    data = {box["name"]: box["value"] for box in form.select("input[type=hidden]")}
    data |= {s["name"]: s.select_one("[selected]")["value"] for s in form.select("select")}
    return client.post(preview.request["PATH_INFO"], data | changes, follow=True)


IMPORT = {"import": ""}


def test_nothing_is_added_before_the_preview_is_accepted(coordinator):
    event = make_event(teams=0)
    preview = upload(coordinator, "import-teams", event, ROSTER)
    assert "1 new team" in text_of(preview)
    assert not event.teams.exists()
    assert "Added 1 team." in text_of(send(coordinator, preview, **IMPORT, checked_in="on"))
    assert "No new teams" in text_of(send(coordinator, preview))
    assert list(event.teams.values_list("name", "checked_in")) == [("Aces", True)]


def test_changed_columns_are_shown_before_they_are_imported(coordinator):
    event = make_event(teams=0)
    preview = upload(coordinator, "import-teams", event, ROSTER)
    changed = send(coordinator, preview, **IMPORT, column_1="player_2", column_2="player_1")
    assert "Jon Bell Ida Ames Aces" in text_of(changed)
    assert not event.teams.exists()
    send(coordinator, changed, **IMPORT)
    assert event.teams.get().players == ("Jon Bell", "Ida Ames")


def test_pasted_cells_under_unknown_headings(coordinator):
    event = make_event(teams=0)
    pasted = {"pasted": "Boat\t<b>Skipper</b>\tCrew\r\nAces\t<i>Ida</i>\tJon Bell"}
    preview = coordinator.post(reverse("import-teams", args=[event.slug]), pasted)
    assert "No column was found for the players" in text_of(preview)
    preview = send(coordinator, preview, header_row="1")
    assert not soup(preview).select(".columns b, .columns i")
    send(
        coordinator, send(coordinator, preview, column_1="player_1", column_2="player_2"), **IMPORT
    )
    assert event.teams.get().players == ("<i>Ida</i>", "Jon Bell")


def test_choosing_a_worksheet(coordinator):
    event = make_event(teams=0)
    file = xlsx(A=[["P1", "P2"], ["Ida Ames", "Jon Bell"]], B=[["Players"], ["Kay & Leo"]])
    preview = upload(coordinator, "import-teams", event, file, "list.xlsx")
    assert "could each be the one" in text_of(preview)
    send(coordinator, send(coordinator, preview, worksheet="B"), **IMPORT)
    assert event.teams.get().players == ("Kay", "Leo")


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "The file is empty"), (bytes(11 * 2**20), "larger than 10 MB")],
    ids=["empty", "large"],
)
def test_a_file_that_cannot_be_previewed(coordinator, content, cause):
    assert cause in text_of(upload(coordinator, "import-teams", make_event(), content))


def test_a_tampered_preview_adds_nothing(coordinator):
    event = make_event(teams=0)
    preview = upload(coordinator, "import-teams", event, ROSTER)
    for odd in ("packed", "shown", "header_row", "column_1", "worksheet"):
        for value in ("é\0", "9" * 5000):
            assert send(coordinator, preview, **IMPORT, **{odd: value}).status_code < 500
    assert not event.teams.exists()


def test_findings_are_shown_and_overruled_only_with_a_reason(coordinator):
    event = make_event(teams=3)
    preview = upload(coordinator, "import-sheets", event, TOTALS + "1,1,,1,900000,\n1,1,,2,800,")
    assert "These cannot be right" in text_of(preview)
    assert "Team 3 has the bye" in text_of(preview)
    assert "Give a reason" in text_of(send(coordinator, preview, **IMPORT))
    assert not event.games.exists()
    assert "Imported 1 sheet" in text_of(send(coordinator, preview, **IMPORT, why="Signed"))
    assert table_of(event, 1, 1).revision.why == "Signed"


def test_every_download_on_the_files_page(coordinator):
    event = make_event()
    page = soup(coordinator.get(reverse("files", args=[event.slug])))
    links = [a["href"] for a in page.select("main a") if "." in a["href"]]
    answers = {link.rpartition("/")[2]: coordinator.get(link) for link in links}
    assert len(answers) == 9
    for name, answer in answers.items():
        assert answer["Content-Disposition"] == f'attachment; filename="spring-open-{name}"'
    assert (
        load_workbook(BytesIO(answers["roster.xlsx"].getvalue())).active["C2"].value == "Ada Archer"
    )
    assert Client().get(links[0]).status_code == 302
    assert coordinator.get(links[0].replace(".xlsx", ".exe")).status_code == 404


def test_loading_an_event_beside_its_original(coordinator):
    event = make_event()
    data = coordinator.get(reverse("export", args=[event.slug, "event.json"])).getvalue()

    def load(**typed):
        form = {"file": SimpleUploadedFile("event.json", data), **typed}
        return text_of(coordinator.post(reverse("import-event"), form, follow=True))

    for refusal in (load(), load(name="spring open")):
        assert "is here already. To keep both, give the copy a name of its own" in refusal
        assert "slug" not in refusal
    assert "Loaded Rehearsal" in load(name="Rehearsal")
    assert "Loaded Spring Open (copy)" in load(slug="copy")
    assert dict(Event.objects.values_list("slug", "name")) == {
        "spring-open": "Spring Open",
        "rehearsal": "Rehearsal",
        "copy": "Spring Open (copy)",
    }
    assert Event.objects.get(slug="rehearsal").teams.count() == 4
