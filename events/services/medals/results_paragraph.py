"""The results in one paragraph, as a local paper would print them."""

from collections.abc import Iterable, Iterator, Sequence

from django.utils import dateformat

from events.models import Event
from events.services.medals.award_notices import medal_notice
from events.services.medals.medals import obstacles, podium, sheets_out
from events.services.medals.prizes import NamedPrize, named_prizes
from events.services.medals.qualifiers import qualifiers_of
from events.services.standings.standings import Standing, Standings, standings_of
from events.wording import counted, listed, listed_in_full


def results_paragraph(event: Event) -> str:
    standings = standings_of(event)
    sentences = [
        *cautions(event, standings),
        _occasion(event, standings),
        *_medals(event, standings),
        *(_prize(event, prize) for prize in named_prizes(event) if prize.winners),
        *_qualifiers(event, standings),
        medal_notice(standings),
    ]
    return " ".join(f"{sentence.removesuffix('.')}." for sentence in sentences if sentence)


def cautions(event: Event, standings: Standings) -> list[str]:
    """What a reader must know before the results."""
    told = ["This is a practice event."] * event.practice
    if not event.finalised:
        waiting = sheets_out(standings)
        to_play = len(obstacles(event, standings)) > len(waiting)
        told += ["These results are not final.", *waiting, *["Play is not over."] * to_play]
    return told


def _occasion(event: Event, standings: Standings) -> str:
    count = sum(row.played for row in standings.rows)
    who = counted(count, "person", "people") if event.is_club_night else counted(count, "team")
    games = counted(event.game_count, "game") + " and a final" * event.has_final
    play = f"played {games} of" if event.finalised else "took part in"
    when = dateformat.format(event.date, "l, F j, Y")
    where = f", at {event.place}" if event.place else ""
    return f"At {event.name} on {when}{where}, {who} {play} the card game Hand & Foot"


def _medals(event: Event, standings: Standings) -> Iterator[str]:
    for medal, rows in podium(standings).items():
        if not rows:
            continue
        if not event.finalised:
            deed = f"{_are(rows)} {'level' if len(rows) > 1 else 'in line'} for the {medal} medal"
        else:
            deed = f"{'shared' if len(rows) > 1 else 'won'} the {medal} medal"
        reasons = {_reason(event, row) for row in rows}
        each = ", each" * (len(rows) > 1 and not rows[0].final)
        reason = f"{each}{reasons.pop()}" if len(reasons) == 1 else ""
        yield f"{_teams(rows, with_names=True)} {deed}{reason}"


def _reason(event: Event, row: Standing) -> str:
    if row.medal and row.medal != row.earns:
        return " by a ruling of the coordinator"
    if row.final:
        return f" after they {_in_the_final(row)}" if row.final.played else ""
    record = row.record
    wins = [counted(record.wins, "win"), *[counted(record.ties, "tie")] * bool(record.ties)]
    return f" with {listed([*wins * (event.ranking == 'wins'), counted(record.points, 'point')])}"


def _in_the_final(row: Standing) -> str:
    return row.final_score[0].lower() + row.final_score[1:]


def _prize(event: Event, prize: NamedPrize) -> str:
    title = f"The “{prize.name}” prize" if prize.name.split()[0].casefold() != "the" else prize.name
    about = f" ({prize.about[0].lower()}{prize.about[1:]})" if prize.about else ""
    shared = len(prize.winners) > 1
    if event.finalised:
        deed = "was shared by" if shared else "went to"
    else:
        deed = "would be shared by" if shared else "would go to"
    won = [(winner.players, winner.feat) for winner in prize.winners]
    if event.is_club_night:  # partners share a feat, which is told once
        feats = dict.fromkeys(feat for _, feat in won)
        won = [(tuple(one for (one,), each in won if each == feat), feat) for feat in feats]
    winners = (listed_in_full(players) + f" ({feat})" * bool(feat) for players, feat in won)
    return f"{title}{about} {deed} {_series(winners)}"


def _qualifiers(event: Event, standings: Standings) -> Iterator[str]:
    through, level, alternates, _ = qualifiers = qualifiers_of(event, standings)
    goal = event.qualify_for or "the next event"
    if through:
        verb = "Qualifying" if event.finalised else "In line to qualify"
        yield f"{verb} for {goal} {_are(through, past=event.finalised)} {_teams(through)}"
    if level:
        at = "" if through else f" at {goal}"
        yield f"Level for the {qualifiers.last_places}{at} are {_teams(level)}"
    if alternates:
        who = "alternate" if _is_one_person(alternates) else "alternates"
        so_far = "" if event.finalised else " so far"
        yield f"The {who}{so_far} {_are(alternates)} {_teams(alternates)}"


def _is_one_person(rows: Sequence[Standing]) -> bool:
    return len(rows) == 1 and rows[0].goes_by_names


def _are(rows: Sequence[Standing], *, past: bool = False) -> str:
    return (("are", "were"), ("is", "was"))[_is_one_person(rows)][past]


def _teams(rows: Sequence[Standing], *, with_names: bool = False) -> str:
    if rows[0].goes_by_names:
        return listed_in_full(row.title for row in rows)
    return _series(
        listed(row.players) + (f" ({row.name})" if with_names and row.name else "") for row in rows
    )


def _series(teams: Iterable[str]) -> str:
    """Each team has an "and" of its own, so commas or semicolons part them."""
    *first, last = teams
    if len(first) < 2:
        return ", and ".join([*first, last])
    return "; ".join([*first, f"and {last}"])
