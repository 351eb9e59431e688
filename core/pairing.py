"""Seats a round, so that people meet again as seldom as possible and take each seat in turn."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, permutations, product
from random import Random

COMPUTER = 0
ATTEMPTS = 30
_TWO_COMPUTERS = 100  # at one table, counted as so many meetings

Side = tuple[int, ...]
"""One person, or two partners."""

Seating = tuple[int, ...]
"""A table's people, by seat."""


def seat_round(
    sides: Sequence[Side], seats: int, earlier: Sequence[Seating], seed: str
) -> list[Seating]:
    """Computers fill the short tables. `earlier` are the tables of the rounds so far."""
    each, random = seats // len(sides[0]), Random(seed)
    everyone = [*sides, *[(COMPUTER,) * len(sides[0])] * (-len(sides) % each)]
    met = Counter(pair for table in earlier for pair in permutations(table, 2))
    met[COMPUTER, COMPUTER] = _TWO_COMPUTERS

    def repeats(tables: list[list[Side]]) -> int:
        return sum(_meetings(met, a, b) for table in tables for a, b in combinations(table, 2))

    best = _matched(everyone, each, met, random)
    for _ in range(ATTEMPTS):
        if not repeats(best):
            break
        best = min(best, _matched(everyone, each, met, random), key=repeats)
    sat = Counter((person, seat) for table in earlier for seat, person in enumerate(table))
    return [_seated(table, sat) for table in best]


def _meetings(met: Counter[tuple[int, int]], one: Side, other: Side) -> int:
    """Squared, so that two second meetings are preferred to one third."""
    return sum(met[pair] ** 2 for pair in product(one, other))


def _matched(
    sides: list[Side], each: int, met: Counter[tuple[int, int]], random: Random
) -> list[list[Side]]:
    """Each table starts with one side, and each matching adds one more to every table."""
    import networkx  # only here, as it takes 20 MB and most bots hold no club night

    drawn, count = random.sample(sides, len(sides)), len(sides) // each
    tables = [[side] for side in drawn[:count]]
    for first in range(count, len(drawn), count):
        graph: networkx.Graph[int] = networkx.Graph()
        for table, side in product(range(count), range(first, first + count)):
            cost = sum(_meetings(met, drawn[side], other) for other in tables[table])
            graph.add_edge(table, side, weight=cost)
        for table, side in map(sorted, networkx.min_weight_matching(graph)):
            tables[table].append(drawn[side])
    return tables


def _seated(table: list[Side], sat: Counter[tuple[int, int]]) -> Seating:
    """Partners sit opposite."""
    ways = (
        tuple(person for across in zip(*turned, strict=True) for person in across)
        for order in permutations(table)
        for turned in product(*map(permutations, order))
    )
    return min(
        ways, key=lambda way: sum(sat[p, seat] ** 2 for seat, p in enumerate(way) if p != COMPUTER)
    )
