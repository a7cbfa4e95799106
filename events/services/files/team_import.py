"""Adding a roster's teams to an event: all of them or none, and none of them twice."""

from collections import Counter, defaultdict
from typing import NamedTuple

from events.errors import Refusal
from events.files.grid import quoted, refuse_faults
from events.files.roster import STAND_IN, WITHDRAWN, ListedTeam, Roster, pair_of
from events.models import Event, Team
from events.services.changes import changing
from events.services.system.backups import back_up_before
from events.services.teams import NewTeam, add_teams, namesake_warnings
from events.wording import counted, folded, listed


class RosterPlan(NamedTuple):
    new: list[ListedTeam]
    known: list[tuple[ListedTeam, Team]]  # already in the event
    notes: list[str]


class Imported(NamedTuple):
    summary: str
    notes: list[str]


def plan_roster(event: Event, roster: Roster) -> RosterPlan:
    """What importing would do. A team is known by its two players."""
    teams = {team.number: team for team in event.teams.prefetch_related("substitutions")}
    by_pair: dict[tuple[str, ...], list[Team]] = defaultdict(list)
    for team in teams.values():
        for pair in _pairs(team):
            by_pair[pair].append(team)
    claimed = {each.number for each in roster.teams}
    plan, faults = RosterPlan([], [], list(roster.notes)), []
    for each in roster.teams:
        holder = teams.get(each.number or 0)
        twins = [team for team in by_pair[each.pair] if team.number not in claimed]
        if holder and each.pair not in _pairs(holder):
            faults.append(
                f"{each.rows[0]} is team {holder.number}, but that number already belongs to "
                f"{listed(holder.players)}. Use another number, or correct the team on its page."
            )
        elif twins and each.number and not holder:
            faults.append(
                f"{each.rows[0]} makes {listed(each.players)} team {each.number}, but they are "
                f"already team {twins[0].number}. Use that number, or delete the row."
            )
        elif known := holder or next(iter(twins), None):
            plan.known.append((each, known))
            if each.name not in ("", known.name):
                plan.notes.append(
                    f"{known} keeps its name, though {each.rows[0]} calls it {quoted(each.name)}."
                )
        else:
            plan.new.append(each)
    refuse_faults(faults)
    stand_ins = sum(each.status == STAND_IN for each in plan.new)
    if stand_ins and stand_ins + sum(team.stand_in for team in teams.values()) > 1:
        raise Refusal("An event has only one stand-in team. Take the other out of the file.")
    for status in (WITHDRAWN, STAND_IN):
        if marked := [" & ".join(each.players) for each in plan.new if each.status == status]:
            plan.notes.append(f"Marked as {status}, as the file says: {listed(marked)}.")
    return plan


def namesakes(event: Event, plan: RosterPlan) -> set[str]:
    """The new players who would share a name with another."""
    new = [player for each in plan.new for player in each.players]
    known = (player for pair in event.teams.values_list("player_1", "player_2") for player in pair)
    holders = Counter(map(folded, (*known, *new)))
    return {player for player in new if holders[folded(player)] > 1}


def import_teams(event: Event, roster: Roster, *, checked_in: bool, by: str) -> Imported:
    if plan_roster(event, roster).new:
        back_up_before("importing-teams")
    with changing(event, by=by) as change:
        plan = plan_roster(event, roster)
        new = [
            NewTeam(each.players[0], each.players[1], each.name, each.number) for each in plan.new
        ]
        added = add_teams(event, new, checked_in=checked_in)
        for each, team in zip(plan.new, added, strict=True):
            if each.status:
                team.withdrawn, team.stand_in = each.status == WITHDRAWN, each.status == STAND_IN
                team.save(update_fields=["withdrawn", "stand_in"])
        if added:
            change.log(f"Imported {counted(len(added), 'team')} from a file")
    summary = f"Added {counted(len(added), 'team')}."
    if known := len(plan.known):
        summary += f" {counted(known, 'team was', 'teams were')} already in the event."
    return Imported(summary, [*plan.notes, *namesake_warnings(event, added)])


def _pairs(team: Team) -> set[tuple[str, ...]]:
    """Its players now and as first registered, since the roster is older than any substitute."""
    first = list(team.players)
    for swap in reversed(team.substitutions.all()):
        first[swap.position - 1] = swap.replaced
    return {pair_of(*team.players), pair_of(*first)}
