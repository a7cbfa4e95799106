"""Each game's totals on the printed standings: beside the points, or in tables of their own."""

from collections.abc import Sequence
from typing import NamedTuple

from events.printing.content import Values
from events.services.standings.standings import Standing, Standings
from events.wording import figure
from scoring.records import Outcome


class Room(NamedTuple):
    """How many games fit across a page."""

    beside_the_points: int
    alone: int


UPRIGHT, ACROSS = Room(3, 7), Room(7, 10)
# In a larger field an outcome is a letter, so that a team takes one line and not two.
MOST_TEAMS_IN_WORDS = 150
LETTERS: dict[Outcome, str] = {
    "won": "W",
    "tied": "T",
    "lost": "L",
    "bye": "B",
    "walkover": "O",
    "no-show": "N",
}


def game_headings(standings: Standings) -> list[str]:
    games = [f"Game {game}" for game in standings.games_so_far]
    return [*games, "Final"] if standings.results.finals else games


def game_columns(standings: Standings, rows: Sequence[Standing], room: Room) -> Values:
    """`cells` are, for each row, each game's two lines of text."""
    headings, games = game_headings(standings), standings.games_so_far
    in_words = len(rows) <= MOST_TEAMS_IN_WORDS

    def cell(points: int | None, outcome: Outcome | None) -> tuple[str, str]:
        total = "–" if points is None else figure(points)
        if outcome is None or in_words:
            return total, outcome or ""
        return f"{LETTERS[outcome]} {total}", ""

    def cells_of(row: Standing) -> list[tuple[str, str]]:
        cells = [cell(s.points, s.outcome) if s else cell(None, None) for s in row.by_game(games)]
        final = cell(row.final_points, row.final_outcome)
        return [*cells, final] if standings.results.finals else cells

    cells, beside = list(map(cells_of, rows)), len(headings) <= room.beside_the_points
    parts = [slice(start, start + room.alone) for start in range(0, len(headings), room.alone)]
    key = ", ".join(f"{letter} is {outcome}" for outcome, letter in LETTERS.items())
    return {
        "game_headings": headings if beside else [],
        "game_cells": cells if beside else [[] for _ in rows],
        "game_tables": [
            {"headings": headings[part], "cells": [each[part] for each in cells]}
            for part in ([] if beside else parts)
        ],
        "game_key": "" if in_words or not headings else f"Before a game’s total, {key}.",
    }
