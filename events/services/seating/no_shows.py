"""A team that does not come to its table, and the team that it leaves waiting."""

from collections.abc import Collection
from dataclasses import replace

from django.db.models import Exists, OuterRef, Q, QuerySet

from events.errors import Refusal
from events.models import Event, OddTeamRule, Seat, Status, Table, Team
from events.models.seating import Regrouping
from events.services.common.changes import Change, changing, inside_change
from events.services.scoresheets.recording import add_revision
from events.services.seating.draws import present_teams
from events.services.seating.games import find_game, game_name, seating_edit, seating_of
from events.services.seating.regrouping import put_back, regroup
from events.wording import listed
from scoring.sheet import Sheet


def open_seats(team: Team) -> QuerySet[Seat]:
    """The team's seats in published games where no played sheet counts for it yet."""
    seats = team.seats.filter(game__published=True, table__isnull=False)
    unsettled = seats.filter(
        ~Q(table__status=Status.DONE) | Q(no_show=True) | Q(table__rounds_played=0)
    )
    return unsettled.select_related("game", "table__revision").order_by("game__number")


def has_scores(seat: Seat) -> bool:
    return bool(seat.table and seat.table.revision and seat.table.revision.sheet.entries)


def unseen_since_no_show(event: Event, before: int) -> dict[Team, int]:
    """Maps each checked-in no-show that has not played since to the last game that it missed."""
    if event.is_club_night:  # a side is the no-show there, and Who came says who is here
        return {}
    played_later = Seat.objects.filter(
        team=OuterRef("team"),
        game__number__gt=OuterRef("game__number"),
        no_show=False,
        table__rounds_played__gt=0,
    )
    missed = Seat.objects.filter(
        ~Exists(played_later),
        team__in=present_teams(event),
        game__number__lt=before,
        no_show=True,
    )
    in_order = missed.select_related("team", "game").order_by("team__number", "game__number")
    return {seat.team: seat.game.number for seat in in_order}


def mark_no_show(team: Team, game: int, *, by: str) -> None:
    mark_no_shows(team.event, game, [team.number], by=by)


def mark_no_shows(event: Event, game: int, numbers: Collection[int], *, by: str) -> None:
    with changing(event, by=by) as change:
        teams = event.teams.filter(number__in=numbers)
        if marked := [team for team in teams if add_no_show(change, team, game, by=by)]:
            what = "a no-show" if len(marked) == 1 else "no-shows"
            change.log(f"Marked {listed(marked)} as {what} in {game_name(event, game)}")


@inside_change
def add_no_show(change: Change, team: Team, game: int, *, by: str) -> bool:
    """Marks the team on its table's sheet. Returns False if it was marked already."""
    table = _table_of(team, game)
    sheet = _sheet_at(table)
    if str(team.number) in sheet.forfeits:
        return False
    if sheet.entries:
        raise Refusal(
            f"The sheet of {table} already has scores. Open it, and mark the no-show there, "
            "or mark the game as stopped early."
        )
    marked = replace(sheet, forfeits=sheet.forfeits | {str(team.number)})
    add_revision(team.event, table, marked, by=by, why=f"Team {team.number} did not come")
    change.edits(_no_show_edit(team, game))
    return True


def take_back_no_show(team: Team, game: int, *, by: str) -> None:
    """The team plays after all, at its own table. Teams that moved because of it go back."""
    with changing(team.event, by=by) as change:
        table = _table_of(team, game)
        if str(team.number) not in _sheet_at(table).forfeits:
            return
        latest_first = table.game.regroupings.order_by("-pk")
        moves = [each for each in latest_first if team.number in each.no_shows]
        for regrouping in moves or _unrecorded_moves(table, team):
            put_back(regrouping, by=by)
            change.edits(seating_edit(game))
        _unmark(change, _table_of(team, game), [team], by=by)


def no_shows_play_each_other(event: Event, game: int, table_number: int, *, by: str) -> None:
    """Every team at a table of no-shows has come after all. Nobody else moves."""
    with changing(event, by=by) as change:
        played = find_game(event, game)
        seating = seating_of(played)
        group = seating.tables.get(table_number, ())
        teams = list(event.teams.filter(number__in=group, withdrawn=False))
        if not group or seating.playing(group) or len(teams) < len(group):
            raise Refusal(f"Table {table_number} has changed. Look over the no-shows again.")
        moves = [each.pk for each in played.regroupings.all() if set(each.no_shows) <= set(group)]
        played.regroupings.filter(pk__in=moves).delete()  # no no-show is left to restore
        _unmark(change, played.tables.get(number=table_number), teams, by=by)


def fill_in(event: Event, game: int, table_number: int, team: int, *, by: str) -> None:
    """Seats `team` against the team left waiting at the table, by one of `best_offers`."""
    with changing(event, by=by) as change:
        played = find_game(event, game)
        if seating_of(played).table_of(team) == table_number:
            return
        done = regroup(played, table_number, team, by=by)
        change.edits(seating_edit(game))
        change.log(
            f"Seated team {done.guest} against team {done.host} "
            f"at table {table_number} of {game_name(event, game)}"
        )


def _unrecorded_moves(table: Table, no_show: Team) -> list[Regrouping]:
    """Rebuilds the move of a third team that filled in for the no-show, from the sheet's history.

    Event files and older databases hold the history, but no `Regrouping`.
    """
    game, teams = table.game, _sheet_at(table).teams
    *pair, guest = group = [int(team) for team in teams]
    fill_ins = table.revisions.filter(why=f"Team {guest} filled in")
    if len(pair) != 2 or no_show.number not in pair:
        return []
    if not any(revision.sheet.teams == teams for revision in fill_ins):
        return []
    regrouping = game.regroupings.create(
        table=table.number,
        host=next(team for team in pair if team != no_show.number),
        guest=guest,
        guest_had_bye=game.event.odd == OddTeamRule.BYE and not seating_of(game).byes,
        no_shows=[no_show.number],
        before=[[table.number, pair]],
        after=[[table.number, group]],
    )
    return [regrouping]


def _unmark(change: Change, table: Table, teams: list[Team], *, by: str) -> None:
    sheet, event, game = _sheet_at(table), table.game.event, table.game.number
    if sheet.entries:
        raise Refusal(
            f"The others at {table} have scores on their sheet, so the no-show stands. "
            "If that is a mistake, correct the sheet."
        )
    sheet = replace(sheet, forfeits=sheet.forfeits - {str(team.number) for team in teams})
    came = listed(f"team {team.number}" for team in teams).capitalize()
    add_revision(event, table, sheet, by=by, why=f"{came} came after all")
    change.edits(*(_no_show_edit(team, game) for team in teams))
    change.log(f"Took back the no-show of {listed(teams)} in {game_name(event, game)}")


def _no_show_edit(team: Team, game: int) -> str:
    return f"game {game} no-show of team {team.pk}"


def _table_of(team: Team, game: int) -> Table:
    tables = Table.objects.filter(game__published=True, game__number=game, seats__team=team)
    if table := tables.select_related("game", "revision").first():
        return table
    raise Refusal(f"{team} has no table in game {game}. Look over the seating.")


def _sheet_at(table: Table) -> Sheet:
    teams = tuple(map(str, table.seats.values_list("team__number", flat=True)))
    return replace(table.revision.sheet, teams=teams) if table.revision else Sheet(teams)
