"""Where each row and each card goes. Sizes are chosen to stay readable at 300 pixels wide."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from bot.chat.pictures.faces import card_size
from core.cards import Card

WIDTH = 768
MARGIN = 12  # around and between rows
PADDING = 12  # inside a row
CARD_GAP = 14
LABEL_WIDTH = 56
EMPTY_ROW_HEIGHT = 112
LONGEST_TIER = 12
TIER_DROP = 0.66  # how much of a tier's height shows above the next: enough for its indexes

Tier = Sequence[Card | None]


@dataclass(frozen=True, slots=True)
class Row:
    """One hand. None is a card lying face down; the label is a seat number."""

    cards: tuple[Card | None, ...]
    label: str = ""
    winner: bool = False
    wilds: tuple[Card, ...] = ()


class Spot(NamedTuple):
    card: Card | None
    x: int
    y: int
    covered: bool


@dataclass(frozen=True, slots=True)
class Cell:
    row: Row
    x: int
    y: int
    width: int
    height: int
    spots: list[Spot]


@dataclass(frozen=True, slots=True)
class Layout:
    height: int
    card_width: int
    cells: list[Cell]


def lay_out(rows: Sequence[Row]) -> Layout:
    columns, card_width = _grid(rows)
    cell_width = (WIDTH - MARGIN) // columns - MARGIN
    indent = LABEL_WIDTH if any(row.label or row.winner for row in rows) else 0
    room = cell_width - indent - 2 * PADDING
    card_height = card_size(card_width)[1]
    drop = round(card_height * TIER_DROP)
    cells = []
    y = MARGIN
    for first in range(0, len(rows), columns):
        line = rows[first : first + columns]
        tier_count = max(len(_tiers(row.cards)) for row in line)
        height = 2 * PADDING + card_height + (tier_count - 1) * drop
        height = height if tier_count else EMPTY_ROW_HEIGHT
        x = (WIDTH + MARGIN - len(line) * (cell_width + MARGIN)) // 2
        for row in line:
            tiers = _tiers(row.cards)
            longest = max(map(len, tiers), default=1)
            step = min(card_width + CARD_GAP, (room - card_width) // max(longest - 1, 1))
            slack = room - card_width - step * (longest - 1)
            left = x + PADDING + indent + (slack // 2 if len(rows) == 1 else 0)
            spots = [
                Spot(
                    card,
                    left + place * step,
                    y + PADDING + depth * drop,
                    covered=depth < len(tiers) - 1 or (step < card_width and place < len(tier) - 1),
                )
                for depth, tier in enumerate(tiers)
                for place, card in enumerate(tier)
            ]
            cells.append(Cell(row, x, y, cell_width, height, spots))
            x += cell_width + MARGIN
        y += height + MARGIN
    return Layout(max(y, EMPTY_ROW_HEIGHT), card_width, cells)


def _grid(rows: Sequence[Row]) -> tuple[int, int]:
    """The number of columns, and the width of a card."""
    longest = max((len(row.cards) for row in rows), default=0)
    if len(rows) == 1:
        return 1, 176 if longest <= 4 else 124
    if longest > 3:
        return 1, 96
    return (2, 136) if len(rows) <= 6 else (3, 76)


def _tiers(cards: Tier) -> list[Tier]:
    """A long hand is fanned in tiers, split about evenly but not through a pair."""
    if len(cards) <= LONGEST_TIER:
        return [cards] if cards else []

    def awkwardness(cut: int) -> tuple[bool, int]:
        before, after = cards[cut - 1], cards[cut]
        parts_a_pair = before is not None and after is not None and before.rank == after.rank
        return parts_a_pair, abs(tiers * cut - len(cards))

    tiers = ceil(len(cards) / LONGEST_TIER)
    earliest = len(cards) - (tiers - 1) * LONGEST_TIER
    cut = min(range(earliest, LONGEST_TIER + 1), key=awkwardness)
    return [cards[:cut], *_tiers(cards[cut:])]
