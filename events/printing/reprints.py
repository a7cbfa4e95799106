"""How two printings of the certificates differ, in sentences."""

from events.printing.content import Values
from events.wording import listed, numbered


def differences(printed: list[Values], current: list[Values]) -> list[str]:
    """By team and award, since a certificate names the partner too."""
    before, now = _by_team(printed), _by_team(current)
    told = []
    for team in now | before:
        old, new = list(before.get(team, {}).values()), now.get(team, {})
        if old == list(new.values()):
            continue
        pages, first = numbered("page", new), (old or list(new.values()))[0]
        are, have, them = ("is", "has", "it") if "by_name" in first else ("are", "have", "them")
        wrong = f"{_named(old)} {are} wrong" if old else ""
        if old and new:
            change = _change(old[0], next(iter(new.values())))
            told.append(f"{wrong}: {change}. Print {pages} again.")
        elif old and first.get("medal"):
            who = "they now have" if "by_name" in first else "that team now has"
            told.append(f"{wrong}: {who} no medal. Take {them} back.")
        elif old and first.get("prize"):
            told.append(f"{wrong}: that prize is no longer theirs. Take {them} back.")
        elif new:
            told.append(f"{_named(list(new.values()))} {have} not been printed. Print {pages}.")
    return told


def _by_team(pages: list[Values]) -> dict[tuple[int, int], dict[int, Values]]:
    """Pages by their number, under the team's number and the prize's, which is 0 for a medal."""
    teams: dict[tuple[int, int], dict[int, Values]] = {}
    for number, page in enumerate(pages, start=1):
        teams.setdefault((page["team"], page.get("prize_number", 0)), {})[number] = page
    return teams


def _named(pages: list[Values]) -> str:
    first, players = pages[0], (page["player"] for page in pages)
    whose = f"certificates of {listed(players)} (team {first['team']})"
    if "by_name" in first:
        whose = f"certificate of {first['player']}"
    if "prize" in first:
        return f"The {whose} for “{first['prize']}”"
    return f"The {first.get('medal', 'participation')} {whose}"


def _change(old: Values, new: Values) -> str:
    changes = []
    if old.get("medal") != new.get("medal"):
        changes.append(f"the medal is now {new['medal']}")
    elif old.get("shared") != new.get("shared"):
        award = "prize" if "prize" in new else "medal"
        changes.append(f"the {award} is {'now' if new['shared'] else 'no longer'} shared")
    if old.get("prize") != new.get("prize"):
        changes.append(f"the prize is now called “{new['prize']}”")
    if old.get("deed") != new.get("deed"):
        changes.append(f"it is now for “{new['deed']}”" if new["deed"] else "its wording is new")
    if [old["player"], *old["partners"]] != (names := [new["player"], *new["partners"]]):
        now = "name is now" if "by_name" in new else "names are now"
        changes.append(f"the {now} {listed(names)}")
    if old["team_name"] != new["team_name"]:
        changes.append("the team’s name has changed")
    return ", and ".join(changes) or "the winners have changed"
