"""The documents that set up the hall: lists for the door and the wall, and what goes on tables."""

from collections import defaultdict
from itertools import count, islice

from events.errors import Refusal
from events.models import Event, Game, OddTeamRule, Table
from events.printing.content import Part, Values
from events.printing.lettering import fit
from events.services.printing.documents.print_request import (
    NOBODY_YET,
    PrintRequest,
    expected_people,
    expected_teams,
    people_who_came,
    team_values,
)
from events.services.seating.seating_lists import SeatedTeam, SeatingList, seating_list_of
from events.services.standings.results import members_of_sides
from events.wording import surname_key
from rules.describe import Sentence, summarise_rules

BYE, SITS_OUT, NO_SHOW = "Bye", "Sits out", "No-show"
GUESTS = 4  # empty rows on a club night's lists
READING = "[reading]"
ABOUT_READINGS = (
    f"A rule marked {READING} is how we read a point that the printed rule sheet leaves unclear. "
    "The coordinator may overrule it."
)
GAMES_ON_A_SMALL_CARD = 6
# The rules' two columns set end to end, in mm, less a little for their ragged last lines.
RULES_COLUMN, RULES_LENGTH, RULES_HEADING = 91, 445, 9


def check_in(request: PrintRequest) -> list[Part]:
    if request.event.is_club_night:
        people = {"people": expected_people(request.event), "guests": [""] * GUESTS}
        return [Part("who_came", [people], {})]
    teams = expected_teams(request.event)
    players = [
        {"player": player, "partner": partner, "team": team.number}
        for team in teams
        for player, partner in (team.players, team.players[::-1])
    ]
    players.sort(key=lambda row: surname_key(str(row["player"])))
    return [Part("check_in", [{"players": players, "teams": len(teams)}], {})]


def seating(request: PrintRequest) -> list[Part]:
    seating_list = request.seated
    players = [
        {
            "player": player.name,
            "partner": player.partner,
            "team": player.team.number,
            "table": _place(player.team, player.table),
            "plays_alone": bool(player.table) and not player.partner,
        }
        for player in seating_list.by_surname
    ]
    tables = [
        {
            "number": place,
            "teams": list(map(team_values, teams)),
            "singles": isinstance(place, int) and len(teams[0].players) == 1,
        }
        for place, teams in _places(seating_list).items()
    ]
    return [
        Part("seating_by_surname", [{"players": players}], {"game": seating_list.title}),
        Part("seating_by_table", [{"tables": tables}], {"game": seating_list.title}),
    ]


def table_numbers(request: PrintRequest) -> list[Part]:
    return [Part("table_number", [{"number": n} for n in tables_needed(request.event)], {})]


def tables_needed(event: Event) -> list[int]:
    """Enough for everyone who is expected, and any other table at which a game is seated."""
    if event.is_club_night:
        has_singles = event.odd == OddTeamRule.THREE and bool(event.rules.decks.three_teams)
        teams, needed = people_who_came(event), (len(expected_people(event)) + has_singles) // 4
    else:
        teams = expected_teams(event)
        needed = (len(teams) + (event.odd == OddTeamRule.STAND_IN)) // 2
    free = (number for number in count(1) if number not in event.skipped_tables)
    seated = Table.objects.filter(game__event=event, game__published=True)
    fixed = (team.fixed_table for team in teams if team.fixed_table)
    return sorted({*islice(free, max(needed, 1)), *fixed, *seated.values_list("number", flat=True)})


def team_cards(request: PrintRequest) -> list[Part]:
    event = request.event
    teams = people_who_came(event) if event.is_club_night else expected_teams(event)
    if not teams:
        raise Refusal(NOBODY_YET)
    schedules = _schedules(event)
    games = [Game(number=n, is_final=n > event.game_count) for n in range(1, event.last_game + 1)]
    cards = [
        team_values(team)
        | {
            "code": team.code,
            "games": [
                {"game": str(game), **schedules[team.number].get(game.number, {})} for game in games
            ],
        }
        for team in teams
    ]
    a_page = 4 if len(games) <= GAMES_ON_A_SMALL_CARD else 2
    pages = [{"cards": cards[start : start + a_page]} for start in range(0, len(cards), a_page)]
    crowded = len(games) > 18
    sizes = {"a_page": a_page, "crowded": crowded, "row_height": 5 if crowded else 8}
    return [Part("team_cards", pages, sizes)]


def rules(request: PrintRequest) -> list[Part]:
    rule_set = request.event.rules
    sections = [(title, _paragraph(lines)) for title, lines in summarise_rules(rule_set) if lines]
    if any(READING in text for _, text in sections):
        sections.append(("Readings", ABOUT_READINGS))
    room = RULES_LENGTH - RULES_HEADING * len(sections)
    _, size = fit("\n".join(text for _, text in sections), "plain", RULES_COLUMN, room, 13)
    return [Part("rules", [{"name": rule_set.name, "sections": sections, "size": size}], {})]


def _paragraph(sentences: list[Sentence]) -> str:
    """Sentences that give point values get their own lines, since players look them up."""
    text = ""
    for sentence in sentences:
        marked = sentence.text
        if sentence.is_reading:  # inside the full stop, or it could belong to the next sentence
            marked = f"{marked.removesuffix('.')}\N{NO-BREAK SPACE}{READING}."
        alone = sentence.topic.startswith(("lines.", "card-values"))
        text += f"\n{marked}\n" if alone else f"{marked} "
    return "\n".join(line.strip() for line in text.splitlines() if line)


def _places(seating_list: SeatingList) -> dict[int | str, list[SeatedTeam]]:
    """The teams at each table, then those with the bye, then the no-shows, who sit nowhere."""
    seats: list[tuple[SeatedTeam, int | None]] = [
        *((team, table.number) for table in seating_list.tables for team in table.teams),
        *((team, None) for team in seating_list.byes),
    ]
    places = defaultdict(list)
    for team, table in sorted(seats, key=lambda seat: seat[0].no_show):
        places[_place(team, table)].append(team)
    return places


def _place(team: SeatedTeam, table: int | None) -> int | str:
    return NO_SHOW if team.no_show else table or (SITS_OUT if team.goes_by_names else BYE)


def _schedules(event: Event) -> dict[int, dict[int, Values]]:
    """By team, then by game: where it sits and whom it meets. A person has a partner instead."""
    members = members_of_sides(event)
    schedules: dict[int, dict[int, Values]] = defaultdict(dict)
    for seating_list in map(seating_list_of, event.games.filter(published=True)):
        for place, teams in _places(seating_list).items():
            for team in teams:
                company = _company(team, teams, members)
                for number, others in company.items():
                    met = others if isinstance(place, int) else ""
                    schedules[number][seating_list.game] = {"table": place, "company": met}
    return schedules


def _company(
    team: SeatedTeam, at_table: list[SeatedTeam], members: dict[int, tuple[int, ...]]
) -> dict[int, str]:
    """For each card that this seat goes on: the team's opponents, or the person's partner."""
    if team.number in members:
        return dict(zip(members[team.number], team.players[::-1], strict=True))
    if team.goes_by_names:
        return {team.number: "Plays alone"}
    return {team.number: ", ".join(str(other.number) for other in at_table if other != team)}
