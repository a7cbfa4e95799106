"""Registering, correcting and removing teams."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from events.errors import Refusal
from events.models import Certified, Event, Person, Team
from events.models.team import HIGHEST_NUMBER, MOST_TEAMS
from events.services.common.changes import changing, inside_change
from events.services.people.correcting import people_after_correction
from events.services.people.entering import (
    Player,
    checked_name,
    people_for_teams,
    require_free,
    stop_waiting,
    team_people,
)
from events.services.seating.cleared_sheets import delete_games
from events.services.seating.games import seating_edit
from events.services.teams.team_search import search_teams
from events.wording import folded, listed, tidy


class NewTeam(NamedTuple):
    player_1: str
    player_2: str
    name: str = ""
    number: int | None = None
    person_1: Person | None = None  # if the coordinator chose a stored person
    person_2: Person | None = None
    stand_in: bool = False

    @property
    def players(self) -> tuple[Player, Player]:
        one, two = tidy(self.player_1), tidy(self.player_2)
        return Player(one, self.person_1), Player(two, self.person_2)


def register_team(event: Event, new: NewTeam, *, by: str, checked_in: bool = False) -> Team:
    with changing(event, by=by) as change:
        (team,) = add_teams(event, [new], checked_in=checked_in)
        change.log(f"Registered team {team.number}: {listed(team.players)}")
    return team


@inside_change
def add_teams(event: Event, new_teams: Sequence[NewTeam], *, checked_in: bool) -> list[Team]:
    """Teams without a number get the next free ones, in order."""
    if event.is_club_night and new_teams:
        raise Refusal(f"{event.name} has a new partner each game. Add people on Who came instead.")
    taken = set(event.teams.values_list("number", flat=True))
    if len(taken) + len(new_teams) > MOST_TEAMS:
        raise Refusal(f"An event holds at most {MOST_TEAMS:,} teams. Split it into two events.")
    free = _free_numbers(event, taken)
    for number in (new.number for new in new_teams if new.number is not None):
        if not 1 <= number <= HIGHEST_NUMBER:
            raise Refusal(f"A team's number is from 1 to {HIGHEST_NUMBER:,}, not {number}.")
        if number in taken:
            raise Refusal(f"There is already a team {number}. Use another number, or none.")
        taken.add(number)
    teams = [
        Team(
            event=event,
            number=new.number or next(free),
            checked_in=checked_in,
            stand_in=new.stand_in,
            **_names(new),
        )
        for new in new_teams
    ]
    players = [player for new in new_teams if not new.stand_in for player in new.players]
    people = iter(people_for_teams(event, players))
    for team in teams:
        if not team.stand_in:
            team.person_1, team.person_2 = next(people), next(people)
    stop_waiting(event, Team.objects.bulk_create(teams))
    return teams


def teams_matching(event: Event, search: str) -> list[Team]:
    return search_teams(list(event.teams.filter(stand_in=False)), search)


def correct_team(team: Team, new: NewTeam, *, by: str) -> None:
    with changing(team.event, by=by) as change:
        team.refresh_from_db()
        names = _names(new)
        changes = [
            f"“{old}” to “{name}”"
            for key, name in names.items()
            if (old := getattr(team, key)) != name
        ]
        one, two = (None, None) if team.stand_in else people_after_correction(team, new.players)
        if not changes and (one, two) != (team.person_1, team.person_2):
            changes = ["which stored people its players are"]
        if changes:
            Team.objects.filter(pk=team.pk).update(**names, person_1=one, person_2=two)
            team.refresh_from_db()
            stop_waiting(team.event, [team])
            change.edits(*names_edit(team))
            change.log(f"Corrected team {team.number}: {listed(changes)}")


def names_edit(team: Team) -> tuple[str, str]:
    """The names for `Change.edits`. One goes by number, since URLs do and numbers are reused."""
    return f"team {team.pk} names", f"team numbered {team.number}"


def is_removable(team: Team) -> bool:
    return not (team.seats.filter(game__published=True).exists() or team.rulings.exists())


def remove_team(team: Team, *, by: str) -> str:
    """Also discards a preview that seats the team, and returns a note if it does."""
    with changing(team.event, by=by) as change:
        if not is_removable(team):
            raise Refusal(
                f"{team} has a seat or a result, so it cannot be removed. "
                "Withdraw it instead: its opponents keep their results."
            )
        note = ""
        for preview in team.event.games.filter(seats__team=team):
            note = f"{preview} had a preview with this team in it, which is discarded."
            delete_games(team.event.games.filter(pk=preview.pk))
            change.edits(seating_edit(preview.number))
        Team.objects.filter(pk=team.pk).update(removed=True)
        change.edits(*names_edit(team))
        change.log(f"Removed {team}", note)
    return note


def restore_team(team: Team, *, by: str) -> str:
    """Undoes a removal. If its number has gone to another team, it gets the next free one.

    Returns a note if the team loses its fixed table.
    """
    with changing(team.event, by=by) as change:
        team.refresh_from_db()
        if not team.removed:
            return ""
        if not team.withdrawn:
            require_free(team.event, team_people(team))
        taken = set(team.event.teams.values_list("number", flat=True))
        if team.number in taken:
            team.number = next(_free_numbers(team.event, taken))
        note = release_clashing_table(team)
        team.removed = False
        if not (team.person_1 or team.stand_in):  # removed before people were stored
            players = [Player(name) for name in team.players]
            team.person_1, team.person_2 = people_for_teams(team.event, players)
        team.save()
        stop_waiting(team.event, [team])
        change.edits(f"team {team.pk} names")
        change.log(f"Brought back {team}", note)
    return note


def release_clashing_table(team: Team) -> str:
    """Clears a fixed table that another team has taken, and returns a note. The caller saves."""
    others = team.event.teams.filter(withdrawn=False).exclude(pk=team.pk)
    holder = others.filter(fixed_table=team.fixed_table).first() if team.fixed_table else None
    if holder is None:
        return ""
    team.fixed_table = None
    return (
        f"{holder} is now fixed to table {holder.fixed_table}, so team {team.number} no longer "
        "is. Fix it to another table if it needs one."
    )


def namesake_warnings(event: Event, teams: Sequence[Team]) -> list[str]:
    """Warns of players who share a name, which usually means that one was entered twice."""
    holders: dict[str, list[int]] = {}
    for number, *players in event.teams.values_list("number", "player_1", "player_2"):
        for player in players:
            holders.setdefault(folded(player), []).append(number)
    names = {folded(player): player for team in teams for player in team.players}
    return [
        f"{name} is the name of {len(numbers)} players, in team{'s' * (len(set(numbers)) > 1)} "
        f"{listed(sorted(set(numbers)))}. That is fine if they are different people."
        for key, name in names.items()
        if len(numbers := holders.get(key, [])) > 1
    ]


def certified_players(team: Team) -> list[str]:
    """Who gets a certificate, after any substitutions. Prefetch `substitutions` for many teams."""
    named: list[str] = []
    for position, playing in enumerate(team.players, start=1):
        swaps = [swap for swap in team.substitutions.all() if swap.position == position]
        holders = [*(swap.replaced for swap in swaps), playing]
        chosen = holders[:1]
        for swap, substitute in zip(swaps, holders[1:], strict=True):
            if swap.certified == Certified.SUBSTITUTE:
                chosen = [substitute]
            elif swap.certified == Certified.BOTH:
                chosen.append(substitute)
        named += dict.fromkeys(chosen)
    return named


def _free_numbers(event: Event, taken: set[int]) -> Iterator[int]:
    """Unused numbers above the highest team's, ignoring the stand-in's high number."""
    last = event.teams.filter(stand_in=False).last()
    return (number for number in count(last.number + 1 if last else 1) if number not in taken)


def _names(new: NewTeam) -> dict[str, str]:
    names = {key: tidy(getattr(new, key)) for key in ("name", "player_1", "player_2")}
    if not (names["player_1"] and names["player_2"]):
        raise Refusal("A team needs exactly two players. Give both names.")
    return {key: name and checked_name(name) for key, name in names.items()}
