"""What a printed scoresheet is now, told from its code: the event may have changed since."""

from dataclasses import dataclass
from enum import StrEnum

from events.models import Event, Seat, Table
from events.services.scoresheets.names import names_in
from reading.layout import Page
from reading.sheet_code import SheetCode, names_digest, rules_digest


class PaperState(StrEnum):
    """In order: a paper is the first of these that is true of it."""

    OTHER_EVENT = "other-event"
    STALE_SEATING = "stale-seating"
    STALE_RULES = "stale-rules"
    SPARE = "spare"
    CURRENT = "current"


@dataclass(frozen=True)
class PrintedSheet:
    state: PaperState
    # Its boxes. None if it cannot be read: it is another event's, or the rules have other boxes.
    page: Page | None
    # Where the teams printed on it sit together now, which may not be the table printed on it.
    # None if they do not, or if it is a spare: then a person has to choose.
    table: Table | None
    teams: tuple[int, ...]  # the numbers printed on it, from the left: not always in seat order
    warnings: list[str]  # sentences for the scorer; none if it is current or a sound spare


def identify_sheet(event: Event, code: SheetCode) -> PrintedSheet:
    if code.event != event.sheet_mark:
        warning = (
            f"This sheet was printed for another event, not {event.name}. "
            "Open that event to enter it, or type it in here."
        )
        return PrintedSheet(PaperState.OTHER_EVENT, None, None, (), [warning])
    page = code.page_under(event.rules)
    table, of_seating = _table_now(event, code) if code.teams else (None, [])
    of_rules = _rules_warnings(event, code, page)
    if of_seating:
        state = PaperState.STALE_SEATING
    elif of_rules:
        state = PaperState.STALE_RULES
    else:
        state = PaperState.CURRENT if table else PaperState.SPARE
    return PrintedSheet(state, page, table, code.teams, of_seating + of_rules)


def _rules_warnings(event: Event, code: SheetCode, page: Page | None) -> list[str]:
    if page is None:
        return [
            "This sheet was printed before the rules changed, and its boxes are not the ones "
            "that the rules have now. Type it in, and print the other sheets again."
        ]
    if code.rules != rules_digest(event.rules):
        return [
            "This sheet was printed before the rules changed. "
            "The players may have added it up by the old rules."
        ]
    return []


def _table_now(event: Event, code: SheetCode) -> tuple[Table | None, list[str]]:
    assert code.game is not None  # only a spare has none
    tables = Table.objects.filter(game__event=event, game__number=code.game, game__published=True)
    table = tables.filter(seats__team__number=code.teams[0]).select_related("game").first()
    seats: dict[int, Seat] = {
        seat.team.number: seat for seat in (table.seats.select_related("team") if table else ())
    }
    playing = {number for number, seat in seats.items() if not seat.no_show}
    teams = names_in(event).listed(code.teams)
    stale = (
        "This sheet was printed before the seating changed. "
        f"It is for {teams} at table {code.table} of game {code.game}"
    )
    if table is None or not playing <= set(code.teams) <= set(seats):
        return None, [f"{stale}, who do not make up a table now. Check who played on it."]
    if code.names != names_digest(seats[number].team.players for number in code.teams):
        who = "names" if event.is_club_night else "players"
        return table, [
            f"The {who} of {teams} have changed since this sheet was printed. "
            "Check the names on it before you accept it."
        ]
    if table.number != code.table:
        return table, [f"{stale}, who are now at table {table.number}. Check who played on it."]
    if code.teams != tuple(number for number in seats if number in code.teams):
        return table, [f"{stale}, who now sit in another order. Each keeps its printed columns."]
    return table, []
