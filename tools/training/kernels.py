"""The inner loops of self-play, compiled by Numba along with the features that `core` defines."""

from collections.abc import Callable
from inspect import getmembers, isfunction
from typing import Any, NamedTuple, TypeVar, cast

import numba
import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray

from core.doudizhu import features, packed, position, shape
from core.doudizhu.features import move_features, position_features, select_rows
from core.doudizhu.network import FIRST_MOVE_ROW
from core.doudizhu.packed import contains
from core.doudizhu.plays import legal_plays
from core.doudizhu.position import BOMB, PASS, Move, are_partners, move_of, position_of
from core.doudizhu.ranks import DECK
from core.doudizhu.shape import plays_needed, splits_of

Array = Any
"""Inside a kernel, arrays stand in for the lists and named tuples that `core` is typed with."""

MOVE = np.dtype([(name, np.int64) for name in Move._fields])
MOST_MOVES = 1024
PLAYING = -1

_Function = TypeVar("_Function", bound=Callable[..., object])

for _module in (packed, shape, position, features):
    for _, _function in getmembers(_module, isfunction):
        if _function.__module__ == _module.__name__:
            register_jitable(_function)


def compiled(function: _Function) -> _Function:
    return cast(_Function, numba.njit(fastmath=True, error_model="numpy")(function))


class Catalogue(NamedTuple):
    """The pass, then every play. Plays of one kind and body lie together, as a family."""

    moves: NDArray[np.void]
    bodies: NDArray[np.int64]
    family_starts: NDArray[np.int64]


def build_catalogue() -> Catalogue:
    plays = legal_plays(DECK)
    families: dict[object, tuple[int, int]] = {}
    for index, play in enumerate(plays, start=1):
        families.setdefault((play.kind, play.body), (packed.pack(play.body), index))
    bodies, starts = zip(*families.values(), strict=True)
    moves = np.array([PASS, *map(move_of, plays)], dtype=MOVE)
    return Catalogue(moves, np.array(bodies), np.array([*starts, len(moves)]))


@compiled
def list_choices(catalogue: Array, hand: int, history: Array, choices: Array) -> int:
    """Write the catalogue indexes of the moves that `suggest` would weigh; return how many."""
    moves, bodies, starts = catalogue
    turns = len(history)
    faced = turns - 1 if turns and history[turns - 1].cards else turns - 2
    leading = faced < 0 or not history[faced].cards
    may_bomb = leading or not are_partners(turns % 3, faced % 3)
    found = 0
    if not leading:
        choices[0], found = 0, 1
    for family in range(len(bodies)):
        if not contains(hand, bodies[family]):
            continue
        head = moves[starts[family]]
        if not leading:
            last = history[faced]
            if head.kind == last.kind:
                if head.length != last.length or head.slot <= last.slot:
                    continue
            elif head.kind < max(BOMB, last.kind):
                continue
        for index in range(starts[family], starts[family + 1]):
            cards = moves[index].cards
            if cards == hand:
                choices[0] = index
                return 1
            if contains(hand, cards) and (may_bomb or head.kind < BOMB):
                choices[found] = index
                found += 1
    return found


@compiled
def advance(catalogue: Array, games: Array, chosen: Array, winners: Array) -> None:
    """Make each game's chosen move, then all forced ones, up to the next choice or the end."""
    hands, _, histories, turns = games
    choices = np.empty(MOST_MOVES, np.int64)
    for game in range(len(hands)):
        index = chosen[game]
        winners[game] = PLAYING
        while True:
            seat = turns[game] % 3
            histories[game, turns[game]] = catalogue.moves[index]
            hands[game, seat] -= catalogue.moves[index].cards
            turns[game] += 1
            if not hands[game, seat]:
                winners[game] = seat
                break
            history = histories[game, : turns[game]]
            if list_choices(catalogue, hands[game, (seat + 1) % 3], history, choices) > 1:
                break
            index = choices[0]


