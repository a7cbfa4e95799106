"""An event's prizes and who wins them: as awarded or, before that, as the sheets stand."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from events.models import Event, Status, Table
from events.services.common.versions import digest, kept_by_version
from events.services.standings.standings import Standings, standings_of
from scoring.prizes import CountedSheet, Play, Prize, PrizeResult, decide
from scoring.sheet import Sheet


class NamedWinner(NamedTuple):
    team: int
    name: str  # the team's
    players: tuple[str, ...]  # one, if the prize went to a player alone
    feat: str
    player: int


class NamedPrize(NamedTuple):
    number: int
    name: str
    about: str
    winners: list[NamedWinner]
    note: str


def chosen_prizes(event: Event) -> list[Prize]:
    return [Prize.from_json(stored) for stored in event.prizes]


@kept_by_version
def prizes_due(event: Event) -> list[PrizeResult]:
    """The prizes that finalising would award now. A finalised event keeps those it awarded."""
    standings = standings_of(event)
    return standings.history.prizes if event.finalised else compute_prizes(event, standings)


def compute_prizes(event: Event, standings: Standings) -> list[PrizeResult]:
    """Never cached: for use inside a change."""
    prizes = chosen_prizes(event)
    sheets = _counted_sheets(event) if any(prize.needs_sheets for prize in prizes) else []
    play = Play(event.rules, standings.results, standings.finalised_placings, sheets)
    return [decide(prize, play) for prize in prizes]


def prizes_in_force(event: Event) -> list[PrizeResult]:
    """Like the podium, a reopened event shows what it awarded until it is finalised again."""
    standings = standings_of(event)
    return standings.history.prizes if standings.award else prizes_due(event)


def named_prizes(event: Event, results: Sequence[PrizeResult] | None = None) -> list[NamedPrize]:
    """With the teams' present names. By default, the prizes in force."""
    results = prizes_in_force(event) if results is None else results
    rows = {row.team: row for row in standings_of(event).rows} if results else {}

    def winners(result: PrizeResult) -> Iterable[NamedWinner]:
        for team, player, feat in result.winners:
            if row := rows.get(team):
                alone = player and not row.goes_by_names
                players = (row.players[player - 1],) if alone else row.players
                yield NamedWinner(team, row.name, players, feat, player)

    return [NamedPrize(r.number, r.name, r.about, list(winners(r)), r.note) for r in results]


def prizes_as_text(results: Iterable[PrizeResult]) -> str:
    """A page sends this back with Finalise, to say which winners it showed."""
    return digest([(result.number, result.holders) for result in results])


def _counted_sheets(event: Event) -> list[CountedSheet]:
    tables = Table.objects.filter(
        game__event=event, game__published=True, plays_for="", status=Status.DONE
    )
    fields = ("game__number", "number", "revision__written")
    return [
        CountedSheet(game, table, Sheet.from_json(written))
        for game, table, written in tables.order_by(*fields[:2]).values_list(*fields)
    ]
