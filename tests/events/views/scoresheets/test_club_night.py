"""A club night's sheets speak of people, and check a table of singles as one."""

import re

import pytest
from django.urls import reverse

from events.models import Status
from events.services.common.changes import changing
from events.services.pictures.intake import Source, read_file
from events.services.scoresheets.recording import rescore_sheets
from reading import choosing
from scoring.checker import check_sheet
from scoring.sheet import Entry, Sheet
from tests.builders import BY, save, soup, table_of, text_of
from tests.club import hand_in, make_night, play_night, seat_night
from tests.events.views.scoresheets.test_phone_entry import Phone
from tests.forms import Form
from tests.paper import photograph_sheet
from tests.pictures import leave_picture, picture_address
from tests.scoring.checker.rows import OUT
from tests.sheets import FIRST, SECOND, full_sheet, points, sheet_address, typed

PEOPLE = ["Ann Lee", "Bob Ray", "Cy Fox", "Di Poe", "Ed Orr", "Flo May", "Gus Day"]
OURS, THEIRS = "Ann Lee & Bob Ray", "Cy Fox & Di Poe"  # sides 8 and 9
SINGLES = ("5", "6", "7")


@pytest.fixture
def event(db):
    event = make_night(PEOPLE, phone_entry=True)
    seat_night(event, [(1, 2), (3, 4)], [(5,), (6,), (7,)])
    return event


def read(response):
    """A page's words. No team goes by number in them, nor in its labels for screen readers."""
    assert not re.findall(r"(?i)\bteams? \d+", response.content.decode())
    return text_of(response)


@pytest.fixture
def send(coordinator, event):
    def send(table=1, teams="8 9", **fields):
        address = reverse("sheet", args=[event.slug, 1, table])
        return read(coordinator.post(address, fields | {"teams": teams}, follow=True))

    return send


def in_full(**fields):
    return {name: value for name, value in typed(**fields).items() if name != "teams"}


def test_a_saved_sheet_scores_for_both_partners_and_the_board_names_them(send, event):
    board = send(**in_full())
    assert f"Table 1 is saved: {OURS} have 15,260 and {THEIRS} have 4,060." in board
    assert "Table 2 Out Ed Orr Flo May Gus Day" in board
    assert [points(event)[person] for person in (1, 2, 3, 4)] == [FIRST, FIRST, SECOND, SECOND]


def test_a_finding_its_overruling_and_a_swap_name_the_people(send, coordinator, event):
    wrong = in_full(r1_s1_written_total="3900")
    assert f"Does not add up, {OURS}, round 1:" in send(**wrong)
    send(**wrong | {"base": 1, "overrule": 1, "why": "Recounted."})
    swapped = send(**wrong | {"base": 2, "swap": "8 9"})
    assert f"Saved with the sides of {OURS} and {THEIRS} swapped" in swapped
    history = read(coordinator.get(sheet_address(event, route="sheet-history")))
    assert f"Overruled: Round 1, {OURS}: The boxes add up" in history
    assert f"{OURS}, round 1: Clean books 2 1" in history


def test_a_conflict_a_gap_and_a_no_show_name_the_people(send):
    assert f"Still blank: {THEIRS}." in send(**{"game-s1-written_total": 15_000})
    conflict = send(**{"game-s1-written_total": 16_000})
    assert f"{OURS}, whole game: Written total 15,000 16,000" in conflict
    assert f"“No-show” is ticked for {OURS}" in send(**in_full(base=1) | {"no_show-s1": "on"})
    walkover = send(**{"base": 1, "no_show-s1": "on"})
    assert f"{OURS} are no-shows. {THEIRS} win by walkover" in walkover


def test_a_sheet_of_two_sides_cannot_move_to_the_singles(coordinator, event):
    page = coordinator.post(sheet_address(event), in_full(move=0, table=2), follow=True)
    assert "This sheet has 2 sides, but table 2 of game 1 has 3." in read(page)


def test_singles_are_asked_only_about_a_total_that_is_far_too_high(coordinator, event):
    hand_in(event.games.get(), 1, 18_000, 17_000)
    address = reverse("sheet", args=[event.slug, 1, 2])

    def post(*totals):
        token = soup(coordinator.get(address)).select_one("#sheet [name=form_token]")["value"]
        boxes = {f"game-s{side}-written_total": n for side, n in enumerate(totals, 1)}
        return read(coordinator.post(address, boxes | {"form_token": token}, follow=True))

    assert "Did Ed Orr really score 91,000?" in post(91_000, 2_000, 3_000)
    assert "Ed Orr has 19,000, Flo May has 2,000" in post(19_000, 2_000, 3_000)


def test_a_single_who_goes_out_empty_handed_is_not_questioned_but_a_pair_is(coordinator, event):
    boxes = {f"r1-s1-{key}": value for key, value in (OUT | {"cards_left": 0}).items()}
    pairs, singles = (
        coordinator.get(reverse("sheet-check", args=[event.slug, 1, table]), boxes).json()["notes"]
        for table in (1, 2)
    )
    assert f"Unusual, {OURS}, round 1" in "".join(pairs.values()).replace("&amp;", "&")
    assert singles == {}


def test_singles_still_count_when_rescored_under_rules_with_no_table_of_three(db):
    event = make_night(PEOPLE, rules="six-deck")
    seat_night(event, [(1, 2), (3, 4)], [(5,), (6,), (7,)])
    rounds = [Entry(n, team, {"cards_left": 100}) for n in (1, 2, 3, 4) for team in SINGLES]
    save(event, 1, 2, Sheet(SINGLES, tuple(rounds)))
    with changing(event, by=BY) as change:
        rescore_sheets(event)
        change.log("Rescored")
    assert table_of(event, 1, 2).status == Status.DONE


