"""Adding a list of single names to an event: all of them or none, and nobody twice."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from events.files.encoding_choices import misreadings
from events.files.grid import rows_named
from events.files.player_lists import PlayerList
from events.files.roster import Roster
from events.files.roster_names import name_key
from events.files.roster_notes import Settled, without_contacts_in
from events.files.roster_teams import ListedTeam
from events.models import Event, Person, Team
from events.near_names import near_between
from events.services.backups.backups import back_up_on
from events.services.club_nights.players import add_players
from events.services.common.changes import changing
from events.services.files.team_import import Imported, import_teams
from events.services.files.team_plan import NO_TICKS, Ticks
from events.services.people.appearances import people_in
from events.services.people.entering import SharedName, people_named
from events.services.teams.attendance import set_checked_in
from events.wording import counted, listed


@dataclass
class Newcomer:
    """Somebody who is not entered tonight."""

    line: int  # their place in the list, by which the preview knows them
    listed: ListedTeam
    member: Person | None = None
    may_be: Person | None = None  # a member with a near name
    ticked: bool = True

    @property
    def name(self) -> str:
        return self.listed.players[0]

    @property
    def question(self) -> str:
        return f"{self.name} ({self.listed.rows[0]}) may be the member {self.may_be}."


@dataclass
class PlayerPlan:
    notes: list[str]
    newcomers: list[Newcomer] = field(default_factory=list)
    known: list[Team] = field(default_factory=list)

    @property
    def new(self) -> list[Newcomer]:
        return [each for each in self.newcomers if each.ticked]


def plan_players(event: Event, players: PlayerList, ticks: Ticks = NO_TICKS) -> PlayerPlan:
    """For a club night. It changes nothing."""
    plan = PlayerPlan(list(players.notes))
    plan.notes += (
        Settled(f"Left out {each.players[0]}: {each.status_said}.") for each in players.not_playing
    )
    entered: dict[str, list[Team]] = defaultdict(list)
    for team in event.teams.all():
        entered[name_key(team.player_1)].append(team)
    namesakes: dict[str, list[ListedTeam]] = defaultdict(list)
    for line, each in enumerate(players.players):
        namesakes[name_key(each.players[0])].append(each)
        spellings = [each.players, *sorted(misreadings(each.players))]
        if teams := next(filter(None, (entered[name_key(name)] for (name,) in spellings)), None):
            plan.known.append(teams.pop(0))
        else:
            plan.newcomers.append(Newcomer(line, each, ticked=line not in ticks.unticked))
    plan.notes += (
        f"{same[0].players[0]} is in {rows_named([each.rows[0] for each in same])}, "
        f"which count as {len(same)} people."
        for same in namesakes.values()
        if len(same) > 1
    )
    _find_members(event, plan.newcomers, ticks)
    _warn_of_near_names(plan, [team for teams in entered.values() for team in teams])
    return plan


def import_players(
    event: Event, players: PlayerList, *, checked_in: bool, by: str, ticks: Ticks = NO_TICKS
) -> Imported:
    """In an event of fixed teams, they wait for partners."""
    if not event.is_club_night:
        roster = Roster([], players.players, players.not_playing, players.notes, [], True)
        return import_teams(event, roster, checked_in=checked_in, by=by)
    if plan_players(event, players, ticks).new:
        back_up_on("before importing players")
    with changing(event, by=by) as change:
        plan = plan_players(event, players, ticks)
        members = [each.member for each in plan.new if each.member]
        names = [each.name for each in plan.new if not each.member]
        strangers = iter(people_named(event, names, besides=members))
        people = [each.member or next(strangers) for each in plan.new]
        add_players(event, people, checked_in=checked_in)
        # Somebody who was unticked after a game was seated has gone home.
        started = event.games.filter(published=True).exists()
        known = event.teams.filter(pk__in=[team.pk for team in plan.known], checked_in=False)
        away = list(known) if checked_in else []
        arrived = set_checked_in(change, known, True) if away and not started else 0
        if people or arrived:
            ticked = f", and ticked {arrived:,} more" * bool(arrived)
            change.log(f"Imported {counted(len(people), 'player')} from a file{ticked}")
    summary = f"Added {counted(len(people), 'player')}."
    if event.season and names:
        summary += f" New members of {event.season.name}: {listed(names)}."
    if plan.known:
        summary += f" {counted(len(plan.known), 'was', 'were')} already entered."
    if away and started:
        plan.notes.append(f"Not ticked again, in case they have gone home: {listed(away)}.")
    plan.notes += (
        f"{each.question} If so, merge the two on the People page."
        for each in plan.new
        if each.may_be and not each.member
    )
    return Imported(summary, without_contacts_in(plan.notes))


def _find_members(event: Event, newcomers: list[Newcomer], ticks: Ticks) -> None:
    """Members who share a name need no choosing when the list has them all."""
    if event.season is None:
        return
    members: dict[str, list[Person]] = defaultdict(list)
    entered = people_in(event)
    for member in event.season.members.all():
        if member.pk not in entered:
            members[member.name].append(member)
    rows = Counter(each.name for each in newcomers if each.ticked)
    for name, count in rows.items():
        if len(members[name]) > count:
            raise SharedName(name, members[name], event.season)
    for each in sorted(newcomers, key=lambda each: not each.ticked):
        found = members[each.name]
        each.member = found.pop(0) if found else None
    absent = [member for found in members.values() for member in found]
    strangers = [each for each in newcomers if not each.member]
    offered = set()
    for one, other in near_between([m.name for m in absent], [each.name for each in strangers]):
        if one not in offered and (each := strangers[other]).may_be is None:
            offered.add(one)
            each.may_be = absent[one]
            each.member = each.may_be if each.line in ticks.accepted else None


def _warn_of_near_names(plan: PlayerPlan, unlisted: list[Team]) -> None:
    """Somebody who is entered, and whom the list does not have, may be in it by another name."""
    if not unlisted:
        return
    new = [each for each in plan.newcomers if not each.member]
    plan.notes += (
        f"{new[other].name}, in {new[other].listed.rows[0]}, may be {unlisted[one]}, who is "
        "already entered. If so, untick one of them."
        for one, other in near_between([t.player_1 for t in unlisted], [each.name for each in new])
    )
