"""Moving teams in a published game so that those left waiting by no-shows play, and back again."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from events.errors import Refusal
from events.models import Event, Game, Seat, Status
from events.models.seating import Regrouping
from events.pairing.field import Group, Seating
from events.pairing.tables import free_tables
from events.pairing.waiting import NEW_STAND_IN, Hall, Offer, left_waiting, offers_at, tables_after
from events.services.common.changes import changing, inside_change
from events.services.scoresheets.recording import add_revision
from events.services.seating.draws import entrants, field_for
from events.services.seating.games import (
    find_game,
    seat_teams,
    seating_edit,
    seating_of,
    stand_in_team,
)
from events.services.seating.reseating import unseated
from events.wording import numbered
from scoring.sheet import Sheet

MOST_WAITING_TABLES = 8  # offers are compared for this many tables at once
MOST_OFFERS_PER_SOURCE = 3


def waiting_teams(event: Event, number: int) -> list[int]:
    """The ranked teams that no-shows have left without an opponent in a game."""
    seats = Seat.objects.filter(game__event=event, game__number=number, no_show=False)
    alone = seats.filter(table__rounds_played=0, team__stand_in=False)
    return sorted(alone.values_list("team__number", flat=True))


def best_offers(game: Game) -> list[Offer]:
    """A short list of ways to give a waiting team a game, best first."""
    if game.is_final or not game.published or not waiting_teams(game.event, game.number):
        return []
    hall = _hall(game)
    tables = [
        table for table, team in left_waiting(hall.seating).items() if team != hall.field.stand_in
    ]
    offers = [offer for table in tables[:MOST_WAITING_TABLES] for offer in offers_at(hall, table)]
    by_source: dict[str, dict[frozenset[int], Offer]] = {}
    for offer in sorted(offers, key=lambda offer: offer.drawbacks):
        pairs = by_source.setdefault(offer.source, {})
        if len(pairs) < MOST_OFFERS_PER_SOURCE:
            pairs.setdefault(frozenset((offer.host, offer.guest)), offer)
    return [offer for pairs in by_source.values() for offer in pairs.values()]


@inside_change
def regroup(game: Game, table: int, guest: int, *, by: str) -> Regrouping:
    """Bring the guest to the team that waits at the table."""
    hall = _hall(game)
    offers = offers_at(hall, table) if game.published and not game.is_final else []
    offer = next((each for each in offers if each.guest == guest), None)
    if offer is None:
        whom = "the stand-in team" if guest == NEW_STAND_IN else f"team {guest}"
        raise Refusal(f"Table {table} is no longer waiting for {whom}. Look over the seating.")
    if guest == NEW_STAND_IN:
        offer = offer._replace(guest=stand_in_team(game.event).number)
    seating = hall.seating
    after = tables_after(seating, offer, next(free_tables({*seating.tables, *hall.field.skipped})))
    _move_teams(game, after, seating.no_shows, by=by, why=f"Team {offer.guest} filled in")
    return game.regroupings.create(
        table=table,
        host=offer.host,
        guest=offer.guest,
        guest_had_bye=offer.source == "bye",
        no_shows=sorted(seating.no_shows.intersection(sum(after.values(), ()))),
        before=[[number, seating.tables.get(number, ())] for number in after],
        after=list(after.items()),
    )


def undoable_regroupings(game: Game) -> list[Regrouping]:
    """The regroupings whose tables still have the same teams, and no scores."""
    seating, unscored = seating_of(game), unscored_tables(game)
    return [each for each in game.regroupings.all() if _is_unchanged(each, seating, unscored)]


def undo_regrouping(event: Event, number: int, pk: int, *, by: str) -> None:
    with changing(event, by=by) as change:
        game = find_game(event, number)
        if regrouping := game.regroupings.filter(pk=pk).first():
            put_back(regrouping, by=by)
            change.edits(seating_edit(number))
            change.log(f"Undid seating team {regrouping.guest} at table {regrouping.table}")


@inside_change
def put_back(regrouping: Regrouping, *, by: str) -> None:
    """Undoes a regrouping. Teams that are marked as no-shows stay marked."""
    game, guest = regrouping.game, regrouping.guest
    seating, unscored = seating_of(game), unscored_tables(game)
    if scored := [table for table, _ in regrouping.after if table not in unscored]:
        raise Refusal(
            f"There are scores at {numbered('table', scored)}, so the teams stay where they are "
            "and the no-show stands. If that is a mistake, correct the sheet."
        )
    if not _is_unchanged(regrouping, seating, unscored):
        raise Refusal(
            f"The seating has changed since team {guest} went to table {regrouping.table}, so "
            "the no-show stands. Undo the later change first."
        )
    before = {table: tuple(group) for table, group in regrouping.before}
    why = f"Team {guest} no longer fills in"
    _move_teams(game, before, seating.no_shows, by=by, why=why)
    if regrouping.guest_had_bye and guest not in seating.no_shows:
        for team in entrants(game.event).filter(number=guest):
            game.seats.create(team=team)
    regrouping.delete()


def unscored_tables(game: Game) -> set[int]:
    """The tables that have no scores, though they may have a no-show."""
    # A sheet with only no-shows is done with no rounds, or in part if two teams are left to play.
    played = game.tables.filter(status=Status.DONE, rounds_played__gt=0)
    tables = game.tables.exclude(pk__in=played).values_list("number", "revision__written")
    return {number for number, written in tables if not (written and written["entries"])}


def _hall(game: Game) -> Hall:
    field = field_for(game.event, game.number, with_places=False)
    seating = seating_of(game)
    resting = tuple(team for team in seating.byes if team in field.teams)
    late = tuple(team.number for team in unseated(game))
    return Hall(replace(seating, byes=resting), unscored_tables(game), late, field)


def _is_unchanged(regrouping: Regrouping, seating: Seating, unscored: Collection[int]) -> bool:
    return all(
        table in unscored and seating.tables.get(table) == tuple(group)
        for table, group in regrouping.after
    )


def _move_teams(
    game: Game, tables: Mapping[int, Group], no_shows: Collection[int], *, by: str, why: str
) -> None:
    """Tables keep their QR codes, so the paper on each stays usable. An empty table is deleted."""
    for table in seat_teams(game, tables):
        if not (group := tables[table.number]):
            table.delete()
            continue
        forfeits = frozenset(str(team) for team in group if team in no_shows)
        sheet = Sheet(tuple(map(str, group)), forfeits=forfeits)
        add_revision(game.event, table, sheet, by=by, why=why, displaces=False)