@compiled
def describe(catalogue: Array, games: Array, offer: Array) -> None:
    """Fill `offer` with every game's choices and the first-layer rows that they select."""
    hands, kitties, histories, turns = games
    starts, choices, position_rows, position_counts, move_rows, move_counts = offer
    for game in range(len(hands)):
        hand, history = hands[game, turns[game] % 3], histories[game, : turns[game]]
        start = starts[game]
        starts[game + 1] = start + list_choices(catalogue, hand, history, choices[start:])
        seen = position_of(hand, kitties[game], history)
        splits = splits_of(hand, seen.unseen, seen.longest_rival)
        plays_now = plays_needed(hand, splits)
        shared = position_features(seen, history, plays_now)
        position_counts[game] = select_rows(shared, 0, position_rows[game])
        for at in range(start, starts[game + 1]):
            own = move_features(seen, catalogue.moves[choices[at]], splits, plays_now)
            move_counts[at] = select_rows(own, FIRST_MOVE_ROW, move_rows[at])


@compiled
def add_rows(table: Array, rows: Array, count: int, sums: Array) -> None:
    # Four at a time, because the stores cost more than the additions.
    for at in range(0, count - 3, 4):
        a, b, c, d = rows[at], rows[at + 1], rows[at + 2], rows[at + 3]
        for unit in range(len(sums)):
            sums[unit] += table[a, unit] + table[b, unit] + table[c, unit] + table[d, unit]
    for at in range(count - count % 4, count):
        a = rows[at]
        for unit in range(len(sums)):
            sums[unit] += table[a, unit]


@compiled
def first_layer(table: Array, bias: Array, offer: Array, hidden: Array) -> None:
    """The first layer's activations for every choice, summing each position's rows only once."""
    starts, _, position_rows, position_counts, move_rows, move_counts = offer
    for game in range(len(position_rows)):
        shared = bias.copy()
        add_rows(table, position_rows[game], position_counts[game], shared)
        for at in range(starts[game], starts[game + 1]):
            sums = hidden[at]
            for unit in range(len(sums)):
                sums[unit] = shared[unit]
            add_rows(table, move_rows[at], move_counts[at], sums)
            for unit in range(len(sums)):
                sums[unit] = max(sums[unit], np.float32(0))


@compiled
def best_choices(scores: Array, starts: Array) -> Array:
    """Where each game's highest score lies."""
    best = np.empty(len(starts) - 1, np.int64)
    for game in range(len(best)):
        best[game] = starts[game] + np.argmax(scores[starts[game] : starts[game + 1]])
    return best


@compiled
def gather_rows(offer: Array, picks: Array, rows: Array, counts: Array) -> None:
    """Copy out all the rows of each game's picked choice: its position's, then its own."""
    _, _, position_rows, position_counts, move_rows, move_counts = offer
    for game, at in enumerate(picks):
        shared, own = position_counts[game], move_counts[at]
        rows[game, :shared] = position_rows[game, :shared]
        rows[game, shared : shared + own] = move_rows[at, :own]
        counts[game] = shared + own


@compiled
def sum_rows(table: Array, rows: Array, counts: Array) -> Array:
    sums = np.zeros((len(rows), table.shape[1]), np.float32)
    for sample in range(len(rows)):
        add_rows(table, rows[sample], counts[sample], sums[sample])
    return sums


@compiled
def spread_rows(errors: Array, rows: Array, counts: Array, table_rows: int) -> Array:
    """The gradient of `sum_rows` with respect to its table."""
    gradient = np.zeros((table_rows, errors.shape[1]), np.float32)
    for sample in range(len(rows)):
        for row in rows[sample, : counts[sample]]:
            for unit in range(errors.shape[1]):
                gradient[row, unit] += errors[sample, unit]
    return gradient


@compiled
def accumulate(table: Array, continues: Array, backwards: bool) -> None:
    """Running sums, in place, over each feature's rows. `continues` marks all but its first."""
    for step in range(1, len(table)):
        row = len(table) - step if backwards else step
        if continues[row]:
            target, source = (
                (table[row - 1], table[row]) if backwards else (table[row], table[row - 1])
            )
            for unit in range(len(target)):
                target[unit] += source[unit]
