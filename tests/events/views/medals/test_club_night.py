"""Medals, rulings, prizes and results on a club night, where people win and sides only play."""

import re
from io import StringIO

import pytest
from django.core.management import call_command
from django.urls import reverse

from events.errors import Refusal
from events.services.medals.medals import finalise, reopen
from events.services.medals.prize_list import add_prize, give_prize
from events.services.medals.prizes import named_prizes
from events.services.medals.results_files import results_file
from events.services.medals.results_paragraph import results_paragraph
from events.services.medals.rulings import record_ruling, settle_tie
from events.services.printing.printing import certificates_to_reprint, compose, note_printed
from events.services.standings.standings import standings_of
from scoring.prizes import Winner
from scoring.sheet import Sheet
from tests.builders import BY, save, soup, text_of
from tests.club import make_night, play_night, seat_night
from tests.prize_day import boxes_sheet
from tests.prize_night import (
    ADA,
    BEN,
    CORA,
    DEV,
    ELSA,
    FINN,
    GWEN,
    HUGO,
    JOEL,
    hand_in_rounds,
    person,
    prize_night,
)

pytestmark = pytest.mark.django_db

TEAM = re.compile(r".{0,30}\bteams?\b.{0,30}", re.IGNORECASE)


def url(event, route, *arguments):
    return reverse(route, args=[event.slug, *arguments])


def points(event):
    event.refresh_from_db()
    return {row.title: row.record.points for row in standings_of(event).rows}


def winners(event):
    event.refresh_from_db()
    return {p.name: [(*w.players, w.feat) for w in p.winners] for p in named_prizes(event)}


def options(response, field):
    return [option.text for option in soup(response).select(f"[name={field}] option")]


def level_partners(people=4, **settings):
    event = make_night(people, game_count=1, **settings)
    play_night(event, {(1, 2): 9000, (3, 4): 8000})
    event.refresh_from_db()
    return event


def correct_game_1(event):
    """Cora and Dev won it after all, with the night's best game."""
    reopen(event, why="The columns were crossed", by=BY)
    hand_in_rounds(event.games.get(number=1), 1, (0, 200), (1, 800))
    event.refresh_from_db()


def test_no_page_file_or_log_entry_speaks_of_teams(coordinator):
    event = prize_night(qualifier_count=2)
    record_ruling(event, reason="Talk", team=person(event, BEN), game=1, points=-100, by=BY)
    give_prize(event, 5, Winner(4, feat="A bow tie"), by=BY)
    routes = ["medals", "rulings", "prizes", "qualifiers", "reopen", "printing", "standings", "tv"]
    routes += ["hall", "printing-options"]
    pages = [url(event, route) for route in routes] + [url(event, "prize", n) for n in (1, 5)]
    pages += [url(event, "document-page", kind) for kind in ("team-cards", "seating", "medals")]
    pages += [url(event, "results-file", kind) for kind in ("text", "html", "roster")]

    def words():
        for page in [*pages, url(event, "medals-stand")]:
            response = coordinator.get(page, follow=True)
            assert response.status_code in (200, 409), page  # no files while it is reopened
            if response.streaming:
                yield re.sub(r"(?s)<style.*</style>|<[^>]*>", " ", response.getvalue().decode())
            else:
                yield text_of(response)

    seen = [*words()]
    finalise(event, by=BY)
    note_printed(event, compose(event, "certificates"))
    seen += words()
    correct_game_1(event)
    seen += words()
    finalise(event, by=BY)
    seen += [*words(), *(f"{entry.what} {entry.why}" for entry in event.log.all())]
    everything = " ".join(seen)
    assert TEAM.findall(everything) == []
    assert f"{ADA} : from gold to no medal" in everything
    assert f"{ADA}: no medal in place of gold." in everything
    assert f"Finalised the event: gold to {ADA}, silver to {BEN} and bronze to {ELSA}" in everything
    assert f"Awarded “Best dressed” by hand to {DEV} A bow tie" in everything
    assert f"{HUGO} played no game, so is listed after those who did, and wins no" in everything
    assert JOEL not in " ".join(seen[: -event.log.count()])


