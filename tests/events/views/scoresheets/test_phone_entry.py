import pytest
from django.test import Client
from django.urls import reverse

from events.models import Event, Status
from events.services.scoresheets.phone_entry import WRONG_CODES
from events.services.standings.standings import compute_standings
from tests.builders import make_event, save, seat, soup, table_of, text_of
from tests.sheets import FIRST, SECOND, full_sheet, points, sheet_address, typed


class Phone(Client):
    def __init__(self, event, table=1):
        super().__init__()
        self.event, self.table = event, table
        self.link = reverse("table-sheet", args=[event.slug, table_of(event, 1, table).token])

    def code(self, team):
        return {"team": team, "code": self.event.teams.get(number=team).code}

    def sign(self, team):
        self.post(self.link, self.code(team))
        return self

    def enter(self, *rounds, **boxes):
        for number in rounds or (1, 2, 3, 4):
            revision = table_of(self.event, 1, self.table).revision
            data = typed(**{"base": revision.number if revision else 0, **boxes})
            page = self.post(f"{self.link}{number}/", data, follow=True)
        return page

    def answer(self, team, seen=4, **fields):
        data = self.code(team) | {"seen": seen} | fields
        return self.post(f"{self.link}answer/", data, follow=True)


@pytest.fixture
def event(db):
    event = make_event(phone_entry=True)
    seat(event, (1, 2), (3, 4))
    return event


def status(event):
    return table_of(event, 1, 1).status


def test_a_phones_sheet_counts_only_once_the_other_team_confirms_it(event):
    before = compute_standings(event).rows
    ours, theirs = Phone(event).sign(1), Phone(event)
    assert "Enter round 2" in text_of(ours.enter(1))
    ours.enter(2, 3, 4)
    assert (status(event), compute_standings(event).rows) == (Status.WAITING, before)
    assert "Total 15,260 4,060" in text_of(theirs.get(theirs.link))
    assert "confirmed, and it counts" in text_of(theirs.answer(2))
    assert (points(event)[1], points(event)[2]) == (FIRST, SECOND)


def test_us_on_the_left_scores_to_the_team_seated_second(event):
    phone = Phone(event).sign(2)
    page = soup(phone.get(f"{phone.link}1/"))
    assert page.select_one("#sheet thead th").text.split()[:3] == ["Us", "Team", "2"]
    left, right = (box["name"] for box in page.select(".line-written_total input"))
    phone.post(f"{phone.link}1/", {left: "3000", right: "100", "stopped": "on"})
    assert "Total 3,000 100" in text_of(phone.get(phone.link))
    phone.answer(1, seen=1)
    assert (points(event)[2], points(event)[1]) == (4 * 3000, 4 * 100)


def test_the_link_stops_working_once_the_sheet_is_confirmed(event):
    phone = Phone(event).sign(1)
    phone.enter()
    phone.answer(2)
    for page in (phone.get(phone.link), phone.get(f"{phone.link}1/check/"), phone.enter(1)):
        assert page.status_code == 410
        assert "15,260" not in text_of(page)
    assert table_of(event, 1, 1).revision.number == 5


def test_a_team_cannot_confirm_its_own_sheet_or_use_anothers_place(event):
    phone = Phone(event).sign(1)
    phone.enter()
    assert "cannot answer for this sheet" in text_of(phone.answer(1))
    assert "cannot answer for this sheet" in text_of(phone.answer(3))
    assert "not the code of team 2" in text_of(phone.answer(2, code=phone.code(1)["code"]))
    assert status(event) == Status.WAITING


def test_a_team_confirms_exactly_the_revision_that_it_saw(event):
    phone = Phone(event).sign(1)
    phone.enter()
    phone.enter(1, r1_s1_cards_played="840", r1_s1_written_total="4000")
    page = Phone(event).answer(2, seen=4)
    assert "The sheet changed after you opened it" in text_of(page)
    assert ("Total 15,460" in text_of(page), status(event)) == (True, Status.WAITING)


