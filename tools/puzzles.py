"""Make the endgame puzzles. The same seed gives the same file."""

import argparse
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from tqdm import tqdm

from core.climbing.ranks import DECK, format_ranks, without_ranks
from core.climbing.splits import pack, plays_needed, splits_of
from core.doudizhu.plays import Play
from core.doudizhu.puzzles import Position, Puzzle, best_line
from core.doudizhu.solver import Solver

MOST_LEADS = 24  # buttons
FEWEST_LEADS = 5
FIRST_CARDS, RIVAL_CARDS, MOST_RIVAL_CARDS = range(5, 8), range(4, 7), 7
MOST_CHANGES = 400
MOST_POSITIONS = 10_000  # so that the defence answers at once


class Grade(NamedTuple):
    puzzles: int
    cards: range  # in the hand that is to win
    traps: range  # turns, against the best defence, at which the obvious move loses


GRADES = (
    Grade(120, range(5, 8), range(1, 2)),
    Grade(110, range(7, 10), range(2, 3)),
    Grade(70, range(8, 10), range(3, 4)),
    Grade(12, range(9, 12), range(4, 9)),
)


def obvious(position: Position) -> Play | None:
    """The lowest play among those that leave the fewest plays; a pass only if there is none."""
    cards = pack(position.hand)
    splits = splits_of(cards, 0, 0)
    return min(
        filter(None, position.moves),
        key=lambda play: (play.is_bomb, plays_needed(cards - pack(play), splits), play.body[0]),
        default=None,
    )


def traps_in(position: Position) -> int:
    """0 unless there is just one winning lead, and it is not the obvious one."""
    if not FEWEST_LEADS <= len(position.moves) <= MOST_LEADS:
        return 0
    solver = Solver(position.hand, position.rival)
    if not solver.winning(*position.after(obvious(position))):
        return 0
    wins = solver.winning(*position)
    if len(wins) != 1 or solver.positions > MOST_POSITIONS:
        return 0
    own = [each for each, _ in best_line(solver, position) if each.side == 0]
    return sum(obvious(each) not in solver.winning(*each) for each in own)


def dealt(rng: Random) -> Position:
    size = rng.choice(FIRST_CARDS)
    cards = rng.sample(DECK, size + rng.choice(RIVAL_CARDS))
    return Position(0, tuple(sorted(cards[:size])), tuple(sorted(cards[size:])))


def changed(rng: Random, position: Position, most: int) -> Position:
    """With one card swapped or added. A new one is often of a rank that the hand holds."""
    hands = [[*position.hand], [*position.rival]]
    hand, spare = rng.choice(hands), without_ranks(DECK, (*hands[0], *hands[1]))
    if len(hand) >= (most if hand is hands[0] else MOST_RIVAL_CARDS) or rng.random() < 0.5:
        hand.pop(rng.randrange(len(hand)))
    hand.append(rng.choice([*spare, *(rank for rank in spare * 2 if rank in hand)]))
    return Position(0, tuple(sorted(hands[0])), tuple(sorted(hands[1])))


def of_grade(number: int, seed: int) -> Iterator[Puzzle]:
    """Few deals have several traps, so one that has any is changed for as long as it loses none."""
    rng, grade = Random(f"{seed} {number}"), GRADES[number - 1]
    while True:
        traps = traps_in(position := dealt(rng))
        for _ in range(MOST_CHANGES if traps else 0):
            if traps in grade.traps and len(position.hand) in grade.cards:
                yield Puzzle(number, format_ranks(position.hand), format_ranks(position.rival))
                break
            more = traps_in(other := changed(rng, position, grade.cards[-1]))
            if traps <= more < grade.traps.stop:
                position, traps = other, more


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    made = (
        puzzle
        for number, grade in enumerate(GRADES, 1)
        for puzzle in islice(of_grade(number, arguments.seed), grade.puzzles)
    )
    with arguments.file.open("w", buffering=1, encoding="ascii") as file:
        for puzzle in tqdm(made, total=sum(grade.puzzles for grade in GRADES)):
            print(*puzzle, file=file)


if __name__ == "__main__":
    main()