def test_partners_who_are_level_share_the_medal(coordinator):
    event = level_partners()
    page = text_of(coordinator.get(url(event, "medals")))
    assert "2 people are level on everything, and will share the gold." in page
    assert "Nobody is in this place, so there is no silver." in page
    said = StringIO()
    call_command("finalize", event.slug, stdout=said)
    assert said.getvalue().splitlines()[1:] == [
        f"Gold: {ADA}",
        f"Gold: {BEN}",
        f"Bronze: {CORA}",
        f"Bronze: {DEV}",
    ]
    event.refresh_from_db()
    assert f"{ADA} and {BEN} shared the gold medal, each with 9,000" in results_paragraph(event)
    assert b"Shared by 2 people" in results_file(event, "html")


def test_a_play_off_is_recorded_by_name(coordinator):
    event = level_partners()
    page = url(event, "settle-tie", 1)
    assert options(coordinator.get(page), "place_1") == ["Choose a person", ADA, BEN]
    twice = coordinator.post(page, {"place_1": 2, "place_2": 2, "reason": "A cut"})
    assert "Name each of the people who are level, once" in text_of(twice)
    coordinator.post(page, {"place_1": 2, "place_2": 1, "reason": "A cut"})
    finalise(event, by=BY)
    standings = standings_of(event)
    assert [(row.title, row.medal) for row in standings.rows[:2]] == [
        (BEN, "gold"),
        (ADA, "silver"),
    ]
    assert standings.rulings == [f"Tie settled in the order of {BEN} and {ADA}: A cut"]
    assert "Nobody is level for that place now." in text_of(coordinator.get(page, follow=True))


def test_points_in_a_game_are_both_partners_and_on_the_event_one_persons(coordinator):
    event = level_partners()
    page = url(event, "rulings")
    form = coordinator.get(page)
    assert options(form, "team") == ["Nobody in particular", ADA, BEN, CORA, DEV]
    assert options(form, "game") == ["The whole event: this person alone", "Game 1: both partners"]
    coordinator.post(page, {"reason": "Talk", "team": 2, "points": "-1500", "game": 1})
    coordinator.post(page, {"reason": "Late", "team": 3, "points": "-100"})
    assert points(event) == {DEV: 8000, CORA: 7900, ADA: 7500, BEN: 7500}
    standings = standings_of(event)
    assert [row.record.wins for row in standings.rows] == [1, 1, 0, 0]
    talk, late = f"{ADA} & {BEN}, game 1, −1,500 points: Talk", f"{CORA}, −100 points: Late"
    assert [standings.rulings_of(number) for number in (1, 2, 3, 4)] == [[talk], [talk], [late], []]


@pytest.mark.parametrize(("name", "total"), [(ELSA, 7900), (HUGO, 3757)])
def test_points_for_a_single_or_a_turn_out_are_theirs_alone(name, total):
    event = prize_night()
    record_ruling(event, reason="Slow", team=person(event, name), game=1, points=-100, by=BY)
    after = points(event)
    assert (after[name], after[BEN]) == (total, 9200)
    assert standings_of(event).rulings == [f"{name}, game 1, −100 points: Slow"]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"team": 7, "game": 2}, f"{GWEN} did not play game 2."),
        ({"team": ""}, "Say who gains or loses the points."),
        ({"team": 9}, "That person is not here."),
        ({"team": 10}, "That person is not here."),  # a side's number
    ],
)
def test_points_for_the_wrong_person_are_refused(coordinator, typed, message):
    event = prize_night()
    response = coordinator.post(url(event, "rulings"), {"reason": "Talk", "points": "-5", **typed})
    assert message in text_of(response)
    assert not event.rulings.exists()


def test_a_ruling_says_by_name_why_it_does_not_count():
    event = make_night(4, game_count=1)
    seat_night(event, [(1, 2), (3, 4)])
    record_ruling(event, reason="Talk", team=person(event, BEN), game=1, points=-100, by=BY)
    assert standings_of(event).judged_rulings[0].why == f"no result of {BEN} counts in game 1 yet"
    save(event, 1, 1, Sheet(("5", "6"), forfeits=frozenset("5")))
    assert standings_of(event).judged_rulings[0].why == f"{BEN} was a no-show in game 1"
    with pytest.raises(Refusal, match=f"{ADA} did not play game 1"):
        record_ruling(event, reason="Talk", team=person(event, ADA), game=1, points=-1, by=BY)


def test_namesakes_are_told_apart_by_a_partner(coordinator):
    event = level_partners(["Ann Lee", "Bob Ray", "Ann Lee", "Cy Fox"])
    assert options(coordinator.get(url(event, "rulings")), "team")[1:] == [
        "Cy Fox",
        "Ann Lee (with Bob Ray in game 1)",
        "Ann Lee (with Cy Fox in game 1)",
        "Bob Ray",
    ]