def test_a_disputed_sheet_goes_to_the_desk_which_settles_it(event, coordinator):
    phone = Phone(event).sign(1)
    phone.enter()
    assert "take the paper to the desk" in text_of(phone.answer(2, dispute="", why="Round 3"))
    assert (status(event), points(event)[1]) == (Status.FLAGGED, 0)
    assert "Team 2 said: “Round 3”" in text_of(coordinator.get(sheet_address(event)))
    coordinator.post(sheet_address(event), typed(base=5))
    assert points(event)[1] == FIRST


def test_a_phone_cannot_overrule_or_confirm_a_finding(event):
    phone = Phone(event).sign(1)
    page = phone.enter(r2_s1_written_total="3910", overrule="1", why="Ours")
    assert "Correct round 2" in text_of(page)
    assert "not ready to confirm" in text_of(phone.answer(2))
    assert (status(event), table_of(event, 1, 1).revision.overruled) == (Status.FLAGGED, [])


def test_a_round_sets_nothing_but_that_round(event):
    phone = Phone(event).sign(1)
    phone.post(f"{phone.link}2/", typed() | {"no_show-s2": "on", "game-s1-written_total": "5"})
    assert table_of(event, 1, 1).revision.sheet.as_json() == full_sheet(rounds=[2]).as_json()


def test_two_phones_conflict_only_over_the_same_round(event):
    Phone(event).sign(1).enter(1)
    other = Phone(event).sign(2)
    other.enter(2, base=0)
    page = other.enter(1, base=0, r1_s2_cards_left="100", r1_s2_written_total="1040")
    assert (page.status_code, "Cards left 140 100" in text_of(page)) == (409, True)
    assert table_of(event, 1, 1).revision.sheet.as_json() == full_sheet(rounds=[1, 2]).as_json()


def test_writing_needs_a_code_given_at_this_table(event):
    phone = Phone(event)
    phone.cookies = Phone(event, table=2).sign(3).cookies
    assert "Your team's code" in text_of(phone.enter(1))
    assert status(event) == Status.OUT


def test_wrong_codes_hold_up_one_team_at_one_table_and_nobody_else(event):
    phone = Phone(event)
    for _ in range(WRONG_CODES.attempts):
        phone.post(phone.link, {"team": 1, "code": "wrong"})
    assert "too many wrong tries" in text_of(phone.post(phone.link, phone.code(1)))
    for other in (Phone(event).sign(2), Phone(event, table=2).sign(3)):
        assert "Enter round 1" in text_of(other.get(other.link))


def test_while_results_are_secret_the_link_alone_shows_no_figures(event):
    Event.objects.update(standings_hidden=True)
    Phone(event).sign(1).enter()
    stranger = Phone(event)
    pages = [stranger.get(stranger.link + end, follow=True) for end in ("", "1/", "1/check/")]
    for page in [*pages, stranger.answer(2, code="wrong")]:
        assert "3,800" not in page.text
        assert "no-store" in page["Cache-Control"]
    assert "3,800" in text_of(stranger.sign(2).get(stranger.link))


@pytest.mark.parametrize(
    ("setting", "words"), [({"phone_entry": False}, "on paper"), ({"finalised": True}, "is over")]
)
def test_the_event_must_allow_it(event, setting, words):
    phone = Phone(event).sign(1)
    Event.objects.update(**setting)
    assert words in text_of(phone.enter(1))
    assert status(event) == Status.OUT


def test_a_phone_cannot_replace_what_the_desk_has_begun(event):
    phone = Phone(event).sign(1)
    save(event, 1, 1, full_sheet(rounds=[1]))
    assert "The desk is working on this sheet" in text_of(phone.enter(2))
    assert table_of(event, 1, 1).revision.number == 1


def test_a_link_opens_nothing_in_another_event(event, client):
    other = make_event(name="Other", phone_entry=True)
    address = reverse("table-sheet", args=[other.slug, table_of(event, 1, 1).token])
    assert client.get(address).status_code == 404
