"""The qualifiers, and the results as files to send."""

from datetime import date
from io import StringIO

import pytest
from bs4 import BeautifulSoup
from django.core.management import CommandError, call_command
from django.test import Client
from django.urls import reverse

from events.services.hall.ceremony import hide_standings, reveal_prize
from events.services.medals.medals import finalise, reopen
from events.services.medals.prize_list import add_prize, give_prize
from events.services.medals.rulings import record_ruling
from events.services.teams.attendance import withdraw
from scoring.prizes import Winner
from tests.builders import BY, make_event, play, save, seat, soup, text_of, totals_sheet
from tests.eventful_day import eventful_day
from tests.forms import Form
from tests.pdfs import make_now, pages_of
from tests.prize_day import prize_day

pytestmark = pytest.mark.django_db

MARKUP, FORMULA = "\"'><x-ray x-ray=1>", "=SUM(A1:A9)"


@pytest.fixture
def results(tmp_path):
    def results(event, kind):
        call_command("results", event.slug, "--format", kind, "-o", tmp_path / kind)
        return (tmp_path / kind).read_text("utf-8-sig")

    return results


def level_for_fourth(**settings):
    """Teams 1, 2 and 3 lead. Teams 4 and 6 are level on everything, and so are teams 5 and 7."""
    event = make_event(8, game_count=1, qualifier_count=4, **settings)
    play(event, {1: 9000, 2: 8000}, {3: 7000, 8: 100}, {4: 6000, 5: 5000}, {6: 6000, 7: 5000})
    return event


def test_the_paragraph(results):
    event = prize_day(
        date=date(2026, 5, 2), place="Town Hall", qualifier_count=2, qualify_for="the State Games"
    )
    event.teams.filter(number=3).update(name="Wild Things")
    give_prize(event, 5, Winner(5, 2), by=BY)
    finalise(event, by=BY)
    assert results(event, "text") == (
        "At Spring Open on Saturday, May 2, 2026, at Town Hall, 5 teams played 2 games of the card "
        "game Hand & Foot. Elsa Evans and Finn Frost (Wild Things) won the gold medal with 7,500 "
        "points. Iris Imani and Joel Jost won the silver medal with 7,200 points. Ada Archer and "
        "Ben Brook won the bronze medal with 7,100 points. The “Highest round” prize was shared "
        "by Ada Archer and Ben Brook (1,700 points in round 1 of game 1), and Elsa Evans and Finn "
        "Frost (1,700 points in round 3 of game 2). The Big Hand (highest game) went to Ada Archer "
        "and Ben Brook (4,400 points in game 1). The “Most red threes laid” prize went to Ada "
        "Archer and Ben Brook (2 in all). The “Last place” prize went to Gwen Gill and Hugo Hale "
        "(4,900 points). The “Best dressed” prize went to Joel Jost. Qualifying for the State "
        "Games were Elsa Evans and Finn Frost, and Iris Imani and Joel Jost. The alternates are "
        "Ada Archer and Ben Brook, and Cora Chen and Dev Dale.\n"
    )


def test_a_final_is_the_reason_for_its_medals_and_the_page_has_every_game(results):
    event = eventful_day()
    finalise(event, by=BY)
    assert "won the gold medal after they won the final 5,500 to 5,000." in results(event, "text")
    page = BeautifulSoup(results(event, "html"), "html.parser")
    cells = [[td.get_text(" ") for td in row("td")] for row in page.select("tbody tr")]
    assert cells[0] == ["1", "15,800", "7,900 lost", "7,900 bye", "1–0–1"]
    assert cells[3] == ["4", "7,000", "7,000 tied", "0 no-show", "0–1–1"]
    assert "Table talk." in page.get_text()


def test_a_shared_medal_and_one_that_stands_by_ruling(results):
    event = make_event(game_count=1, ranking="wins")
    play(event, {1: 9000, 2: 8000}, {3: 9000, 4: 8000})
    finalise(event, by=BY)
    text = results(event, "text")
    assert "Finn Frost shared the gold medal, each with 1 win and 9,000 points." in text
    assert "silver" not in text
    reopen(event, why="Misread", by=BY)
    save(event, 1, 1, totals_sheet({1: 9000, 2: 9900}))
    finalise(event, by=BY, medals_stand_because="Handed out")
    assert "the coordinator ruled that the medals stand." in results(event, "text")


def test_results_that_are_not_final_say_so_first(results):
    event = make_event(game_count=2)
    seat(event, (1, 2), (3, 4))
    with pytest.raises(CommandError, match="no results to send"):
        results(event, "text")
    save(event, 1, 1, totals_sheet({1: 9000, 2: 8000}))
    caution = "These results are not final. Game 1 is still waiting for table 2. Play is not over."
    text = results(event, "text")
    assert text.startswith(caution) and "are in line for the gold medal" in text
    assert " won " not in text
    assert caution in results(event, "html")


