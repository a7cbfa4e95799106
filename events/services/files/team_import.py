"""Adding a roster's teams to an event: all of them or none, and none of them twice."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from events.errors import Refusal
from events.files.encoding_choices import misreadings
from events.files.grid import quoted, refuse_faults
from events.files.roster import ListedTeam, Roster, pair_of
from events.files.roster_names import name_key
from events.files.roster_notes import Settled
from events.files.roster_statuses import STAND_IN, WITHDRAWN
from events.models import Event, Team
from events.services.backups.backups import back_up_before
from events.services.common.changes import changing
from events.services.teams.attendance import set_withdrawn
from events.services.teams.teams import NewTeam, add_teams, correct_team
from events.wording import counted, listed


@dataclass
class RosterPlan:
    notes: list[str]
    new: list[ListedTeam] = field(default_factory=list)
    known: list[tuple[ListedTeam, Team]] = field(default_factory=list)  # already in the event
    withdrawals: list[Team] = field(default_factory=list)
    respellings: list[tuple[ListedTeam, Team]] = field(default_factory=list)
    left_out: int = 0
    namesakes: set[str] = field(default_factory=set)  # new players who share a name with another

    @property
    def updates(self) -> int:
        return len({*self.withdrawals, *(team for _, team in self.respellings)})


class Imported(NamedTuple):
    summary: str
    notes: list[str]


class _Registered:
    """The event's teams, found by their two players."""

    def __init__(self, event: Event) -> None:
        everyone = Team.with_removed.filter(event=event).prefetch_related("substitutions")
        self.by_number = {team.number: team for team in everyone if not team.removed}
        self._by_pair: dict[tuple[str, ...], list[Team]] = defaultdict(list)
        for team in everyone:
            for pair in _pairs(team):
                self._by_pair[pair].append(team)

    def matching(self, each: ListedTeam) -> list[Team]:
        """The teams with these players, even if they were imported with their accents misread."""
        pairs = [each.pair, *sorted(pair_of(*names) for names in misreadings(each.players))]
        return next(filter(None, map(self._by_pair.get, pairs)), [])


def plan_roster(event: Event, roster: Roster) -> RosterPlan:
    """What importing would do. A team is known by its two players."""
    registered, plan, faults = _Registered(event), RosterPlan(list(roster.notes)), []
    claimed = {each.number for each in roster.teams}
    for each in roster.teams:
        matches, holder = registered.matching(each), registered.by_number.get(each.number or 0)
        twins = [team for team in matches if not team.removed and team.number not in claimed]
        if holder and holder in matches:
            _plan_known(plan, each, holder)
        elif matches and all(team.removed for team in matches):
            plan.left_out += 1
            plan.notes.append(
                Settled(
                    f"{listed(each.players)}, in {each.rows[0]}, stay out because their team was "
                    "removed. You can bring it back on the Teams page."
                )
            )
        elif holder:
            faults.append(
                f"{each.rows[0]} is team {holder.number}, but that number already belongs to "
                f"{listed(holder.players)}. Use another number, or correct the team on its page."
            )
        elif twins and each.number:
            faults.append(
                f"{each.rows[0]} makes {listed(each.players)} team {each.number}, but they are "
                f"already team {twins[0].number}. Use that number, or delete the row."
            )
        elif twins:
            _plan_known(plan, each, twins[0])
        else:
            plan.new.append(each)
    refuse_faults(faults)
    _plan_not_playing(plan, roster, registered)
    teams = registered.by_number.values()
    stand_ins = sum(each.status == STAND_IN for each in plan.new)
    if stand_ins and stand_ins + sum(team.stand_in for team in teams) > 1:
        raise Refusal("An event has only one stand-in team. Take the other out of the file.")
    for status in (WITHDRAWN, STAND_IN):
        if marked := [" & ".join(each.players) for each in plan.new if each.status == status]:
            plan.notes.append(Settled(f"Marked as {status}, as the file says: {listed(marked)}."))
    _warn_of_shared_names(plan, teams)
    return plan


def import_teams(event: Event, roster: Roster, *, checked_in: bool, by: str) -> Imported:
    if (plan := plan_roster(event, roster)).new or plan.updates:
        back_up_before("importing-teams")
    with changing(event, by=by) as change:
        plan = plan_roster(event, roster)
        added = add_teams(event, list(map(_new_team, plan.new)), checked_in=checked_in)
        for each, team in zip(plan.new, added, strict=True):
            if each.status:
                team.withdrawn, team.stand_in = each.status == WITHDRAWN, each.status == STAND_IN
                team.save(update_fields=["withdrawn", "stand_in"])
        for each, team in plan.respellings:
            correct_team(team, _new_team(each), by=by)
        for team in plan.withdrawals:
            team.refresh_from_db()
            set_withdrawn(change, team)
        if added or plan.withdrawals:
            withdrew = f"; withdrew {listed(plan.withdrawals)}" if plan.withdrawals else ""
            change.log(f"Imported {counted(len(added), 'team')} from a file{withdrew}")
    summary = f"Added {counted(len(added), 'team')}."
    if known := len(plan.known):
        summary += f" {counted(known, 'team was', 'teams were')} already in the event."
    if plan.withdrawals:
        summary += f" Withdrew {counted(len(plan.withdrawals), 'team')}."
    if plan.respellings:
        summary += f" Corrected the spelling of {counted(len(plan.respellings), 'team')}."
    if plan.left_out:
        summary += f" Left out {counted(plan.left_out, 'entry', 'entries')}."
    return Imported(summary, plan.notes)


