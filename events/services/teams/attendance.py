"""Who is here: checking in, withdrawing, substitutes and fixed tables."""

from collections.abc import Collection

from django.db.models import Max, QuerySet

from events.errors import Refusal
from events.models import Certified, Event, Person, Team, WaitingPlayer
from events.models.team import NAME_LENGTH
from events.services.common.changes import Change, changing, inside_change
from events.services.people.appearances import people_in
from events.services.people.entering import (
    Player,
    people_for_teams,
    require_free,
    stop_waiting,
    team_people,
)
from events.services.seating.draws import entrants
from events.services.seating.games import game_name
from events.services.seating.no_shows import add_no_show, open_seats
from events.services.teams.teams import names_edit, release_clashing_table
from events.services.today.current_games import read_hall_games
from events.wording import counted, listed, tidy

HIGHEST_TABLE = 9_999


def check_in(team: Team, here: bool = True, *, by: str) -> None:
    with changing(team.event, by=by) as change:
        if set_checked_in(change, Team.objects.filter(pk=team.pk), here):
            change.log(f"Checked in {team}" if here else f"Took back the check-in of {team}")
        team.refresh_from_db()


def check_in_everyone(event: Event, *, by: str, among: Collection[Team] | None = None) -> None:
    with changing(event, by=by) as change:
        teams = entrants(event)
        if among is not None:
            teams = teams.filter(pk__in=[team.pk for team in among])
        if count := set_checked_in(change, teams, True):
            everyone = " everyone:" if among is None else ""
            change.log(f"Checked in{everyone} {counted(count, 'more team')}")


@inside_change
def set_checked_in(change: Change, teams: QuerySet[Team], here: bool) -> int:
    """Returns how many teams changed."""
    others = teams.exclude(checked_in=here)
    change.edits(*(f"team {pk} check-in" for pk in others.values_list("pk", flat=True)))
    return others.update(checked_in=here)


def withdraw(team: Team, *, by: str, from_game: int | None = None) -> None:
    """Leaves the team out of later draws, and marks it a no-show in games from `from_game` on."""
    event = team.event
    with changing(event, by=by) as change:
        team.refresh_from_db()
        if team.withdrawn:
            return
        set_withdrawn(change, team)
        seats = open_seats(team).filter(game__number__gte=from_game) if from_game else ()
        missed = [
            game_name(event, seat.game.number)
            for seat in seats
            if add_no_show(change, team, seat.game.number, by=by)
        ]
        change.log(f"Withdrew {team}" + (f", a no-show in {listed(missed)}" if missed else ""))


@inside_change
def set_withdrawn(change: Change, team: Team) -> None:
    """The team gives up its bye in any game that is not over."""
    byes = team.seats.filter(table=None, game__number__in=_games_not_over(team.event))
    team.byes_given_up = list(byes.values_list("game", flat=True))
    byes.delete()
    team.withdrawn = True
    team.save()
    change.edits(f"team {team.pk} withdrawal")


def come_back(team: Team, *, by: str) -> str:
    """Undoes a withdrawal, and checks the team in. Returns a note if it loses its fixed table."""
    with changing(team.event, by=by) as change:
        team.refresh_from_db()
        note = ""
        if team.withdrawn:
            note = set_returned(change, team)
            change.log(f"{team} came back", note)
        if set_checked_in(change, Team.objects.filter(pk=team.pk), True) and not change.what:
            change.log(f"Checked in {team}")
        team.refresh_from_db()
    return note


@inside_change
def set_returned(change: Change, team: Team) -> str:
    """Restores the team's byes in games that are not over. Returns any fixed-table note."""
    require_free(team.event, team_people(team))
    games = team.event.games.filter(
        pk__in=team.byes_given_up, number__in=_games_not_over(team.event)
    )
    for game in games:
        if not (game.seats.filter(table=None) | game.seats.filter(team=team)).exists():
            game.seats.create(team=team)
    note = release_clashing_table(team)
    team.withdrawn, team.byes_given_up = False, []
    team.save()
    change.edits(f"team {team.pk} withdrawal")
    return note