@pytest.mark.parametrize("kind", ["text", "html", "roster"])
@pytest.mark.parametrize("hide", [hide_standings, lambda e, by: reopen(e, why="Misread", by=by)])
def test_hidden_standings_stay_hidden(results, coordinator, tmp_path, hide, kind):
    event = level_for_fourth()
    finalise(event, by=BY)
    download = reverse("results-file", args=[event.slug, kind])
    answer = coordinator.get(download)
    assert answer["Content-Disposition"].startswith('attachment; filename="spring-open-')
    assert b"Ada Archer" in answer.getvalue()
    hide(event, by=BY)

    with pytest.raises(CommandError, match="The standings are hidden"):
        results(event, kind)
    assert list(tmp_path.iterdir()) == []
    page = text_of(coordinator.get(download))
    assert "The standings are hidden" in page and "Ada Archer" not in page


def test_the_page_needs_no_other_file_and_holds_nothing_private(results):
    event = level_for_fourth(phone_entry=True)
    event.teams.update(code="987654")
    html = results(event, "html")
    assert BeautifulSoup(html, "html.parser").select("script, link, a, [src], form") == []
    assert html.count("url(") == html.count('url("data:') == 1
    assert "987654" not in html + results(event, "text") + results(event, "roster")


def test_a_tie_across_the_line_is_pointed_out_and_can_be_settled(coordinator, results):
    event = level_for_fourth()
    medals = coordinator.get(reverse("medals", args=[event.slug]))
    assert "Teams 4 and 6 are level for the last qualifying place." in text_of(medals)
    assert "Level for the last qualifying place are Gwen Gill" in results(event, "text")
    statuses = [line.split(",")[-1] for line in results(event, "roster").splitlines()[1:]]
    assert statuses == ["", "", "", "tied", "tied", "alternate", "alternate"]

    link = soup(medals).find("a", string="Settle who qualifies")["href"]
    page = Form.on(coordinator, link, "Record").send(place_4="6", place_5="4", reason="Cut")
    assert "are level for the last" not in text_of(page)
    assert results(event, "roster").splitlines()[4:6] == [
        ",,Kim Archer,Ada Brook,",
        ",,Gwen Gill,Hugo Hale,alternate",
    ]


def test_the_next_event_imports_the_qualifiers_of_two_events(coordinator, results, tmp_path):
    county = level_for_fourth()
    county.teams.filter(number=1).update(name=FORMULA, player_1="+Łucja Żak", player_2="Lee, Ann")
    other = make_event(name="Other", game_count=1)
    other.teams.update(player_1="Una Vale")
    other.teams.filter(number=3).update(player_2="Vic Wren")
    play(other, {1: 9000, 2: 100}, {3: 7000, 4: 6000})
    withdraw(other.teams.get(number=1), by=BY)
    finalise(other, by=BY)
    with pytest.raises(CommandError, match="No team qualifies"):
        results(other, "roster")
    form = Form.on(coordinator, reverse("qualifiers", args=[other.slug]), "Save")
    assert "The top team qualifies for the next event." in text_of(form.send(qualifier_count="1"))

    state, told = make_event(0, name="State"), StringIO()
    assert f"\n,'{FORMULA},'+Łucja Żak," in results(county, "roster")
    call_command("import_teams", state.slug, tmp_path / "roster", stdout=told, stderr=told)
    results(other, "roster")
    call_command("import_teams", state.slug, tmp_path / "roster")

    assert [(team.number, team.name, *team.players) for team in state.teams.all()] == [
        (1, FORMULA, "+Łucja Żak", "Lee, Ann"),
        (2, "", "Cora Chen", "Dev Dale"),
        (3, "", "Elsa Evans", "Finn Frost"),
        (4, "", "Gwen Gill", "Hugo Hale"),
        (5, "", "Kim Archer", "Ada Brook"),
        (6, "", "Una Vale", "Vic Wren"),
    ]
    assert "tied" in told.getvalue()


def test_markup_stays_text_in_every_output(coordinator, results):
    event = level_for_fourth(name=MARKUP, slug="cup", place=MARKUP, qualify_for=MARKUP)
    event.teams.update(name=MARKUP, player_1=MARKUP)
    give_prize(
        event, add_prize(event, "by-hand", MARKUP, by=BY).number, Winner(1, 0, MARKUP), by=BY
    )
    add_prize(event, "high-round", f"A {MARKUP}", by=BY)
    record_ruling(event, reason=MARKUP, by=BY)

    def staff(route, *more):
        return soup(coordinator.get(reverse(route, args=["cup", *more])))

    pages = [staff("medals"), staff("prizes"), staff("prize", 1), staff("qualifiers")]
    finalise(event, by=BY)
    pages += [BeautifulSoup(results(event, "html"), "html.parser"), staff("tv"), staff("standings")]
    assert f"The “{MARKUP}” prize went to {MARKUP} and" in results(event, "text")
    for kind in ("medals", "certificates"):
        assert "<x-ray x-ray=1>" in pages_of(make_now(event, kind)[0])[-1]
    hide_standings(event, by=BY)
    reveal_prize(event, 1, by=BY)
    pages += [staff("hall"), soup(Client().get("/e/cup/tv/"))]

    assert [page.select("x-ray, [x-ray]") for page in pages] == [[]] * len(pages)
    assert all(MARKUP in page.select_one("main").get_text() for page in pages)
