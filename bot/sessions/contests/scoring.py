"""People's scores in contests, from their tries and the tallies."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from bot.sessions.transaction import Transaction
from bot.store import people, tallies
from bot.store.tallies import Position
from bot.store.tries import Try
from core import matchpoints

Scores = dict[Position, dict[int, float]]
"""What each number of points scores."""


class Placing(NamedTuple):
    """One person's, in a day or a night."""

    place: int
    person: int
    name: str
    mean: float
    scores: tuple[float | None, ...]  # None for a deal that they have not finished


def of_contests(tx: Transaction, contest_ids: Collection[str]) -> Scores:
    found = tallies.of(tx.db, contest_ids).items()
    return {at: matchpoints.scores(tally) for at, tally in found if sum(tally.values()) > 1}


def of_try(scores: Scores, one: Try) -> float | None:
    return None if one.points is None else scores[one.contest, one.number, one.seat][one.points]


def lines(
    tx: Transaction, found: Iterable[Try], deals: Mapping[tuple[str, int], int]
) -> list[Placing]:
    """The best first. `deals` has the place among them of each deal that counts."""
    scores = of_contests(tx, {contest_id for contest_id, _ in deals})
    own: defaultdict[int, list[float | None]] = defaultdict(lambda: [None] * len(deals))
    for each in found:
        if (place := deals.get((each.contest, each.number))) is not None:
            own[each.person_id][place] = of_try(scores, each)
    names = people.names(tx.db, own.keys())
    means = [matchpoints.mean(own[person], len(deals)) for person in names]
    ranked = zip(matchpoints.places(means), names, names.values(), means, strict=True)
    return sorted(Placing(*line, tuple(own[line[1]])) for line in ranked)