def _new_team(each: ListedTeam) -> NewTeam:
    return NewTeam(each.players[0], each.players[1], each.name, each.number)


def _plan_known(plan: RosterPlan, each: ListedTeam, team: Team) -> None:
    plan.known.append((each, team))
    if (team.name, *team.players) in misreadings([each.name, *each.players]):
        plan.respellings.append((each, team))
        spelling = listed(filter(None, [each.name, *each.players]))
        plan.notes.append(Settled(f"{team} had its accents misread. It is now spelt {spelling}."))
    elif each.name not in ("", team.name):
        plan.notes.append(
            f"{team} keeps its name, though {each.rows[0]} calls it {quoted(each.name)}."
        )
    if each.status == WITHDRAWN:
        _plan_withdrawal(plan, each, team)
    elif team.withdrawn:
        plan.notes.append(
            f"{team} stays withdrawn, though {each.rows[0]} lists it. "
            "You can bring it back on its page."
        )
    if each.status == STAND_IN and not team.stand_in:
        plan.notes.append(f"{team} stays an ordinary team, though {each.status_said}.")


def _plan_not_playing(plan: RosterPlan, roster: Roster, registered: _Registered) -> None:
    """A team that cancelled and then signed up again has two rows, and plays."""
    playing = {each.pair: each for each in roster.teams}
    for each in roster.not_playing:
        who = listed(each.players) or each.name or "an entry"
        teams = [team for team in registered.matching(each) if not team.removed]
        team = next((t for t in teams if t.number == each.number), teams[0] if teams else None)
        if other := playing.get(each.pair):
            plan.notes.append(f"{who} play, as {other.rows[0]} lists them, but {each.status_said}.")
        elif team:
            plan.known.append((each, team))
            _plan_withdrawal(plan, each, team)
        else:
            plan.left_out += 1
            plan.notes.append(Settled(f"Left out {who}: {each.status_said}."))


def _plan_withdrawal(plan: RosterPlan, each: ListedTeam, team: Team) -> None:
    if not team.withdrawn and team not in plan.withdrawals:
        plan.withdrawals.append(team)
        note: str = Settled(f"{team} is withdrawn: {each.status_said}.")
        if team.seats.filter(game__published=True).exists():
            # No longer settled: the coordinator has something to do.
            note += " It keeps its seats and results, so mark it a no-show in any game it misses."
        plan.notes.append(note)


def _warn_of_shared_names(plan: RosterPlan, teams: Iterable[Team]) -> None:
    """Two people or two teams can share a name, but more often one was entered twice."""
    old = [(f"team {team.number}", team) for team in teams]
    new = [(str(each.rows[0]), each) for each in plan.new]
    old_players = [(place, name) for place, team in old for name in team.players]
    new_players = [(place, name) for place, each in new for name in each.players]
    shared = set()
    for name, places in _shared(old_players, new_players):
        shared.add(name_key(name))
        plan.notes.append(
            f"{name} is the name of {len(places)} players, in {listed(dict.fromkeys(places))}. "
            "That is fine if they are different people."
        )
    plan.namesakes = {name for _, name in new_players if name_key(name) in shared}
    for name, places in _shared([(p, t.name) for p, t in old], [(p, t.name) for p, t in new]):
        plan.notes.append(
            f"{quoted(name)} is the name of {len(places)} teams, in {listed(places)}. "
            "Rename one, so that they can be told apart in the standings."
        )


def _shared(
    old: list[tuple[str, str]], new: list[tuple[str, str]]
) -> Iterator[tuple[str, list[str]]]:
    """From (place, name) pairs, each new name that stands in more than one place."""
    places = defaultdict(list)
    for place, name in (*old, *new):
        places[name_key(name)].append(place)
    for _, name in new:
        if name and len(found := places.pop(name_key(name), [])) > 1:
            yield name, found


def _pairs(team: Team) -> set[tuple[str, ...]]:
    """Its players now, as first registered, and as a file with misread accents would give them."""
    first = list(team.players)
    for swap in reversed(team.substitutions.all()):
        first[swap.position - 1] = swap.replaced
    return {pair_of(*players) for players in (team.players, first, *misreadings(first))}