def substitute(
    team: Team,
    position: int,
    name: str,
    certified: Certified,
    *,
    by: str,
    person: Person | None = None,
    first_game: int | None = None,
) -> None:
    """`name` plays in place of player 1 or 2. The team keeps its number and its results.

    A season credits the substitute from `first_game`, by default the first that has no score.
    """
    name = tidy(name)
    if not 0 < len(name) <= NAME_LENGTH:
        raise Refusal(f"Give the substitute's name, in at most {NAME_LENGTH} letters.")
    with changing(team.event, by=by) as change:
        team.refresh_from_db()
        replaced = team.players[position - 1]
        leaving = team.person_1 if position == 1 else team.person_2
        if name == replaced and person in (None, leaving):
            return
        earlier = team.substitutions.filter(position=position)
        if not person and (back := team.substitutions.filter(replaced=name).last()):
            person = None if back.replaced_person in team_people(team) else back.replaced_person
        (person,) = people_for_teams(team.event, [Player(name, person)])
        team.substitutions.create(
            position=position,
            replaced=replaced,
            replaced_person=leaving,
            first_game=max(
                [first_game or first_unscored_game(team), *(swap.first_game for swap in earlier)]
            ),
            certified=certified,
        )
        _set_player(change, team, position, name, person)
        change.log(f"{name} replaced {replaced} in team {team.number}")


def first_unscored_game(team: Team) -> int:
    scored = team.seats.filter(total__isnull=False, no_show=False, table__rounds_played__gt=0)
    return (scored.aggregate(last=Max("game__number"))["last"] or 0) + 1


def undo_substitution(team: Team, substitution: int, *, by: str) -> None:
    """The replaced player is in the team again, as if the substitute had never played."""
    with changing(team.event, by=by) as change:
        team.refresh_from_db()
        swap = team.substitutions.filter(pk=substitution).first()
        if swap is None:
            return
        if later := team.substitutions.filter(position=swap.position, pk__gt=swap.pk).last():
            raise Refusal(f"{later} after that. Undo the later substitution first.")
        leaving = team.players[swap.position - 1]
        if swap.replaced_person and not team.withdrawn:
            require_free(team.event, [swap.replaced_person])
        came_in = team.person_1 if swap.position == 1 else team.person_2
        _set_player(change, team, swap.position, swap.replaced, swap.replaced_person)
        swap.delete()
        if came_in and came_in.pk not in people_in(team.event):  # waits again, if they waited
            WaitingPlayer.with_former.filter(team=team, person=came_in).update(team=None)
        change.log(f"Undid the substitution of {leaving} for {swap.replaced} in team {team.number}")


def certify(team: Team, substitution: int, certified: Certified, *, by: str) -> None:
    """Change whom the certificate names. It moves no medal, so a finalised event allows it."""
    with changing(team.event, by=by, even_when_finalised=True) as change:
        earlier = team.substitutions.filter(pk=substitution).exclude(certified=certified)
        if earlier.update(certified=certified):
            change.edits(f"substitution {substitution} certificate")
            change.log(f"Changed whom team {team.number}'s certificate names: {certified.label}")


def fix_table(team: Team, table: int | None, *, by: str) -> None:
    """Keep the team at one table in every game still to be drawn. None frees it."""
    event = team.event
    with changing(event, by=by) as change:
        team.refresh_from_db()
        if table == team.fixed_table:
            return
        if table is not None:
            _require_free(event, table)
        team.fixed_table = table
        team.save()
        change.edits(f"team {team.pk} fixed table")
        change.log(f"Fixed {team} to table {table}" if table else f"Freed {team} from its table")


def _games_not_over(event: Event) -> list[int]:
    return [game.number for game in read_hall_games(event).not_over]


def _set_player(
    change: Change, team: Team, position: int, name: str, person: Person | None
) -> None:
    setattr(team, f"player_{position}", name)
    setattr(team, f"person_{position}", person)
    team.save()
    stop_waiting(team.event, [team])
    change.edits(*names_edit(team))


def _require_free(event: Event, table: int) -> None:
    if not 1 <= table <= HIGHEST_TABLE:
        raise Refusal(f"A table's number is from 1 to {HIGHEST_TABLE:,}.")
    if table in event.skipped_tables:
        raise Refusal(
            f"Table {table} is left out. Choose another, or change that in the seating options."
        )
    if holder := entrants(event).filter(fixed_table=table).first():
        raise Refusal(f"{holder} is already fixed to table {table}. Choose another table.")