def test_two_singles_of_one_name_keep_their_own_lines_in_the_history(coordinator):
    event = make_night([*PEOPLE[:5], "Ed Orr", "Gus Day"])
    play_night(event, {(1, 2): 9000, (3, 4): 8000}, {(5,): 7000, (6,): 6000, (7,): 5000})
    history = read(coordinator.get(reverse("sheet-history", args=[event.slug, 1, 2])))
    assert re.findall(r"Ed Orr, whole game: Written total blank (\S+)", history) == [
        "7,000",
        "6,000",
    ]


def test_a_person_signs_with_their_own_code_and_only_an_opponent_confirms(event, coordinator):
    phone = Phone(event).sign(4)
    page = phone.get(f"{phone.link}1/")
    assert "Us Cy Fox Di Poe Them Ann Lee Bob Ray" in read(page)
    assert soup(page).select_one(".line-written_total input")["name"] == "r1-s2-written_total"
    overview = phone.enter(teams="8 9")
    assert "Di Poe entered this sheet. It counts once an opponent confirms it" in read(overview)
    assert f"Round {THEIRS} {OURS}" in read(overview)
    assert "by Di Poe, and not confirmed by an opponent" in read(
        coordinator.get(sheet_address(event))
    )

    for not_an_opponent in (3, 4, 5):
        assert "Only an opponent can answer" in read(phone.answer(not_an_opponent))
    assert "not the code of Ann Lee" in read(phone.answer(1, code=phone.code(2)["code"]))
    assert table_of(event, 1, 1).status == Status.WAITING

    assert "confirmed, and it counts" in read(phone.answer(2))
    assert [each.who for each in table_of(event, 1, 1).revisions.all()][-2:] == [
        "Di Poe",
        "Bob Ray",
    ]
    assert (points(event)[1], points(event)[4]) == (FIRST, SECOND)


def test_a_sides_own_code_opens_nothing(event):
    phone, side = Phone(event), table_of(event, 1, 1).seats.first().team
    phone.post(phone.link, {"team": side.number, "code": side.code})
    assert phone.get(f"{phone.link}1/").url == phone.link


def test_either_other_single_confirms(event):
    phone = Phone(event, table=2).sign(6)
    assert "Me Flo May Them Ed Orr Them Gus Day" in read(phone.get(f"{phone.link}1/"))
    totals = {f"r1-s{side}-written_total": 1000 * side for side in (1, 2, 3)}
    phone.post(f"{phone.link}1/", totals | {"stopped": "on"})
    assert "Only an opponent can answer" in read(phone.answer(6, seen=1))
    assert "confirmed, and it counts" in read(phone.answer(7, seen=1))


def test_the_medals_page_lists_the_sides_whose_totals_could_move_a_medal(coordinator):
    event = make_night([*PEOPLE, "Hal Key"], game_count=1)
    play_night(event, {(1, 2): 22_000, (3, 4): 16_000}, {(5, 6): 15_700, (7, 8): 11_000})
    page = soup(coordinator.get(reverse("medals", args=[event.slug])))
    listed = " ".join(page.select_one("#totals-to-check").text.split())
    assert f"A slip of 300 in {THEIRS}’s 16,000" in listed
    assert "A slip of 300 in Ed Orr & Flo May’s 15,700" in listed


def test_a_spare_sheets_picture_is_placed_and_saved_by_name(coordinator, event):
    picture = leave_picture(event, full_sheet(), None)
    place = f"{picture_address(picture, 'picture-place')}?game=1&table=1"
    assert f"Left {THEIRS} Right {OURS}" in read(coordinator.get(place))
    reading = Form.on(coordinator, place, "Open the sheet").send(order="9 8")
    assert f"Swap {OURS} with {THEIRS}" in read(reading)
    Form.within(reading, "Save sheet").send()
    assert (points(event)[3], points(event)[1]) == (FIRST, SECOND)


def test_a_photograph_of_the_singles_sheet_is_read_and_checked_as_singles(
    coordinator, event, monkeypatch
):
    asked_as = set()

    def watched(rules, sheet, singles):
        asked_as.add(singles)
        return check_sheet(rules, sheet, singles=singles)

    monkeypatch.setattr(choosing, "check_sheet", watched)
    rows = [OUT | {"cards_left": 0}, {"cards_left": 100}, {"cards_left": 120}]
    written = Sheet(SINGLES, tuple(Entry(1, *each) for each in zip(SINGLES, rows, strict=True)))
    photo = photograph_sheet(event, written, game=1, table=2)
    [outcome] = read_file(event, photo, Source("singles.jpg", BY))
    page = coordinator.get(reverse("reading", args=[event.slug, outcome.key]))
    assert soup(page).select_one("#r1-s1-cards_played")["value"] == "780"
    assert "No findings so far." in read(page)
    assert asked_as == {True}


def test_a_preview_of_new_rules_names_the_people(coordinator, event):
    save(event, 1, 1, full_sheet((8, 9)))
    form = Form.on(coordinator, f"/e/{event.slug}/run/rules/", "Save")
    preview = read(form.send(**{"lines-0-points": "600"}))
    assert f"Round 1, {OURS}: The rules changed" in preview
    assert f"{OURS} · game 1, table 1 15,260 16,060" in preview
