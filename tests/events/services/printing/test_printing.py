"""Which printed certificates have gone wrong."""

import pytest

from events.services.medals.medals import finalise, reopen
from events.services.printing.printing import (
    certificates_to_reprint,
    compose,
    last_reprints,
    note_printed,
)
from events.services.setup.events import change_settings
from events.services.teams.teams import NewTeam, correct_team
from tests.builders import BY, make_event, play, save, totals_sheet


def print_them(event, kind="certificates"):
    note_printed(event, compose(event, kind))


@pytest.fixture
def event(db):
    """Its certificates were printed, and then it was reopened."""
    event = make_event(game_count=1)
    play(event, {1: 9000, 2: 8000}, {3: 7000, 4: 6000})
    finalise(event, by=BY)
    print_them(event)
    reopen(event, why="A slip", by=BY)
    return event


def test_a_changed_medal_names_the_certificates_to_take_back_and_the_pages_to_print(event):
    save(event, 1, 2, totals_sheet({3: 7000, 4: 8500}), why="Misread")
    print_them(event)  # provisional, so they replace nothing
    finalise(event, by=BY)
    told = [
        "The silver certificates of Gwen Gill and Hugo Hale (team 4) have not been printed. "
        "Print pages 3 and 4.",
        "The silver certificates of Cora Chen and Dev Dale (team 2) are wrong: "
        "the medal is now bronze. Print pages 5 and 6 again.",
        "The bronze certificates of Elsa Evans and Finn Frost (team 3) are wrong: "
        "that team now has no medal. Take them back.",
    ]
    assert certificates_to_reprint(event) == told
    print_them(event)
    print_them(event)
    assert certificates_to_reprint(event) == []
    assert last_reprints(event) == told


def test_a_correction_that_moves_no_medal_spoils_nothing(event):
    save(event, 1, 2, totals_sheet({3: 7500, 4: 6000}), why="Misread")
    finalise(event, by=BY)
    assert certificates_to_reprint(event) == []


def test_a_corrected_name_spoils_both_partners_certificates(event):
    print_them(event, "participation")
    correct_team(event.teams.get(number=2), NewTeam("Kora Chen", "Dev Dale"), by=BY)
    finalise(event, by=BY)
    assert certificates_to_reprint(event) == [
        f"The {sort} certificates of Cora Chen and Dev Dale (team 2) are wrong: "
        "the names are now Kora Chen and Dev Dale. Print pages 3 and 4 again."
        for sort in ("silver", "participation")
    ]


def test_a_renamed_event_spoils_them_all(event):
    change_settings(event, name="Summer Open", by=BY)
    (told,) = certificates_to_reprint(event)
    assert told.endswith("since the medal certificates were printed. Print them all again.")


def test_provisional_certificates_must_be_printed_again_once_final(db):
    event = make_event(2, game_count=1)
    play(event, {1: 9000, 2: 8000})
    assert certificates_to_reprint(event) == []
    print_them(event)
    finalise(event, by=BY)
    assert certificates_to_reprint(event) == [
        "The medal certificates were printed as provisional. Print them all again."
    ]
