"""Adding a roster's teams to an event: all of them or none, and none of them twice."""

from typing import NamedTuple

from events.files.roster import Roster
from events.files.roster_notes import without_contacts_in
from events.files.roster_statuses import STAND_IN, WITHDRAWN
from events.files.roster_teams import ListedTeam
from events.models import Event
from events.services.backups.backups import back_up_on
from events.services.common.changes import changing
from events.services.files.team_plan import NO_TICKS, RosterPlan, Ticks, plan_roster
from events.services.teams.attendance import set_withdrawn
from events.services.teams.teams import NewTeam, add_teams, correct_team
from events.services.teams.waiting_players import join_teams
from events.wording import counted, listed


class Imported(NamedTuple):
    summary: str
    notes: list[str]


def import_teams(
    event: Event, roster: Roster, *, checked_in: bool, by: str, ticks: Ticks = NO_TICKS
) -> Imported:
    if plan_roster(event, roster, ticks).changes_something:
        back_up_on("before importing teams")
    with changing(event, by=by) as change:
        plan = plan_roster(event, roster, ticks)
        added = add_teams(
            event, [_new_team(plan, each) for each in plan.new], checked_in=checked_in
        )
        teams = list(zip(plan.new, added, strict=True))
        join_teams([(p, team) for each, team in teams for p in plan.joining.get(each, ()) if p])
        for each, team in teams:
            if each.status == WITHDRAWN:
                team.withdrawn = True
                team.save(update_fields=["withdrawn"])
        plan.waiting.store(event)
        for each, team in plan.respellings:
            correct_team(team, _new_team(plan, each), by=by)
        for team in plan.withdrawals:
            team.refresh_from_db()
            set_withdrawn(change, team)
        if added or plan.withdrawals or plan.waiting.new or plan.waiting.updates:
            change.log(_logged(plan))
    return Imported(_summary(plan), without_contacts_in(plan.notes))


def _new_team(plan: RosterPlan, each: ListedTeam) -> NewTeam:
    one, two = (p.person if p else None for p in plan.joining.get(each, (None, None)))
    return NewTeam(
        each.players[0], each.players[1], each.name, each.number, one, two, each.status == STAND_IN
    )


def _logged(plan: RosterPlan) -> str:
    what = f"Imported {counted(len(plan.new), 'team')}"
    if plan.waiting.new:
        what += f" and {counted(len(plan.waiting.new), 'player')} with no partner"
    what += " from a file"
    if plan.withdrawals:
        what += f"; withdrew {listed(plan.withdrawals)}"
    if plan.waiting.leaving:
        what += f"; removed {listed(plan.waiting.leaving)}"
    return what


def _summary(plan: RosterPlan) -> str:
    summary = f"Added {counted(len(plan.new), 'team')}."
    if waiting := [each.players[0] for each in plan.waiting.new]:
        wait = counted(len(waiting), "player waits", "players wait")
        summary = summary * bool(plan.new) + f" {wait} for a partner: {listed(waiting, most=5)}."
    if known := len(plan.known):
        summary += f" {counted(known, 'team was', 'teams were')} already in the event."
    if known := plan.waiting.known:
        summary += f" {counted(known, 'single player was', 'single players were')} already entered."
    if plan.withdrawals:
        summary += f" Withdrew {counted(len(plan.withdrawals), 'team')}."
    if plan.waiting.leaving:
        summary += f" Removed {counted(len(plan.waiting.leaving), 'waiting player')}."
    if plan.respellings:
        summary += f" Corrected the spelling of {counted(len(plan.respellings), 'team')}."
    if left_out := plan.left_out + len(plan.unticked):
        summary += f" Left out {counted(left_out, 'entry', 'entries')}."
    return summary.strip()
