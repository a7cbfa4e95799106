"""How two printings of the certificates differ, in sentences."""

from events.printing.content import Values
from events.wording import listed, numbered


def differences(printed: list[Values], current: list[Values]) -> list[str]:
    """Team by team, since a certificate names the partner too."""
    before, now = _by_team(printed), _by_team(current)
    told = []
    for team in now | before:
        old, new = list(before.get(team, {}).values()), now.get(team, {})
        if old == list(new.values()):
            continue
        pages = numbered("page", new)
        if old and new:
            change = _change(old[0], next(iter(new.values())))
            told.append(f"{_named(old)} are wrong: {change}. Print {pages} again.")
        elif old and old[0].get("medal"):
            told.append(f"{_named(old)} are wrong: that team now has no medal. Take them back.")
        elif new:
            told.append(f"{_named(list(new.values()))} have not been printed. Print {pages}.")
    return told


def _by_team(pages: list[Values]) -> dict[int, dict[int, Values]]:
    teams: dict[int, dict[int, Values]] = {}
    for number, page in enumerate(pages, start=1):
        teams.setdefault(page["team"], {})[number] = page
    return teams


def _named(pages: list[Values]) -> str:
    sort, players = pages[0].get("medal", "participation"), (page["player"] for page in pages)
    return f"The {sort} certificates of {listed(players)} (team {pages[0]['team']})"


def _change(old: Values, new: Values) -> str:
    changes = []
    if old.get("medal") != new.get("medal"):
        changes.append(f"the medal is now {new['medal']}")
    elif old.get("shared") != new.get("shared"):
        changes.append(f"the medal is {'now' if new['shared'] else 'no longer'} shared")
    if [old["player"], *old["partners"]] != (names := [new["player"], *new["partners"]]):
        changes.append(f"the names are now {listed(names)}")
    if old["team_name"] != new["team_name"]:
        changes.append("the team’s name has changed")
    return ", and ".join(changes)
