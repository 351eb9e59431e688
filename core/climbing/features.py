"""How a network is told things: as small numbers, each with a ceiling.

Each value above zero owns one row of the network's first layer. Training compiles this module.
"""

from core.climbing.packed import SLOTS

Numbers = tuple[tuple[int, int], ...]
"""Pairs of a value and its ceiling."""

Features = tuple[Numbers, Numbers]
"""Plain numbers, then packed cards, which count as one number for each rank."""

MOST_ROWS = 192
"""More rows than any position and move select together."""


def select_rows(features: Features, first_row: int, rows: list[int]) -> int:
    """Write the rows that `features` select to the start of `rows`, and return how many."""
    numbers, card_sets = features
    row, found = first_row - 1, 0
    for value, ceiling in numbers:
        if value > 0:
            rows[found] = row + min(value, ceiling)
            found += 1
        row += ceiling
    for cards, ceiling in card_sets:
        for slot in range(SLOTS):
            count = cards >> 4 * slot & 15
            if count:
                rows[found] = row + slot * ceiling + min(count, ceiling)
                found += 1
        row += SLOTS * ceiling
    return found


def ceilings(features: Features) -> list[int]:
    """How many rows each feature owns, in order."""
    numbers, card_sets = features
    return [ceiling for _, ceiling in numbers] + [
        ceiling for _, ceiling in card_sets for _ in range(SLOTS)
    ]
