"""Pairing teams with the fewest rematches, by maximum-weight matching."""

from collections.abc import Callable, Collection, Sequence
from itertools import combinations, islice

from events.pairing.field import Group, Past

Cost = Callable[[int, int], int]  # how far a pair of teams is from what the movement wants
Edges = dict[tuple[int, int], int]  # costs, by the two ends' positions
FIRST_REACH = 6
LONGEST_LINE = 256


def pair_up(teams: Sequence[int], past: Past, cost: Cost) -> list[Group]:
    """Pair an even number of teams: fewest rematches, then fewest repeats, then least cost.

    `teams` has likely opponents near each other, which allows two short cuts. A long line is paired
    in halves, and a team is offered only the nearest teams that it has not been drawn with. Their
    result is kept only if it pairs everybody with no repeat, the best possible. Otherwise
    the reach doubles, until every pair is offered. Only small fields get that far: one over twice
    as large as any team's count of opponents always has a pairing with no repeat (Dirac's theorem).
    """
    if len(teams) > LONGEST_LINE:
        middle = len(teams) // 4 * 2
        halves = pair_up(teams[:middle], past, cost) + pair_up(teams[middle:], past, cost)
        if not any(pair in past.drawn for pair in halves):
            return halves
    reach = FIRST_REACH
    while 2 * reach < len(teams):
        pairs = _cheapest(len(teams), _new_neighbours(teams, past, cost, reach))
        if 2 * len(pairs) == len(teams):
            break
        reach *= 2
    else:
        pairs = _cheapest(len(teams), _every_pair(teams, past, cost))
    return [(teams[one], teams[other]) for one, other in pairs]


def rematch_floor(teams: Sequence[int], past: Past, spare: int, among: Collection[int]) -> int:
    """The fewest rematches when any `spare` teams from `among` may be left out of the pairing."""
    size = len(teams)
    edges = {(i, j): int(teams[j] in past.met[teams[i]]) for i, j in combinations(range(size), 2)}
    edges |= {(i, size + n): 0 for i in range(size) if teams[i] in among for n in range(spare)}
    return sum(edges[pair] for pair in _cheapest(size + spare, edges))


def _new_neighbours(teams: Sequence[int], past: Past, cost: Cost, reach: int) -> Edges:
    edges = {}
    for i, team in enumerate(teams):
        for others in (range(i + 1, len(teams)), range(i - 1, -1, -1)):
            for j in islice((j for j in others if (team, teams[j]) not in past.drawn), reach):
                if (pair := (min(i, j), max(i, j))) not in edges:
                    edges[pair] = cost(teams[pair[0]], teams[pair[1]])
    return edges


def _every_pair(teams: Sequence[int], past: Past, cost: Cost) -> Edges:
    """Weighted so that one rematch outweighs all repeats, and one repeat all movement costs."""
    pairs = {(i, j): (teams[i], teams[j]) for i, j in combinations(range(len(teams)), 2)}
    costs = {ends: cost(*pair) for ends, pair in pairs.items()}
    repeat = len(teams) * (max(costs.values(), default=0) + 1)
    rematch = len(teams) * repeat * (max(past.drawn.values(), default=0) + 1)
    return {
        ends: rematch * (other in past.met[one]) + repeat * past.drawn[one, other] + costs[ends]
        for ends, (one, other) in pairs.items()
    }


def _cheapest(size: int, edges: Edges) -> list[tuple[int, int]]:
    """The cheapest of the largest matchings."""
    import rustworkx  # late: it brings in NumPy, which would slow every command's start

    ceiling = max(edges.values(), default=0) + 1
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(size))
    graph.add_edges_from([(i, j, ceiling - cost) for (i, j), cost in edges.items()])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(pair), max(pair)) for pair in matching)