def test_prizes_go_to_people():
    event = prize_night()
    round_1, game_1 = "1,400 points in round 1 of game 1", "5,600 points in game 1"
    assert winners(event) == {
        "Highest round": [(ADA, round_1), (BEN, round_1)],
        "The Big Hand": [(ADA, game_1), (BEN, game_1)],
        "Most red threes laid": [(ADA, "8 in all")],
        "Last place": [(DEV, "5,200 points")],  # Gwen has fewer, but missed a game
        "Best dressed": [],
    }
    assert f"would be shared by {ADA} and {BEN} ({game_1})." in results_paragraph(event)
    hand_in_rounds(event.games.get(number=1), 2, (2, 900), (0, 300), (0, 150))
    assert winners(event)["The Big Hand"] == [(ELSA, "6,400 points in game 1")]
    assert winners(event)["Most red threes laid"] == [(ADA, "8 in all"), (ELSA, "8 in all")]


def test_both_partners_are_told_that_their_highest_game_was_scaled_up():
    event = make_night(4, game_count=1, scale_stopped=True)
    add_prize(event, "high-game", by=BY)
    seat_night(event, [(1, 2), (3, 4)])
    sheet = boxes_sheet({5: [(1, 0, 500)] * 2, 6: [(1, 0, 100)] * 2}, stopped=True)
    save(event, 1, 1, sheet, overrule=True, why="Made up")
    feat = "4,000 points in game 1, scaled up from 2 rounds"
    assert winners(event) == {"Highest game": [(ADA, feat), (BEN, feat)]}


def test_a_prize_is_given_by_hand_to_a_person_who_played(coordinator):
    event = prize_night()
    page = url(event, "prize", 5)
    people = [ADA, BEN, CORA, DEV, ELSA, FINN, GWEN]
    assert options(coordinator.get(page), "winner") == ["Choose a person", *people]
    assert "Choose a person from the list." in text_of(coordinator.post(page, {"winner": "10 0"}))
    coordinator.post(page, {"winner": "6 0", "feat": "A hat"})
    assert winners(event)["Best dressed"] == [(FINN, "A hat")]
    with pytest.raises(Refusal, match=f"{HUGO} has played no game, so cannot win a prize."):
        give_prize(event, 5, Winner(8), by=BY)


def test_a_correction_names_each_certificate_to_replace():
    event = prize_night([("high-game", ""), ("by-hand", "Best dressed")])
    give_prize(event, 2, Winner(6), by=BY)
    finalise(event, by=BY)
    note_printed(event, compose(event, "certificates"))
    awarded = winners(event)
    correct_game_1(event)
    assert winners(event) == awarded
    finalise(event, by=BY)
    assert winners(event)["Best dressed"] == [(FINN, "")]
    prize = "for “Highest game”"
    assert sorted(certificates_to_reprint(event)) == [
        f"The bronze certificate of {DEV} has not been printed. Print page 3.",
        f"The bronze certificate of {ELSA} is wrong: the medal is now silver. Print page 2 again.",
        f"The certificate of {ADA} {prize} is wrong: that prize is no longer theirs. Take it back.",
        f"The certificate of {BEN} {prize} is wrong: that prize is no longer theirs. Take it back.",
        f"The certificate of {CORA} {prize} has not been printed. Print page 4.",
        f"The certificate of {DEV} {prize} has not been printed. Print page 5.",
        f"The gold certificate of {ADA} is wrong: they now have no medal. Take it back.",
        f"The gold certificate of {CORA} has not been printed. Print page 1.",
        f"The silver certificate of {BEN} is wrong: they now have no medal. Take it back.",
    ]


def test_people_qualify():
    event = level_partners(qualifier_count=1, qualify_for="the county night")
    assert f"Level for the last qualifying place at the county night are {ADA} and {BEN}." in (
        results_paragraph(event)
    )
    settle_tie(event, [2, 1], reason="A cut", by=BY)
    paragraph = results_paragraph(event)
    assert f"{BEN} is in line for the gold medal with 9,000 points." in paragraph
    assert f"In line to qualify for the county night is {BEN}." in paragraph
    assert results_file(event, "roster").decode("utf-8-sig").splitlines()[:3] == [
        "player,status",
        f"{BEN},",
        f"{ADA},alternate",
    ]
