from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from events.models import Event
from events.services.rules.house_rules import change_rules
from rules.files import load_rules, read_rules
from scoring.sheet import Entry, Sheet
from tests.builders import BY, make_event, play, save, seat, soup, table_of, text_of
from tests.forms import Form

PAGE = "/e/spring-open/run/rules/"
EVERY_KEY = Path(__file__).parents[3] / "released" / "1.0" / "rules.toml"


@pytest.fixture(autouse=True)
def event(db):
    return make_event(teams=2)


def filled(response):
    """What a browser would send for the page's first form."""
    data = {}
    for box in soup(response).select_one("main form").select("input, select, textarea"):
        if box.name == "select":
            data[box["name"]] = (box.select_one("[selected]") or box.option)["value"]
        elif box.name == "textarea":
            data[box["name"]] = box.text
        elif box["type"] != "checkbox":
            data[box["name"]] = box.get("value", "")
        elif box.has_attr("checked"):
            data[box["name"]] = "on"
    return data


def send(client, changes, start=""):
    return client.post(PAGE, filled(client.get(PAGE + start)) | changes)


def rules_now():
    return Event.objects.get().rules


@pytest.mark.parametrize("source", ["senior-games", "rising-rounds", EVERY_KEY])
def test_the_form_loses_nothing(coordinator, event, source):
    change_rules(event, load_rules(source), by=BY)
    assert send(coordinator, {}).status_code == 302
    assert rules_now() == load_rules(source)


def test_starting_from_a_preset(coordinator):
    send(coordinator, {}, start="?preset=six-deck")
    assert rules_now() == load_rules("six-deck")
    send(coordinator, {"lines-0-points": "1,000", "card_values.8": "5", "pile.take": "5"})
    rules = rules_now()
    assert (rules.lines["clean"].points, rules.card_values["8"], rules.pile.take) == (1000, 5, 5)
    assert rules.name == "Six-deck (house variant)"


def test_adding_renaming_and_removing_lines(coordinator):
    changes = {"lines-0-label": "Red books", "lines-2-DELETE": "on", "going_out.books.wild": ""}
    longer = send(coordinator, changes | {"add": "1"})
    longer = coordinator.post(PAGE, filled(longer) | {"add": "1"})
    assert rules_now() == load_rules("senior-games")
    new = {"label": "Book of 7s", "points": "1500", "counts": "clean", "rank": "7"}
    coordinator.post(PAGE, filled(longer) | {f"lines-6-{key}": new[key] for key in new})
    lines = rules_now().lines
    assert list(lines) == [
        "clean",
        "dirty",
        "red_threes",
        "went_out",
        "red_threes_caught",
        "book_of_7s",
    ]
    assert (lines["clean"].label, lines["book_of_7s"].rank) == ("Red books", "7")


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"lines-0-points": "lots"}, "Clean books, points for each : Type a whole number"),
        ({"lines-0-points": "99999999999"}, "points for each : This can be 1,000,000,000 at most"),
        ({"lines-0-bonus_at": "3"}, "A bonus needs both"),
        ({"lines-2-DELETE": "on"}, "Wild books to go out : This asks for wild books"),
        ({"lines-1-label": "Clean books"}, "This is the same as another line's"),
        ({"rounds": "0"}, "Rounds in a game : This must be at least 1"),
        ({"going_out.books.wild": "9"}, "Going out asks for"),
        ({"name": "a\0"}, "Null characters"),
        ({"lines-TOTAL_FORMS": "x"}, "Part of the form was lost"),
        ({"lines-INITIAL_FORMS": "50", "lines-TOTAL_FORMS": "9"}, "required"),
    ],
)
def test_a_fault_is_named_and_what_was_typed_stays(coordinator, changes, message):
    response = send(coordinator, changes | {"about": "Typed with care"})
    assert "Nothing was saved." in text_of(response)
    assert message in text_of(response)
    assert filled(response)["about"] == "Typed with care"
    assert rules_now() == load_rules("senior-games")


def test_with_sheets_the_rules_change_only_on_confirmation(coordinator, event):
    play(event, {1: 9000, 2: 8000})
    preview = send(coordinator, {"lines-0-points": "300"})
    assert "300 points each. Was: Clean books" in text_of(preview)
    assert rules_now() == load_rules("senior-games")
    resumed = coordinator.post(PAGE, filled(preview) | {"resume": "1"})
    assert filled(resumed)["lines-0-points"] == "300"
    stale = coordinator.post(PAGE + "confirm/", filled(preview) | {"confirmed": "old"})
    assert "The event changed while you were reading" in text_of(stale)
    coordinator.post(PAGE + "confirm/", filled(preview))
    assert rules_now().lines["clean"].points == 300


def upload(client, content):
    file = SimpleUploadedFile("ours.toml", content)
    return client.post(PAGE + "file/", {"upload": "1", "file": file})


