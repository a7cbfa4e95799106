import json

import pytest

from events import models
from events.errors import Refusal
from events.files import event_schema
from events.files.event_file import write_event
from events.services.files.event_export import export_event
from events.services.files.event_import import import_event
from events.services.printing.logos import logo_of
from events.services.standings.standings import compute_standings
from events.services.standings.standings_json import standings_json
from events.services.teams.teams import certified_players
from scoring.sheet import Entry, Sheet
from tests.builders import BY, make_event, save, seat, table_of, totals_sheet
from tests.events.files.full_event import full_event

pytestmark = pytest.mark.django_db


def test_an_event_with_a_bye_a_withdrawal_a_substitute_and_a_ruling_comes_back_the_same():
    event = full_event()
    file = export_event(event)
    copy = import_event(file, slug="copy", by=BY)

    before, after = (standings_json(e, compute_standings(e)) for e in (event, copy))
    assert after == before | {"event": "copy"}
    assert after["final"] and after["rulings"] and after["standings"][0]["medal"] == "gold"
    assert certified_players(copy.teams.get(number=2)) == ["Cora Chen", "Ida Ames", "Dev Dale"]
    assert [revision.why for revision in table_of(copy, 1, 1).revisions.all()] == ["", "Misread"]
    assert logo_of(copy) == logo_of(event) is not None

    again = json.loads(export_event(copy))["event"]
    assert again["log"].pop()["what"] == "Imported the event from a file"
    assert again == json.loads(file)["event"] | {"slug": "copy"}


def test_sheets_that_do_not_count_still_do_not():
    event = make_event(teams=6)
    seat(event, (1, 2), (3, 4), (5, 6))
    save(event, 1, 1, totals_sheet({1: 900_000, 2: 5}))
    save(event, 1, 2, Sheet(("3", "4"), (Entry(1, "3", {"written_total": 900}),)))
    copy = import_event(export_event(event), slug="copy", by=BY)
    assert [table.status for table in copy.games.get().tables.all()] == [
        "flagged",
        "in-part",
        "out",
    ]


def test_a_copy_takes_the_name_given_and_keeps_the_earlier_rules():
    event = make_event()
    event.earlier_rules.create(rule_file=event.rule_file)
    copy = import_event(export_event(event), slug="copy", name="Spring Open, copy", by=BY)
    assert (copy.name, copy.earlier_rules.get().rule_file) == ("Spring Open, copy", event.rule_file)


def test_a_game_that_the_players_were_sent_to_still_is():
    event = make_event()
    seat(event, (1, 2), (3, 4))
    seat(event, (1, 3), (2, 4))
    event.games.filter(number=2).update(called=True)
    copy = import_event(export_event(event), slug="copy", by=BY)
    assert [game.called for game in copy.games.all()] == [False, True]


def test_nothing_in_the_file_lets_anyone_in():
    event = make_event()
    event.teams.update(code="987654")
    seat(event, (1, 2), (3, 4))
    file = export_event(event).decode()
    assert "987654" not in file
    assert table_of(event, 1, 1).token not in file


LEFT_OUT = {
    # "finalised" is "final" in the file.
    "Event": {
        "finalised",
        "slug",
        "rule_file",
        "deleted",
        "version",
        "season",  # a copy of one night joins none
    },  # the first two stand beside the settings
    "Team": {"code", "removed", "byes_given_up", "member_1", "member_2"},  # a `Side` has those
    "Person": {"organiser", "phone", "email", "practice", "merged_into", "before_merge"},
    "WaitingPlayer": {"team", "removed"},  # only those who still wait are exported
    "Substitution": {"team"},
    "Game": {"published", "is_final"},
    "Table": {"game", "token", "revision", "rounds_played"},
    "Revision": {"table", "page"},
    "Picture": {"from_table", "digest", "placed", "read"},  # they concern one at the desk
    "Ruling": set(),
    "Award": set(),
    "LogEntry": {"version", "page", "edited"},  # they concern pages open on this site
}


@pytest.mark.parametrize("name", LEFT_OUT)
def test_a_new_field_of_a_model_is_exported_or_left_out_on_purpose(name):
    stored = {field.name for field in getattr(models, name)._meta.fields} - {"id", "event"}
    part = getattr(event_schema, "Settings" if name == "Event" else name)
    assert stored - part.model_fields.keys() == LEFT_OUT[name]


def resealed(path, value):
    """Changes one value and gives the file a right checksum, so that validation must catch it."""

    def change(file):
        holder = event = json.loads(file)["event"]
        *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
        for step in steps:
            holder = holder[step]
        holder[last] = value
        return write_event(event)

    return change


DAMAGE = [
    (lambda file: b"", "is empty"),
    (lambda file: b"team,name\n", "not a handfoot event file"),
    (lambda file: b"[" * 100_000, "not a handfoot event file"),
    (lambda file: file[:-200], "cut short"),
    (lambda file: file.replace(b"9500", b"9900"), "changed or damaged"),
    (lambda file: file.replace(b'"format":2', b'"format":3'), "newer version"),
    (resealed("teams.1.number", 1), "team 1 is there twice"),
    (resealed("teams.0.player_1", "A\0"), "event.teams.0.player_1"),
    (resealed("games.0.byes", [99]), "team 99 has a seat"),
    (resealed("games.0.tables.0.teams", [1, 5]), "other teams than those seated"),
    (resealed("games.0.tables.0.revisions.1.written.entries.0.boxes", {"x": 10**30}), "boxes.x"),
    (resealed("settings.game_count", 2), "more games are seated"),
    (resealed("settings.seed", 10**30), "Seed"),
    (resealed("settings.tie_breaks", ["luck"]), "tie-break"),
    (resealed("awards", []), "has no medals"),
    (resealed("rules", "name = 3"), "rules or logo"),
    (resealed("logo", "AAAA"), "picture|image"),
]


def test_a_damaged_file_is_refused_with_the_reason_and_changes_nothing():
    file = export_event(full_event())
    for damage, cause in DAMAGE:
        with pytest.raises(Refusal, match=cause):
            import_event(damage(file), slug="copy", by=BY)
    assert (models.Event.with_deleted.count(), models.Team.objects.count()) == (1, 6)


def test_a_file_that_an_editor_indented_still_loads():
    file = json.dumps(json.loads(export_event(make_event())), indent=2).replace("\n", "\r\n")
    assert import_event(file.encode("utf-8-sig"), slug="copy", by=BY).teams.count() == 4


@pytest.mark.parametrize(
    ("slug", "cause"), [("", "such as spring-open-2"), ("a b/c", "cannot be a short name")]
)
def test_a_slug_that_cannot_be_used(slug, cause):
    with pytest.raises(Refusal, match=cause):
        import_event(export_event(make_event()), slug=slug, by=BY)
