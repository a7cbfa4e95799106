import json

from scoring.sheet import Entry, Sheet

ENTRIES = (
    Entry(None, "12", {"written_total": 900}),
    Entry(1, "7", {"clean": 1, "cards_played": 200}),
    Entry(1, "12", {"written_total": 900}),
    Entry(3, "7", {"cards_left": 400}),
)
SHEET = Sheet(("7", "12", "3"), ENTRIES, frozenset({"3"}), stopped=True)


def test_a_sheet_survives_being_stored():
    assert Sheet.from_json(json.loads(json.dumps(SHEET.as_json()))) == SHEET


def test_the_stored_form_does_not_depend_on_the_order_of_typing():
    backwards = Sheet(SHEET.teams, ENTRIES[::-1], SHEET.forfeits, stopped=True)

    assert backwards.as_json() == SHEET.as_json()


def test_what_a_sheet_holds():
    assert (SHEET.playing, SHEET.rounds) == (("7", "12"), [1, 3])
    assert (SHEET.entry(3, "7"), SHEET.entry(3, "12")) == (ENTRIES[3], None)
    assert [entry.is_total_only for entry in ENTRIES] == [True, False, True, False]
