import pytest
import segno
from bs4 import BeautifulSoup
from django.urls import reverse

from events.errors import Refusal
from events.printing.markup import fill_all
from events.services.printing.documents.hall import tables_needed
from events.services.printing.printing import compose
from rules.files import dump_rules
from tests.builders import make_event, seat, table_of
from tests.house import variant
from tests.pdfs import make_now, pages_of

pytestmark = pytest.mark.django_db


def pages(event, kind, game=None):
    return pages_of(make_now(event, kind, game).pdf)


def in_order(text, *phrases):
    places = [text.index(phrase) for phrase in phrases]
    return places == sorted(places)


def test_a_scoresheet_has_exactly_the_events_lines_in_the_order_of_the_screen():
    event = make_event(2, rules="six-deck")
    seat(event, (2, 1))
    (sheet,) = pages(event, "scoresheets")
    assert in_order(sheet, "Team 2", "Team 1", "meld 50", "meld 90", "meld 120", "meld 150")
    assert in_order(
        sheet, "Clean books 500 points each", "Dirty books", "Went out", "Red threes caught −500",
        "Cards played", "Cards left", "Written total", "Game total", "Signatures",
    )  # fmt: skip
    assert "Wild books" not in sheet


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("rounds", ["This round", "Round 4 Opening meld 150", "Game total", "Signatures"]),
        ("totals", ["Game total", "Signatures", "round by round: 50, 90, 120 and 150"]),
    ],
)
def test_an_event_that_takes_totals_has_a_short_sheet(entry, words):
    (sheet,) = pages(make_event(2, entry=entry), "blank-scoresheets")
    assert in_order(sheet, *words)
    assert "Clean books" not in sheet


def test_a_scoresheets_qr_code_opens_its_own_table(settings):
    settings.PUBLIC_URL = "https://cards.example"
    event = make_event()
    seat(event, (1, 2), (3, 4))
    html = BeautifulSoup(fill_all(compose(event, "scoresheets"), ""), "html.parser")
    for number, image in enumerate(html.select("img.qr"), start=1):
        path = reverse("table-sheet", args=[event.slug, table_of(event, 1, number).token])
        expected = segno.make_qr(f"https://cards.example{path}", error="m").png_data_uri(scale=6)
        assert image["src"] == expected
    assert number == 2


@pytest.mark.parametrize(
    ("rounds", "more_lines", "teams", "sheet_pages"),
    [(1, 0, 2, 1), (6, 2, 2, 1), (6, 4, 3, 2), (12, 20, 2, 6)],
)
def test_any_house_rules_fit_their_pages(rounds, more_lines, teams, sheet_pages):
    lines = [
        f'lines.extra_{n} = {{label = "Bonus {n} for a most uncommon and celebrated feat", '
        'points = 50, bonus = {at = 3, points = 1000}, only_if = "has-books", otherwise = -50}'
        for n in range(more_lines)
    ]
    event = make_event(teams)
    event.rule_file = dump_rules(variant(f"rounds = {rounds}", "opening.points = 60", *lines))
    event.save()
    seat(event, tuple(range(1, teams + 1)))
    sheet = pages(event, "scoresheets")
    assert len(sheet) == sheet_pages
    assert all("Ada Archer" in page for page in sheet)
    assert f"Round {rounds} meld 60" in sheet[-1]
    assert [page.count("Signatures") for page in sheet] == [0] * (sheet_pages - 1) + [1]
    assert all(f"Bonus {n} for" in " ".join(sheet) for n in range(more_lines))
    assert len(pages(event, "rules")) == 1


def test_seating_is_of_the_latest_game_unless_one_is_named():
    event = make_event(3)
    with pytest.raises(Refusal, match="No game is seated yet"):
        compose(event, "seating")
    seat(event, (1, 2), byes=[3])
    seat(event, (1, 3), byes=[2])
    assert "Cora Chen 2 Bye" in pages(event, "seating")[0]
    assert "Bye Team 3: Elsa Evans & Finn Frost" in pages(event, "seating", 1)[1]
    with pytest.raises(Refusal, match="Game 3 is not seated"):
        compose(event, "scoresheets", 3)


def test_a_preview_is_never_printed():
    event = make_event(2)
    seat(event, (1, 2))
    event.games.update(published=False)
    with pytest.raises(Refusal, match="No game is seated yet"):
        compose(event, "scoresheets")


@pytest.mark.parametrize(("games", "card_pages"), [(6, 1), (18, 2), (30, 2)])
def test_a_team_card_has_its_schedule_and_a_row_for_each_game_to_come(games, card_pages):
    event = make_event(3, game_count=games)
    seat(event, (1, 2), byes=[3])
    seat(event, (3, 1), byes=[2])
    cards = pages(event, "team-cards")
    assert len(cards) == card_pages
    assert "Game 1 1 2 Game 2 1 3 Game 3 Game 4" in cards[0]
    assert "Game 1 Bye Game 2 1 1 Game 3" in cards[-1]
    assert " ".join(cards).count(f"Game {games} Team code") == 3


def test_table_numbers_follow_skipped_and_fixed_tables():
    event = make_event(6, skipped_tables=[2])
    event.teams.filter(number=1).update(fixed_table=20)
    assert tables_needed(event) == [1, 3, 4, 20]


def test_the_pack_has_filled_sheets_for_a_seated_game_and_blank_ones_for_the_rest():
    event = make_event(game_count=3)
    seat(event, (1, 2), (3, 4))
    pack = pages(event, "night-before")
    sheets = [page[:16] for page in pack if "Written total" in page]
    assert sheets == ["Game 1 · Table 1", "Game 1 · Table 2"] + ["Game Table Sprin"] * 8
    assert "8 blank scoresheets, of which 4 are spares" in pack[0]
    assert sum("Game 1: seating by" in page for page in pack[1:]) == 2


@pytest.mark.parametrize("kind", ["night-before", "check-in", "team-cards", "participation"])
def test_an_event_with_no_teams_is_told_to_add_some(kind):
    with pytest.raises(Refusal, match="Add them on the Teams page"):
        compose(make_event(0), kind)