def test_a_file_goes_up_and_comes_down_the_same(coordinator):
    upload(coordinator, EVERY_KEY.read_text(encoding="utf-8").encode("utf-16"))
    response = coordinator.get(PAGE + "download/")
    assert response["Content-Disposition"] == 'attachment; filename="spring-open-rules.toml"'
    assert read_rules(response.content) == rules_now() == load_rules(EVERY_KEY)


def test_a_faulty_upload_can_be_put_right_on_the_page(coordinator):
    response = upload(coordinator, b'extends = "six-deck"\nroundz = 3')
    assert "roundz is not a key of a rule file. Did you mean rounds?" in text_of(response)
    coordinator.post(PAGE + "file/", {"text": filled(response)["text"].replace("roundz", "rounds")})
    assert rules_now().rounds == 3


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"", "is empty"), (b"%PDF-1.7", "plain text"), (b"#" * 70_000, "64 kB")],
    ids=["empty", "document", "large"],
)
def test_an_upload_that_is_no_rule_file(coordinator, content, message):
    assert message in text_of(upload(coordinator, content))


@pytest.mark.parametrize(
    ("source", "key"), [("senior-games", "dirty"), (EVERY_KEY, "sevens")], ids=["preset", "file"]
)
def test_a_line_that_is_added_again_gets_its_key_back(coordinator, event, source, key):
    change_rules(event, load_rules(source), by=BY)
    line, place = rules_now().lines[key], list(rules_now().lines).index(key)
    send(coordinator, {f"lines-{place}-DELETE": "on", "going_out.books.dirty": ""})
    assert key not in rules_now().lines

    more = Form.on(coordinator, PAGE, "Add a line").send()
    last = f"lines-{len(rules_now().lines)}"
    typed = {f"{last}-label": line.label.upper(), f"{last}-points": "250"}
    Form.within(more, "Save the rules").send(**typed)
    assert rules_now().lines[key].points == 250


def test_the_figures_of_a_line_return_with_it(coordinator, event):
    def confirm(form, **typed):
        Form.within(form.send(**typed), "Change the rules").send(flagged="overrule")
        return table_of(event, 1, 1).seats.first().total

    seat(event, (1, 2))
    boxes = {"dirty": 1, "cards_played": 150}
    entries = tuple(Entry(n, team, boxes) for n in range(1, 5) for team in "12")
    save(event, 1, 1, Sheet(("1", "2"), entries))
    without = {"lines-1-DELETE": "on", "going_out.books.dirty": ""}
    assert confirm(Form.on(coordinator, PAGE, "Save the rules"), **without) == 600
    more = Form.within(Form.on(coordinator, PAGE, "Add a line").send(), "Save the rules")
    last = f"lines-{len(rules_now().lines)}"
    assert confirm(more, **{f"{last}-label": "Dirty books", f"{last}-points": "300"}) == 1800


@pytest.mark.embedded
@pytest.mark.django_db(transaction=True)
def test_a_change_before_any_sheet_takes_a_backup(coordinator, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    send(coordinator, {"lines-0-points": "700"})
    assert [path for path in tmp_path.glob("backups/*") if "changing-the-rules" in path.name]


def unfolded(response):
    boxes = soup(response).select("main form input:not([type=hidden]), main form select")
    return [
        box["name"]
        for box in boxes
        if all(fold.has_attr("open") for fold in box.find_parents("details"))
    ]


def test_a_dozen_values_are_shown_and_an_error_unfolds_its_own(coordinator):
    assert len(unfolded(coordinator.get(PAGE))) == 12
    shown = unfolded(send(coordinator, {"pile.take": "some", "lines-1-max": "many"}))
    assert {"pile.take", "lines-1-max"} <= set(shown)
    assert not {"card_values.8", "lines-0-max"} & set(shown)


@pytest.mark.parametrize("name", ["Six-deck", "Tuesday club"])
def test_what_differs_from_the_preset_is_listed(coordinator, name):
    changes = {"lines-0-points": "700", "pile.take": "5", "pile.short_pile": "on", "name": name}
    send(coordinator, changes | {"lines-3-DELETE": "on"}, start="?preset=six-deck")
    page = soup(coordinator.get(PAGE))
    assert page.select_one("#differences h2").text == "4 changes from Six-deck"
    assert [" ".join(item.text.split()) for item in page.select("#differences li")] == [
        "Clean books: 700 (was 500)",
        "Red threes caught: removed",
        "Cards taken from the pile: 5 (was all)",
        "A shorter pile may be taken too: yes (was no)",
    ]
    assert page.select_one("#id_lines-0-points_helptext").text.strip() == "Was 500"
    assert [chip.parent.text for chip in page.select("summary .chip")] == [
        "The discard pile 2 changed"
    ]
