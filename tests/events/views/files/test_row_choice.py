"""The preview's choices: which rows, which near matches, and which lines."""

from django.urls import reverse

from tests.builders import make_event, text_of
from tests.club import make_night
from tests.forms import Form

EXPORT = """Name,Town,Sport,Partner
Ann Lee,Oakport,Hand & Foot,Bob Ray
Robert Ray,Oakport,Hand & Foot,Ann Lee
Cy Fox,Elm Falls,Hand & Foot,Di Poe
Ed Gee,Elm Falls,Bocce,
"""


def preview(client, event, pasted=EXPORT):
    page = Form.on(client, reverse("import-teams", args=[event.slug]), "Show the preview")
    return page.send(pasted=pasted)


def test_our_game_is_suggested_and_the_ticks_are_followed(coordinator):
    event = make_event(teams=0)
    page = preview(coordinator, event)
    assert "Keeping 3 of 4 rows" in text_of(page)
    assert "Hand & Foot (3 rows) Bocce (1 row)" in text_of(page)
    Form.within(page, "Add 1 team and 2 waiting players").send(accept="2", keep=["2", "3"])
    assert event.teams.get().players == ("Ann Lee", "Robert Ray")
    assert not event.waiting_players.exists()


def test_other_rows_are_shown_before_they_are_imported(coordinator):
    event = make_event(teams=0)
    page = Form.within(preview(coordinator, event), "Add 1 team").send(only_column="1")
    assert "Oakport (2 rows)" in text_of(page)
    page = Form.within(page, "Add 1 team and 3 waiting").send(only_value="Elm Falls")
    assert not event.teams.exists()
    Form.within(page, "Add 1 team and 1 waiting player").send()
    assert (event.teams.get().player_1, event.waiting_players.get().name) == ("Cy Fox", "Ed Gee")


def test_a_club_night_imports_single_names(coordinator):
    night = make_night(0)
    page = preview(coordinator, night, "Ann Lee\nBob Ray\nCy Fox")
    assert "Added 2 players." in text_of(Form.within(page, "Add 3 players").send(keep=["0", "2"]))
    assert [*map(str, night.teams.filter(checked_in=True))] == ["Ann Lee", "Cy Fox"]
