"""Prizes from set-up to certificates. The sums are in `tests/prize_day.py`."""

import pytest
from django.core.management import CommandError, call_command
from django.test import Client
from django.urls import reverse

from events.errors import Refusal
from events.models import Event
from events.services.files.event_export import export_event
from events.services.files.event_import import import_event
from events.services.hall.ceremony import hide_standings, reveal_medal
from events.services.medals.medals import finalise, reopen
from events.services.medals.prize_list import add_prize, give_prize, remove_prize, rename_prize
from events.services.medals.prizes import named_prizes
from events.services.printing.printing import certificates_to_reprint, compose, note_printed
from events.services.setup.events import copy_event
from events.services.setup.practice import reset_practice
from events.services.standings.standings import standings_of
from scoring.prizes import Winner
from tests.builders import BY, make_event, play, save, seat, text_of, totals_sheet
from tests.forms import Form
from tests.pdfs import make_now, pages_of
from tests.prize_day import GAME_2, hand_in, prize_day

pytestmark = pytest.mark.django_db

BY_THE_SHEETS = {
    "Highest round": {
        1: "1,700 points in round 1 of game 1",
        3: "1,700 points in round 3 of game 2",
    },
    "The Big Hand": {1: "4,400 points in game 1"},
    "Most red threes laid": {1: "2 in all"},
    "Last place": {4: "4,900 points"},
    "Best dressed": {},
}


def winners(event):
    event.refresh_from_db()
    return {prize.name: {w.team: w.feat for w in prize.winners} for prize in named_prizes(event)}


def address(route, event, *more):
    return reverse(route, args=[event.slug, *more])


def correct_team_3(event, cards):
    """Its third round of game 2, which had 600 in cards. Its gold is never in doubt."""
    rounds = [*GAME_2[3][:2], (2, 1, cards), GAME_2[3][3]]
    hand_in(event, 2, 1, {1: GAME_2[1], 3: rounds})


def test_each_prize_matches_the_hand_sum_and_is_printed():
    event = prize_day()
    assert winners(event) == BY_THE_SHEETS
    give_prize(event, 5, Winner(5, 2, "a suit of hearts"), by=BY)
    finalise(event, by=BY)

    pages = pages_of(make_now(event, "certificates")[0])
    assert len(pages) == 6 + 4 + 2 + 2 + 2 + 1
    for words in ("Highest round", "a shared Hand & Foot prize", "Elsa Evans", "round 3 of game 2"):
        assert words in pages[8]
    assert "Highest game: 4,400 points in game 1" in pages[10]
    assert "Joel Jost" in pages[-1] and "a suit of hearts" in pages[-1]
    assert "Iris Imani" not in pages[-1]
    report = pages_of(make_now(event, "medals")[0])[0]
    assert "Last place Gwen Gill & Hugo Hale Team 4 4,900 points" in report


def test_the_final_counts_towards_no_prize():
    event = prize_day(has_final=True)
    seat(event, (3, 5)).tables.update(plays_for="gold")
    save(event, 3, 1, totals_sheet({3: 9000, 5: 8000}))
    assert winners(event) == BY_THE_SHEETS


