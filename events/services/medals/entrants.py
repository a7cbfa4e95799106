"""What to call those who are ranked: teams by their numbers, and a club night's people by name."""

from collections import Counter
from collections.abc import Iterable, Sequence

from events.services.standings.standings import Standing, Standings
from events.wording import listed, numbered, surname_key


def called(rows: Sequence[Standing]) -> str:
    """teams 3 and 7, or Ann Lee and Bob Ray."""
    if rows[0].goes_by_names:
        return listed(row.title for row in rows)
    return numbered("team", (row.team for row in rows))


def subject(rows: Sequence[Standing]) -> str:
    """`called`, to open a sentence. A name keeps the letters that it was typed with."""
    return called(rows) if rows[0].goes_by_names else called(rows).capitalize()


def people_to_choose(standings: Standings, rows: Iterable[Standing]) -> dict[int, str]:
    """Their names by number, in order of surname. A first partner tells namesakes apart."""
    names = {row.team: row.title for row in standings.rows}
    holders, results = Counter(names.values()), standings.results

    def label(person: int) -> str:
        if holders[names[person]] == 1:
            return names[person]
        partnered = (
            (table.game, names[partner])
            for table in results.tables
            for side in table.totals
            if person in results.members([side])
            for partner in results.members([side])
            if partner != person
        )
        game, partner = min(partnered, default=(0, ""))
        detail = f"with {partner} in game {game}" if game else f"number {person}"
        return f"{names[person]} ({detail})"

    people = sorted((row.team for row in rows), key=lambda n: (surname_key(names[n]), n))
    return {person: label(person) for person in people}
