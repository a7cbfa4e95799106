import pytest

from events.errors import Refusal
from events.models import Certified
from events.printing.markup import fill_all
from events.services.medals.medals import finalise, reopen
from events.services.medals.rulings import record_ruling
from events.services.printing.printing import compose
from events.services.teams.attendance import substitute
from tests.builders import BY, make_event, play, save, seat, totals_sheet
from tests.pdfs import make_now, pages_of

pytestmark = pytest.mark.django_db


def pages(event, kind):
    return pages_of(make_now(event, kind).pdf)


def test_results_are_provisional_until_the_event_is_final():
    event = make_event(game_count=1)
    seat(event, (1, 2), (3, 4))
    save(event, 1, 1, totals_sheet({1: 9000, 2: 8000}))
    for kind in ("standings", "medals"):
        assert "Provisional" in pages(event, kind)[0]
        assert "Game 1 is still waiting for table 2." in pages(event, kind)[0]
    assert all("Provisional" in page for page in pages(event, "certificates"))


def test_before_any_result_the_report_names_no_medallist_and_certificates_are_refused():
    event = make_event()
    assert "nobody is in line for a medal" in pages(event, "medals")[0]
    with pytest.raises(Refusal, match="no medallists yet"):
        compose(event, "certificates")


def test_a_shared_silver_gives_two_pairs_of_certificates_and_no_bronze():
    event = make_event(6, game_count=1)
    play(event, {1: 9000, 2: 5000}, {3: 8000, 4: 4000}, {5: 8000, 6: 4000})
    finalise(event, by=BY)
    certificates, report = pages(event, "certificates"), " ".join(pages(event, "medals"))
    shared = ["Silver Medal" in page and "a shared second place" in page for page in certificates]
    assert shared == [False, False, True, True, True, True]
    assert report.count("Silver, shared") == 2
    assert "2nd place is shared by teams 3 and 5" in report
    assert "bronze" not in (report + "".join(certificates)).lower()


def test_the_report_tells_of_tie_breaks_rulings_and_overruled_findings():
    event = make_event(game_count=1, signer="Marian Holt")
    seat(event, (1, 2), (3, 4))
    save(event, 1, 1, totals_sheet({1: 9000, 2: 8000}))
    save(event, 1, 2, totals_sheet({3: 9000, 4: 5003}), overrule=True, why="Both teams agree")
    record_ruling(event, reason="A misdeal was replayed", by=BY)
    finalise(event, by=BY)
    report = " ".join(pages(event, "medals"))
    assert "1st place, team 3. Level with team 1 on points; ahead on spread." in report
    assert "A misdeal was replayed" in report
    assert "Overruled findings Game 1, table 2." in report
    assert "Overruled by Test: Both teams agree" in report
    assert "Signature: Marian Holt, Event Coordinator" in report


def test_a_correction_that_changes_a_medal_amends_the_report():
    event = make_event(game_count=1)
    play(event, {1: 9000, 2: 8000}, {3: 7000, 4: 6000})
    finalise(event, by=BY)
    assert "mended" not in " ".join(pages(event, "medals"))
    reopen(event, why="Table 2 was swapped", by=BY)
    save(event, 1, 2, totals_sheet({3: 6000, 4: 7000}), why="Swapped")
    finalise(event, by=BY)
    first = pages(event, "medals")[0]
    assert "Amended." in first
    assert "Team 4, Gwen Gill & Hugo Hale: bronze in place of no medal." in first
    assert "Finn Frost: no medal in place of bronze." in first
    assert "Any for the bronze of team 3 are withdrawn." in first


def test_a_substitute_and_the_player_replaced_can_each_have_a_certificate():
    event = make_event(2, game_count=1)
    play(event, {1: 9000, 2: 8000})
    substitute(event.teams.get(number=1), 2, "Sam Late", Certified.BOTH, by=BY)
    finalise(event, by=BY)
    gold = [page for page in pages(event, "certificates") if "Gold" in page]
    assert len(gold) == 3
    assert "awarded to Sam Late with partners Ada Archer and Ben Brook" in gold[2]


def test_the_podium_counts_ties_beside_wins():
    event = make_event(game_count=1, ranking="wins")
    play(event, {1: 9000, 2: 9000}, {3: 7000, 4: 6000})
    assert "0 wins, 1 tie" in pages(event, "medals")[0]


@pytest.mark.parametrize("kind", ["standings", "tally"])
def test_the_order_of_the_tie_breaks_is_stated(db, kind):
    html = fill_all(compose(make_event(), kind), "")
    assert "points, then by wins, head-to-head, spread and best game, in that order." in html