def test_a_correction_moves_prizes_only_when_finalised_again(coordinator):
    event = prize_day()
    finalise(event, by=BY)
    note_printed(event, compose(event, "certificates"))
    reopen(event, why="Misread", by=BY)
    correct_team_3(event, 750)  # the round is now 1,850, and the game 4,450

    assert winners(event) == BY_THE_SHEETS
    moved = "The Big Hand: Elsa Evans & Finn Frost (team 3) in place of Ada Archer & Ben Brook"
    assert moved in text_of(coordinator.get(address("medals", event)))
    page = text_of(Form.on(coordinator, address("medals", event), "with the new prizes").send())

    assert winners(event) == BY_THE_SHEETS | {
        "Highest round": {3: "1,850 points in round 3 of game 2"},
        "The Big Hand": {3: "4,450 points in game 2"},
    }
    assert "Finalised and amended" in page and moved in page
    assert certificates_to_reprint(event) == [
        "The certificates of Elsa Evans and Finn Frost (team 3) for “Highest round” are wrong: the "
        "prize is no longer shared, and it is now for “1,850 points in round 3 of game 2”. "
        "Print pages 7 and 8 again.",
        "The certificates of Elsa Evans and Finn Frost (team 3) for “The Big Hand” have not been "
        "printed. Print pages 9 and 10.",
        "The certificates of Ada Archer and Ben Brook (team 1) for “Highest round” are wrong: that "
        "prize is no longer theirs. Take them back.",
        "The certificates of Ada Archer and Ben Brook (team 1) for “The Big Hand” are wrong: that "
        "prize is no longer theirs. Take them back.",
    ]
    public = text_of(Client().get(address("standings", event)))
    assert "A correction changed the prizes" in public and "changed the medals" not in public
    report = " ".join(pages_of(make_now(event, "medals")[0]))
    assert "“The Big Hand” of Ada Archer & Ben Brook (team 1) are withdrawn" in report

    reopen(event, why="It was right", by=BY)
    correct_team_3(event, 600)
    finalise(event, by=BY)
    assert "Every medal and prize is as first" in text_of(coordinator.get(address("medals", event)))
    assert certificates_to_reprint(event) == []


def test_a_new_name_is_a_reprint_but_no_amendment():
    event = prize_day([("last-place", "Boobie")])
    finalise(event, by=BY)
    note_printed(event, compose(event, "certificates"))
    reopen(event, why="Misspelt", by=BY)
    rename_prize(event, 1, "Booby prize", by=BY)
    finalise(event, by=BY)
    assert standings_of(event).history.amendments == []
    assert "is now called “Booby prize”" in certificates_to_reprint(event)[0]


def test_a_new_prize_is_not_taken_for_one_that_was_removed():
    event = prize_day([("high-game", "")])
    finalise(event, by=BY)
    reopen(event, why="Wrong prize", by=BY)
    remove_prize(event, 1, by=BY)
    add_prize(event, "most:red_threes", by=BY)  # team 1 wins this one too
    finalise(event, by=BY)
    changes = standings_of(event).history.net_prize_changes
    assert [change.name for change in changes] == ["Highest game", "Most red threes laid"]


def test_finalising_is_refused_if_a_prize_moved_since_the_page(coordinator):
    event = prize_day()
    old_tab = Form.on(coordinator, address("medals", event), "Finalise the event")
    correct_team_3(event, 750)
    assert "the prizes are no longer those that the page showed" in text_of(old_tab.send())
    assert not event.awards.exists()


def test_a_prize_that_cannot_be_known_says_so_and_can_be_awarded_by_hand(coordinator):
    event = make_event(game_count=1)
    Form.on(coordinator, address("prizes", event), "Add the prize").send(choice="high-round")
    play(event, {1: 9000, 2: 8000}, {3: 7000, 4: 6000})
    page = text_of(coordinator.get(address("medals", event)))
    assert "It cannot be known, because 2 sheets came as game totals" in page
    assert "Nobody wins Highest round" in page

    prize = address("prize", event, 1)
    assert "Choose a team or a player." in text_of(Form.on(coordinator, prize, "Award the").send())
    for winner in ("2 1", "4 0", "2 0"):  # the team takes its player's place
        Form.on(coordinator, prize, "Award the prize").send(winner=winner, feat="4,100 points")
    assert winners(event) == {"Highest round": {2: "4,100 points", 4: "4,100 points"}}
    assert [len(winner.players) for winner in named_prizes(event)[0].winners] == [2, 2]
    Form.on(coordinator, prize, "Go by the sheets again").send()
    assert winners(event) == {"Highest round": {}}

    old_tab = Form.on(coordinator, prize, "Award the prize")
    Form.on(coordinator, prize, "Remove this prize").send()
    assert "That prize has been removed" in text_of(old_tab.send(winner="1 0"))


def test_a_team_that_has_only_had_a_bye_cannot_be_named():
    event = make_event(3)
    add_prize(event, "by-hand", "Best hat", by=BY)
    play(event, {1: 9000, 2: 8000}, byes=[3])
    with pytest.raises(Refusal, match="Team 3 has played no game"):
        give_prize(event, 1, Winner(3), by=BY)


