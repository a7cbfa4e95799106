from hypothesis import given
from hypothesis import strategies as st

from scoring.records import GameScore
from scoring.season import MEASURES, PLAYED, Method, rank_season, tally_games

ANN, BOB, CY, DI = 1, 2, 3, 4
EVERYONE = {ANN, BOB, CY, DI}


def games(*scores):
    """A plus is a win and a minus a loss: games("+900", "=500", "-300")."""
    outcomes = {"+": "won", "=": "tied", "-": "lost"}
    return tally_games([GameScore(n, int(s[1:]), outcomes[s[0]]) for n, s in enumerate(scores, 1)])


def places(nights, members=EVERYONE, **method):
    return [(each.person, each.place) for each in rank_season(nights, members, Method(**method))]


SEASON = [
    {ANN: games("-900"), BOB: games("-600", "-600"), CY: games("+300", "=300")},
    {BOB: games("+600"), CY: games("+300")},
]


def test_each_ranking_has_its_own_leader():
    assert places(SEASON) == [(ANN, 1), (BOB, 2), (CY, 3)]
    assert places(SEASON, ranking="points") == [(BOB, 1), (ANN, 2), (CY, 2)]
    assert places(SEASON, ranking="wins") == [(CY, 1), (BOB, 2), (ANN, 3)]


def test_an_average_is_rounded_half_upward_and_those_who_show_the_same_share_the_place():
    night = {ANN: games("+100", "+101"), BOB: games("+101"), CY: games("+100"), DI: games("+102")}
    ranked = rank_season([night], EVERYONE, Method())
    assert [(p.place, p.shared, p.tally.average) for p in ranked] == [
        (1, False, 102), (2, True, 101), (2, True, 101), (4, False, 100),
    ]  # fmt: skip


def test_those_below_the_minimum_follow_with_no_place():
    assert places(SEASON, minimum_games=3) == [(BOB, 1), (CY, 2), (ANN, None)]


def test_a_guest_takes_no_place():
    assert places(SEASON, members={BOB, CY}) == [(BOB, 1), (CY, 2)]


def test_best_nights_are_the_best_by_the_seasons_own_ranking():
    nights = [{ANN: games("-900")}, {ANN: games("-600", "-600")}, {ANN: games("+100")}]
    best = {r: rank_season(nights, {ANN}, Method(r, 4, 1))[0] for r in MEASURES}
    assert {r: each.counted for r, each in best.items()} == {
        "average": [0], "points": [1], "wins": [2],
    }  # fmt: skip
    assert best["points"].tally == (2, 1200, 0, 0, 2, 600)
    assert {(each.place, each.nights_played, each.games_played) for each in best.values()} == {
        (1, 3, 4)
    }


scores = st.builds(GameScore, st.just(1), st.integers(-3, 3), st.sampled_from(PLAYED))
seasons = st.lists(st.dictionaries(st.integers(1, 6), st.lists(scores, min_size=1, max_size=3)))


@given(seasons, st.sampled_from(list(MEASURES)), st.integers(0, 5))
def test_a_place_is_one_more_than_the_number_of_people_ahead(season, ranking, minimum):
    nights = [{person: tally_games(played) for person, played in n.items()} for n in season]
    every_game = {person: [s for n in season for s in n.get(person, [])] for person in EVERYONE}
    tallies = {person: tally_games(played) for person, played in every_game.items() if played}
    marks = {p: MEASURES[ranking](t) for p, t in tallies.items() if t.games >= minimum}
    expected = {p: 1 + sum(other > mark for other in marks.values()) for p, mark in marks.items()}
    ranked = rank_season(nights, EVERYONE, Method(ranking, minimum))
    assert {each.person: each.tally for each in ranked} == tallies
    assert {each.person: each.place for each in ranked if each.place} == expected
