"""Reading a search for a team the way people type it: "Smith, Ann", "Ann and Bob", "team 7"."""

import re

from events.models import Team
from events.wording import folded, tidy

_BETWEEN_WORDS = re.compile(r"[\s,;:&+/\\#()\[\]\"“”!?.\-‐‑–—]+")
_APOSTROPHES = re.compile(r"['‘’ʼ`´]")
_NUMBER = re.compile(r"(?:team)?(?:number|no)?0*([0-9]{1,6})")
_FILLERS = {"and", "with", "the", "team", "mr", "mrs", "ms", "dr"}


def search_teams(teams: list[Team], search: str) -> list[Team]:
    """The team with that number, and those with every word of the search in a name."""
    typed = folded(tidy(search))
    if not typed:
        return teams
    words = _words(typed)
    if not words:  # a team's name may be all punctuation
        return [team for team in teams if typed in folded(" ".join((team.name, *team.players)))]
    if numbered := _NUMBER.fullmatch("".join(words)):
        exact = [team for team in teams if team.number == int(numbered[1])]
        return exact + [team for team in teams if team not in exact and _has_all(team, words)]
    # A filler alone may be the start of a name, such as Andrea or Theo.
    words = [word for word in words if word not in _FILLERS] or words
    return [team for team in teams if _has_all(team, words, str(team.number))]


def _words(text: str) -> list[str]:
    return [word for word in _BETWEEN_WORDS.split(_APOSTROPHES.sub("", text)) if word]


def _has_all(team: Team, words: list[str], number: str = "") -> bool:
    names = [_words(folded(name)) for name in (team.name, *team.players)]
    # Two words are also tried as one, so that "vandyke" finds Van Dyke.
    starts = ["".join(name[index:]) for name in names for index in range(len(name))]
    text = " ".join(word for name in names for word in name)
    return all(
        word in text or word == number or any(start.startswith(word) for start in starts)
        for word in words
    )
