"""Reading a search for a team the way people type it: "Smith, Ann", "Ann and Bob", "team 7"."""

import re

from events.models import Team
from events.searching import has_all, without_fillers, words_of
from events.wording import folded, tidy

_NUMBER = re.compile(r"(?:team)?(?:number|no)?0*([0-9]{1,6})")


def search_teams(teams: list[Team], search: str) -> list[Team]:
    """The team with that number, and those with every word of the search in a name."""
    typed = folded(tidy(search))
    if not typed:
        return teams
    words = words_of(typed)
    if not words:  # a team's name may be all punctuation
        return [team for team in teams if typed in folded(" ".join((team.name, *team.players)))]
    if numbered := _NUMBER.fullmatch("".join(words)):
        exact = [team for team in teams if team.number == int(numbered[1])]
        return exact + [team for team in teams if team not in exact and _has_all(team, words)]
    words = without_fillers(words)
    return [team for team in teams if _has_all(team, [w for w in words if w != str(team.number)])]


def _has_all(team: Team, words: list[str]) -> bool:
    return has_all((team.name, *team.players), words)
