"""What a roster's column heading says, in the many ways that people say it."""

import re
from functools import lru_cache
from typing import NamedTuple

from events.files.roster_sports import OUR_GAME
from events.files.roster_statuses import is_status_heading
from events.wording import folded

_VOCABULARY = {
    "team": "team teams pair pairs couple couples partnership duo entry equipo equipe",
    "name": "name names nombre nom",
    "number": "number no nr num nbr # id",
    "player": (
        "player players p member members participant participants person entrant entrants "
        "competitor contestant registrant attendee athlete captain primary your you my "
        "husband jugador joueur spieler"
    ),
    "partner": (
        "partner partners teammate teammates mate spouse wife other with companero partenaire"
    ),
    "first": "first given forename forenames christian fname f prenom vorname",
    "last": "last family surname surnames lname l apellido nachname",
    "1": "1 01 one a i 1st",
    "2": "2 02 two b ii 2nd second",
    "3": "3 03 three c iii 3rd third 4 four d 4th fourth",
    "": (
        "s of the what is are who will be please enter full and or both playing "
        "optional required if any doubles card registered assigned"
    ),
}
_MEANINGS = {word: meaning for meaning, words in _VOCABULARY.items() for word in words.split()}
_RUN_TOGETHER = re.compile(
    r"\b(team|player|partner|first|last|full|given|family)(?=(?:name|first|last|n[ou]|id|one|two))"
)
_NOT_A_NAME = re.compile(r"mail|phone|\btel\b|cell|mobile|\bage\b|address|y/n|yes|paid|\bid\b")
# These say nothing beside "partner", though "Event name" and "Preferred name" are no player's.
_ABOUT_A_PARTNER = re.compile(
    r"\b(request(ed)?|preferred|chosen|event|sport|game|tournament|canasta|cards|for|in|known"
    r"|applicable|have|has)\b"
)


class Heading(NamedTuple):
    # "number", "team name", "status", or a person's "whole", "first" or "last" name. Three kinds
    # depend on the other columns: a bare "team", a bare "name" and a bare "#".
    kind: str = ""
    player: int = 0  # which of the team's players, if it says
    partner: bool = False


@lru_cache(maxsize=1024)
def read_heading(text: str) -> Heading:
    """Every word must be known, so "Partner's phone" and "Emergency contact name" mean nothing."""
    if len(text) > 120:
        return Heading()
    text = folded(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text))
    if is_status_heading(text):
        return Heading("status")
    if _NOT_A_NAME.search(text.replace("team id", "team #").replace("team_id", "team #")):
        return Heading()
    if "partner" in text and not text.startswith(("have ", "has ")):
        text = _ABOUT_A_PARTNER.sub("", OUR_GAME.sub("", text.replace("_", " ")))
    heading = _read_words(text)
    return heading if heading.kind else _read_words(re.sub(r"\(.*\)|\[.*\]", "", text))


def _read_words(text: str) -> Heading:
    text = re.sub(r"team[ -]mate", "teammate", _RUN_TOGETHER.sub(r"\1 ", text))
    text = re.sub(r"\bfirst (?=(team )?(player|partner|member|person|teammate))", "1 ", text)
    words = [
        _MEANINGS.get(word, "?") for word in re.findall(r"\d(?:st|nd|rd|th)|\d+|[^\W\d_]+|#", text)
    ]
    said = set(words) - {""}
    if not said or "?" in said:
        return Heading()
    positions, person = said & {"1", "2", "3"}, said & {"player", "partner"}
    part = said & {"first", "last"}
    if not (person or part or positions):
        return _about_the_team(said)
    if "number" in said and not positions:  # "Member number"
        return Heading()
    if not person and ("team" in said or not (said & {"name", "first", "last"})):  # "Team 1"
        return Heading()
    if said == {"player", "team", "name"} and words.index("player") < words.index("team"):
        return Heading("team name")  # "Your team's name"
    player = int(min(positions)) if len(positions) == 1 else 0
    return Heading(part.pop() if len(part) == 1 else "whole", player, "partner" in said)


def _about_the_team(said: set[str]) -> Heading:
    if said == {"team", "number"}:
        return Heading("number")
    if said == {"team", "name"}:
        return Heading("team name")
    if "team" in said:
        return Heading("team")
    return Heading("name" if "name" in said else "#")
