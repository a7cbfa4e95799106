"""Entering a file's sheets as confirmed: all of them or none, and none of them twice."""

from events.errors import Refusal
from events.files.grid import refuse_faults
from events.files.listing import Listing
from events.models import Event, PlaysFor, Revision, Seat, Table
from events.services.backups.backups import back_up_on
from events.services.club_nights.sides import sides_at
from events.services.common.changes import changing
from events.services.files.sheet_plan import FROM_A_FILE, SheetPlan, plan_sheets
from events.services.files.sheet_seating import NEW_STAND_IN
from events.services.files.team_import import Imported
from events.services.scoresheets.recording import make_current
from events.services.seating.games import stand_in_team, store_game
from events.services.standings.standings import compute_standings
from events.wording import counted, numbered, tidy


def import_sheets(
    event: Event, listing: Listing, *, by: str, overrule_because: str | None = None
) -> Imported:
    why = tidy(overrule_because or "")
    if overrule_because is not None and not why:
        raise Refusal("Give a reason for overruling the findings.")
    # Checking takes the longest, so it is done before the lock makes the desk wait.
    version = event.version
    plan = plan_sheets(event, listing)
    if plan.games or plan.sheets:
        _require_no_objections(plan, why)
        back_up_on("before importing sheets")
    with changing(event, by=by) as change:
        if any(NEW_STAND_IN in teams for game in plan.games for teams in game.tables.values()):
            stand_in_team(event)
            version = ""  # plan again, now that the stand-in team has a number
        if event.version != version:
            plan = plan_sheets(event, listing, plan)
            _require_no_objections(plan, why)
        _store(event, plan, by, why)
        summary = f"Imported {counted(len(plan.sheets), 'sheet')}"
        if overruled := sum(bool(each.blocking) for each in plan.sheets):
            summary += f", overruling the findings on {overruled:,}"
        if plan.games or plan.sheets:
            seated = f"; seated {numbered('game', (game.number for game in plan.games))}"
            change.log(summary + seated * bool(plan.games), why * bool(overruled))
    if plan.unchanged:
        summary += f". {counted(plan.unchanged, 'sheet was', 'sheets were')} already in the event"
    return Imported(f"{summary}.", plan.notes)


def _require_no_objections(plan: SheetPlan, why: str) -> None:
    try:
        refuse_faults([] if why else plan.objections)
    except Refusal as faults:
        raise Refusal(
            f"{faults}\nNothing was imported. Correct the file, or overrule the findings with a "
            "reason; on the command line, with --overrule REASON."
        ) from None


def _store(event: Event, plan: SheetPlan, by: str, why: str) -> None:
    if plan.new_sides:
        stored_as = sides_at(event, {0: tuple(plan.new_sides.values())})[0]
        assert stored_as == tuple(plan.new_sides)
    for game in plan.games:
        tables = {number: list(map(int, teams)) for number, teams in game.tables.items()}
        stored = store_game(event, game.number, tables, list(map(int, game.byes)), published=True)
        for who in ("team", "team__member_1", "team__member_2"):
            seated = Seat.objects.filter(game=stored).values(who)
            event.teams.filter(pk__in=seated, checked_in=False).update(checked_in=True)
    stored_tables = Table.objects.filter(game__event=event).values_list(
        "game__number", "number", "pk"
    )
    ids = {(game, table): pk for game, table, pk in stored_tables}
    revisions = Revision.objects.bulk_create(
        (
            Revision(
                table_id=ids[each.listed.game, each.listed.table],
                number=each.replaces.number + 1 if each.replaces else 1,
                written=each.sheet.as_json(),
                overruled=each.blocking,
                who=by[:130] + FROM_A_FILE,
                why=why if each.blocking else "",
            )
            for each in plan.sheets
        ),
        batch_size=500,
    )
    make_current(event, [(revision, bool(revision.overruled)) for revision in revisions])
    if plan.games and plan.games[-1].number > event.game_count:
        _name_final_tables(event, plan.games[-1].for_gold)


def _name_final_tables(event: Event, for_gold: int | None) -> None:
    """Unless the file says which, the table with the best-placed team plays for gold."""
    final = Table.objects.filter(game__event=event, game__is_final=True)
    # The final is unpublished for a moment, to rank the teams as they stood before it.
    event.games.filter(is_final=True).update(published=False)
    places = {row.team: row.place for row in compute_standings(event).rows}
    event.games.filter(is_final=True).update(published=True)

    def best_place(table: Table) -> int:
        return min(places.get(seat.team.number, len(places) + 1) for seat in table.seats.all())

    in_order = sorted(final, key=lambda table: (table.number != for_gold, best_place(table)))
    for table, medal in zip(in_order, PlaysFor.values, strict=False):
        final.filter(pk=table.pk).update(plays_for=medal)
