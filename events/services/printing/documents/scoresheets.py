"""Scoresheets, filled in for a game or left blank, and where their boxes are."""

from dataclasses import replace

from django.urls import reverse

from events.models import EntryMode, Event, OddTeamRule, Table
from events.printing.content import Content, Part, Values
from events.printing.scoresheet import page_values
from events.services.printing.documents.print_request import PrintRequest, team_values
from reading import layout
from reading.sheet_code import SheetCode, names_digest

SHORT_FORMS: dict[str, layout.Form] = {EntryMode.ROUNDS: "rounds", EntryMode.TOTALS: "totals"}


def filled(request: PrintRequest) -> list[Part]:
    """A no-show has no column, and a table that it leaves without a game has no sheet."""
    event, seating_list = request.event, request.seated
    tables = Table.objects.filter(game__event=event, game__number=seating_list.game)
    tokens = dict(tables.values_list("number", "token"))
    spares = {size: _spare_pages(event, size) for size in (2, 3)}
    pages = []
    for number, plays_for, teams in seating_list.tables:
        playing = [team for team in teams if not team.no_show]
        if len(playing) < 2 or number not in tokens:  # it may have been reseated this instant
            continue
        heading = {
            "game": seating_list.title,
            "table": number,
            "plays_for": plays_for,
            "teams": list(map(team_values, playing)),
            "link": request.site + reverse("table-sheet", args=[event.slug, tokens[number]]),
        }
        for spare, values in spares[len(playing)]:
            code = replace(
                spare,
                game=seating_list.game,
                table=number,
                teams=tuple(team.number for team in playing),
                names=names_digest(team.players for team in playing),
            )
            pages.append(values | heading | {"code": str(code)})
    return [_part(event, pages)] if pages else blank(request)


def blank(request: PrintRequest) -> list[Part]:
    sizes = (2, 3) if tables_of_three(request.event) else (2,)
    return [blank_copies(request, teams, copies=1) for teams in sizes]


def tables_of_three(event: Event) -> int:
    """The most that a game can have. A club night may need three pairs, and three singles too."""
    seats_the_odd = int(event.odd == OddTeamRule.THREE)
    if event.is_club_night:
        return 1 + seats_the_odd if event.rules.decks.three_teams else 0
    return seats_the_odd


def blank_copies(request: PrintRequest, teams: int, copies: int) -> Part:
    pages = [
        values | {"teams": [None] * teams, "code": str(code)}
        for code, values in _spare_pages(request.event, teams)
    ]
    return _part(request.event, pages)._replace(copies=copies)


def box_places(event: Event, content: Content) -> Values:
    """Every box of a document of scoresheets, in mm from the top left of its paper."""
    left, top = layout.ORIGINS[content.paper]
    codes = [SheetCode.parse(page["code"]) for part in content.parts for page in part.pages]
    pages = []
    for number, code in enumerate(codes, start=1):
        page = code and code.page_under(event.rules)
        assert code and page
        boxes = [
            {
                "team": code.teams[box.side] if code.teams else None,
                "round": box.round,
                "field": box.field,
                "x": round(left + box.rect.x, 2),
                "y": round(top + box.rect.y, 2),
                "width": round(float(box.rect.width), 2),
                "height": round(box.rect.height, 2),
            }
            for box in page.boxes
        ]
        pages.append({"page": number, "game": code.game, "table": code.table, "boxes": boxes})
    return {"pages": pages}


def _spare_pages(event: Event, teams: int) -> list[tuple[SheetCode, Values]]:
    rules = event.rules
    return [
        (SheetCode.of_spare(event.sheet_mark, rules, page), page_values(rules, page))
        for page in layout.pages(rules, teams, SHORT_FORMS.get(event.entry, "boxes"))
    ]


def _part(event: Event, pages: list[Values]) -> Part:
    return Part("scoresheet", pages, {"phone_entry": event.phone_entry})
