"""Choosing an event's prizes, and awarding one by hand."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, get_args

from events.errors import Refusal
from events.models import Event
from events.services.common.changes import Change, changing
from events.services.medals.awards import award_history
from events.services.medals.prizes import chosen_prizes
from events.services.scoresheets.names import names_in
from events.services.standings.standings import compute_standings
from events.wording import folded, listed, listed_in_full, tidy
from rules.schema import RuleSet
from scoring.prizes import TITLES, Kind, Prize, Winner, title_of

MOST_PRIZES = 30
PRIZE_NAME_LENGTH = 60
BY_HAND: Kind = "by-hand"


def prize_choices(rules: RuleSet) -> dict[str, str]:
    """The prizes that can be worked out under these rules: titles by choice, such as most:wild."""
    most = {f"most:{key}": title_of(rules, "most", key) for key in rules.lines}
    return {str(kind): title for kind, title in TITLES.items()} | most


def prize_setting(rules: RuleSet, choices: Iterable[tuple[str, str]]) -> list[dict[str, Any]]:
    """A new event's `prizes`, from each one's choice and name. A blank name is the usual one."""
    prizes: list[Prize] = []
    for number, (choice, name) in enumerate(choices, start=1):
        prizes.append(_new_prize(rules, prizes, number, choice, name))
    return [prize.as_json() for prize in prizes]


def prizes_without_winners(event: Event) -> list[dict[str, Any]]:
    """The `prizes` of a copy of the event, or of its fresh start."""
    return [prize._replace(given=()).as_json() for prize in chosen_prizes(event)]


def add_prize(event: Event, choice: str, name: str = "", *, by: str) -> Prize:
    with _changing_prizes(event, by) as (change, prizes):
        awarded = (each["number"] for award in award_history(event).awards for each in award.prizes)
        number = max([*prizes, *awarded], default=0) + 1
        prizes[number] = _new_prize(event.rules, list(prizes.values()), number, choice, name)
        change.log(f"Added the prize “{prizes[number].name}”")
    return prizes[number]


def rename_prize(event: Event, number: int, name: str, *, by: str) -> None:
    with _changing_prizes(event, by) as (change, prizes):
        prize = _find(prizes, number)
        others = [each for each in prizes.values() if each is not prize]
        name = _free_name(name or title_of(event.rules, prize.kind, prize.line), others)
        if name != prize.name:
            prizes[number] = prize._replace(name=name)
            change.log(f"Renamed the prize “{prize.name}” to “{name}”")


def remove_prize(event: Event, number: int, *, by: str) -> None:
    with _changing_prizes(event, by) as (change, prizes):
        if prize := prizes.pop(number, None):
            change.log(f"Removed the prize “{prize.name}”")


def give_prize(event: Event, number: int, winner: Winner, *, by: str) -> None:
    """Adds a winner by hand, in place of any whom that one includes or is part of."""
    with _changing_prizes(event, by) as (change, prizes):
        prize, team = _find(prizes, number), winner.team
        row = next((row for row in compute_standings(event).rows if row.team == team), None)
        if row is None or not row.record.played:
            cannot = "cannot" if event.is_club_night else "it cannot"
            who = names_in(event).heading(team)
            raise Refusal(f"{who} has played no game, so {cannot} win a prize.")
        if row.goes_by_names:  # a person is the whole of their team
            winner = winner._replace(player=0)
        others = [
            each
            for each in prize.given
            if each.team != team or {each.player, winner.player} == {1, 2}
        ]
        given = sorted([*others, winner._replace(feat=tidy(winner.feat).removesuffix("."))])
        prizes[number] = prize._replace(given=tuple(given))
        who = row.players[winner.player - 1] if winner.player else listed(row.players)
        of_team = "" if row.goes_by_names else f" (team {team})"
        change.log(f"Awarded “{prize.name}” by hand to {who}{of_team}", winner.feat)


def take_prize_back(event: Event, number: int, *, by: str) -> None:
    """Forgets the winners named by hand."""
    with _changing_prizes(event, by) as (change, prizes):
        if (prize := _find(prizes, number)).given:
            prizes[number] = prize._replace(given=())
            change.log(f"Took back “{prize.name}”, which was awarded by hand")


@contextmanager
def _changing_prizes(event: Event, by: str) -> Iterator[tuple[Change, dict[int, Prize]]]:
    with changing(event, by=by) as change:
        prizes = {prize.number: prize for prize in chosen_prizes(event)}
        yield change, prizes
        event.prizes = [prize.as_json() for prize in prizes.values()]


def _find(prizes: dict[int, Prize], number: int) -> Prize:
    if number not in prizes:
        raise Refusal("That prize has been removed. Add it again under Prizes.")
    return prizes[number]


def _new_prize(rules: RuleSet, others: list[Prize], number: int, choice: str, name: str) -> Prize:
    choices = [*prize_choices(rules), BY_HAND]
    stem, _, line = choice.partition(":")
    if choice not in choices and stem == "most" and line:
        raise Refusal(
            f"The rules “{rules.name}” have no scoring line called “{line}”, so leave that prize "
            f"out. Their lines are {listed_in_full(rules.lines)}."
        )
    if choice not in choices:
        raise Refusal(
            f"“{choice}” is not a kind of prize. The kinds are {listed_in_full(choices)}."
        )
    if len(others) >= MOST_PRIZES:
        raise Refusal(f"An event has at most {MOST_PRIZES} prizes. Remove one first.")
    kind: Kind = next(kind for kind in get_args(Kind) if kind == stem)
    if kind != BY_HAND and (same := [p for p in others if (p.kind, p.line) == (kind, line)]):
        raise Refusal(f"There is already a prize for that: “{same[0].name}”.")
    usual = title_of(rules, kind, line)[:PRIZE_NAME_LENGTH]
    return Prize(number, kind, _free_name(tidy(name) or usual, others), line)


def _free_name(typed: str, others: list[Prize]) -> str:
    if not (name := tidy(typed)):
        raise Refusal("Give a prize that is awarded by hand a name, such as Best dressed.")
    if len(name) > PRIZE_NAME_LENGTH:
        raise Refusal(f"A prize’s name has at most {PRIZE_NAME_LENGTH} letters. Shorten it.")
    if folded(name) in (folded(other.name) for other in others):
        raise Refusal(f"There is already a prize called “{name}”. Choose another name.")
    return name
