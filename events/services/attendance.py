"""Who is here: checking in, withdrawing, substitutes and fixed tables."""

from events.errors import Refusal
from events.models import Certified, Event, Team
from events.models.team import NAME_LENGTH
from events.services.changes import changing
from events.services.seating.draws import entrants
from events.services.seating.games import game_name
from events.services.seating.no_shows import forfeit, open_seats
from events.wording import counted, listed, tidy

HIGHEST_TABLE = 9_999


def check_in(team: Team, here: bool = True, *, by: str) -> None:
    with changing(team.event, by=by) as change:
        team.refresh_from_db()
        if team.checked_in != here:
            team.checked_in = here
            team.save()
            change.log(f"Checked in {team}" if here else f"Took back the check-in of {team}")


def check_in_everyone(event: Event, *, by: str) -> None:
    with changing(event, by=by) as change:
        if count := entrants(event).filter(checked_in=False).update(checked_in=True):
            change.log(f"Checked in everyone: {counted(count, 'more team')}")


def withdraw(team: Team, *, by: str, from_game: int | None = None) -> None:
    """The team is drawn no more. It is a no-show in the published games from `from_game` on."""
    event = team.event
    with changing(event, by=by) as change:
        team.refresh_from_db()
        if team.withdrawn:
            return
        team.withdrawn = True
        team.save()
        missed = []
        if from_game:
            later = {"game__published": True, "game__number__gte": from_game}
            team.seats.filter(table=None, **later).delete()  # no win for a bye that it is not at
            for seat in open_seats(team).filter(**later):
                if forfeit(team, seat.game.number, by=by):
                    missed.append(game_name(event, seat.game.number))
        change.log(f"Withdrew {team}" + (f", a no-show in {listed(missed)}" if missed else ""))


def come_back(team: Team, *, by: str) -> None:
    with changing(team.event, by=by) as change:
        team.refresh_from_db()
        if team.withdrawn:
            team.withdrawn, team.checked_in = False, True
            team.save()
            change.log(f"{team} came back")


def substitute(team: Team, position: int, name: str, certified: Certified, *, by: str) -> None:
    """`name` plays in place of player 1 or 2. The team keeps its number and its results."""
    name = tidy(name)
    if not 0 < len(name) <= NAME_LENGTH:
        raise Refusal(f"Give the substitute's name, in at most {NAME_LENGTH} letters.")
    with changing(team.event, by=by) as change:
        team.refresh_from_db()
        replaced = team.players[position - 1]
        if name == replaced:
            return
        team.substitutions.create(position=position, replaced=replaced, certified=certified)
        setattr(team, f"player_{position}", name)
        team.save()
        change.log(f"{name} replaced {replaced} in team {team.number}")


def certify(team: Team, substitution: int, certified: Certified, *, by: str) -> None:
    """Change whom the certificate names. It moves no medal, so a final event allows it."""
    with changing(team.event, by=by, even_when_final=True) as change:
        earlier = team.substitutions.filter(pk=substitution).exclude(certified=certified)
        if earlier.update(certified=certified):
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
        change.log(f"Fixed {team} to table {table}" if table else f"Freed {team} from its table")


def _require_free(event: Event, table: int) -> None:
    if not 1 <= table <= HIGHEST_TABLE:
        raise Refusal(f"A table's number is from 1 to {HIGHEST_TABLE:,}.")
    if table in event.skipped_tables:
        raise Refusal(
            f"Table {table} is left out. Choose another, or change that in the seating options."
        )
    if holder := entrants(event).filter(fixed_table=table).first():
        raise Refusal(f"{holder} is already fixed to table {table}. Choose another table.")
