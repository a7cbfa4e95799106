"""Giving each group of teams its table number."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import count, islice

from events.pairing.field import Field, Group


def number_tables(
    groups: Sequence[Group], field: Field, homes: Mapping[int, int], taken: Collection[int] = ()
) -> dict[int, Group]:
    """Fixed teams get their tables, and the rest fill the lowest free numbers with no gaps.

    `homes` gives the tables that teams should stay at, if those numbers are still in use.
    A team that stays takes the first seat.
    """
    tables: dict[int, Group] = {}

    def settle(waiting: Sequence[Group], wishes: Mapping[int, int]) -> list[Group]:
        left = []
        for group in waiting:
            hosts = [team for team in group if team in wishes and wishes[team] not in tables]
            if hosts:
                host = min(hosts, key=wishes.__getitem__)
                tables[wishes[host]] = (host, *(team for team in group if team != host))
            else:
                left.append(group)
        return left

    waiting = settle(groups, {t: table for t, table in field.fixed.items() if table not in taken})
    numbers = set(islice(free_tables({*tables, *taken, *field.skipped}), len(waiting)))
    waiting = settle(waiting, {team: table for team, table in homes.items() if table in numbers})
    tables.update(zip(sorted(numbers - tables.keys()), waiting, strict=True))
    return dict(sorted(tables.items()))


def free_tables(taken: Collection[int]) -> Iterator[int]:
    return (number for number in count(1) if number not in taken)
