import pytest

from events.models import Team
from events.services.teams.team_search import search_teams

TEAMS = [
    Team(number=1, player_1="Ann Smith", player_2="Bob Smith"),
    Team(number=2, player_1="Andrea O’Neil", player_2="José Van Dyke", name="Lucky 7s"),
    Team(number=3, player_1="Mary-Jo Lee, M.D.", player_2="Δήμητρα Παπά", name="The A Team"),
    Team(number=7, player_1="Ann Ray", player_2="Cy Fox", name="♠♥"),
    Team(number=17, player_1="Di Poe", player_2="Ed Poe", name="?!"),
]


@pytest.mark.parametrize(
    ("search", "found"),
    [
        ("Ann Smith & Bob Smith", [1]),
        ("Smith, Ann", [1]),
        ("Ann and Bob", [1]),
        ("Bob+Ann", [1]),
        ("ann/bob smith", [1]),
        ("Mrs. Smith", [1]),
        ("ann", [1, 7]),
        ("team 7", [7]),
        ("Team #07", [7]),
        ("No. 17", [17]),
        ("7", [7, 2]),
        ("Team 1 (Ann Smith & Bob Smith)", [1]),
        ("oneil", [2]),
        ("O'Neil", [2]),
        ("o neil", [2]),
        ("jose vandyke", [2]),
        ("and", [2]),
        ("maryjo", [3]),
        ("Mary Jo", [3]),
        ("the a team lee", [3]),
        ("ΔΗΜΗΤΡΑ", [3]),
        ("♠", [7]),
        ("?!", [17]),
        ("Ann and Di", []),
        ("team 99", []),
        ("9" * 5000, []),
        (" \0", [1, 2, 3, 7, 17]),
    ],
    ids=lambda value: str(value)[:20].replace("\0", ""),
)
def test_a_team_is_found_as_people_type_it(search, found):
    for team in TEAMS:
        team.pk = team.number
    assert [team.number for team in search_teams(TEAMS, search)] == found