def test_the_ceremony_gives_away_nothing_before_its_turn(coordinator):
    event = prize_day([("last-place", ""), ("by-hand", "Unclaimed"), ("high-game", "")])
    hide_standings(event, by=BY)
    finalise(event, by=BY)

    def seen(route):
        page = text_of(Client().get(address(route, event)))
        return [feat for feat in ("4,900 points", "4,400 points") if feat in page]

    assert seen("tv") == seen("standings") == []
    with pytest.raises(Refusal, match="Reveal “Last place” next"):
        reveal_medal(event, "bronze", by=BY)
    first = Form.on(coordinator, address("hall", event), "Reveal prize 1")
    first.send()
    first.send(form_token=None)
    assert seen("tv") == seen("standings") == ["4,900 points"]
    Form.on(coordinator, address("hall", event), "Reveal prize 2").send()
    assert seen("tv") == ["4,400 points"]
    Form.on(coordinator, address("hall", event), "Reveal bronze").send()
    assert "Ada Archer" in text_of(Client().get(address("tv", event)))
    Form.on(coordinator, address("hall", event), "Hide the medals again").send()
    assert seen("tv") == seen("standings") == []
    Form.on(coordinator, address("hall", event), "Show the full standings").send()
    assert len(seen("tv")) == len(seen("standings")) == 2
    reopen(event, why="Checking", by=BY)
    assert seen("tv") == seen("standings") == []


def test_prizes_survive_the_event_file_and_a_fresh_start_forgets_their_winners():
    event = prize_day(practice=True, qualifier_count=2)
    give_prize(event, 5, Winner(2), by=BY)
    finalise(event, by=BY)
    moved = import_event(export_event(event), slug="moved", by=BY)
    assert winners(moved) == BY_THE_SHEETS | {"Best dressed": {2: ""}}
    assert moved.prizes == event.prizes

    copy = copy_event(event, name="Next year", with_teams=True, by=BY)
    reset_practice(event, by=BY)
    for fresh in (copy, event):
        assert [(p["name"], p["given"]) for p in fresh.prizes] == [(n, []) for n in BY_THE_SHEETS]
        assert fresh.qualifier_count == 2


def test_they_are_chosen_at_set_up(coordinator):
    form = Form.on(coordinator, reverse("event-new"), "Create the event")
    chosen = {"prizes": ["high-round", "most:wild"], "prizes_by_hand": "Best hat\n\n Oldest "}
    refused = form.send(name="Cup", rules="six-deck", **chosen)
    assert "have no scoring line called “wild”" in text_of(refused)
    assert "Best hat" in refused.text and not Event.objects.exists()

    form.send(name="Cup", qualifier_count="4", qualify_for="State", **chosen)
    event = Event.objects.get()
    assert list(winners(event)) == ["Highest round", "Most wild books", "Best hat", "Oldest"]
    assert (event.qualifier_count, event.alternate_count, event.qualify_for) == (4, 2, "State")


def test_they_are_chosen_on_the_command_line():
    options = ["--prize", "most:wild=A = B", "--prize", "last-place", "--qualifiers", "3"]
    call_command("create_event", "cup", *options, "--alternates", "0")
    event = Event.objects.get()
    assert list(winners(event)) == ["A = B", "Last place"]
    assert (event.qualifier_count, event.alternate_count) == (3, 0)


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ("--prize best", "is not a kind of prize. The kinds are high-round"),
        ("--prize most:sevens", "Their lines are clean"),
        ("--prize by-hand", "a name, such as Best dressed"),
        ("--prize high-game --prize high-game=Other", "already a prize for that"),
        ("--prize by-hand=Cup --prize high-game=cup", "already a prize called"),
        (f"--prize high-game={'x' * 61}", "at most 60 letters"),
        (" ".join(f"--prize by-hand={n}" for n in range(31)), "at most 30 prizes"),
        ("--qualifiers -1", "from 0 to 1,000, not -1"),
        ("--alternates 3", "how many teams qualify"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_option_makes_no_event(options, why):
    with pytest.raises(CommandError, match=why):
        call_command("create_event", "cup", *options.split())
    assert not Event.objects.exists()
