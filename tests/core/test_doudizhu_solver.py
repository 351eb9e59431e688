"""The endgame solver beside a plain minimax, and the puzzles that it proves."""

from collections import Counter
from functools import cache
from itertools import islice
from random import Random

import pytest

from core.climbing.ranks import DECK, without_ranks
from core.doudizhu import legal_plays, parse_ranks, solve
from core.doudizhu.puzzles import Position, puzzles
from tools import puzzles as making


@cache
def minimax(hand, rival, last):
    """The winning moves, with no pruning."""
    moves = [*legal_plays(hand, last), *[None] * bool(last)]
    left = {move: without_ranks(hand, move or ()) for move in moves}
    return [move for move in moves if not left[move] or not minimax(rival, left[move], move)]


def test_it_agrees_with_a_plain_minimax():
    rng, outcomes = Random(1), Counter()
    for number in range(400):
        deck = DECK if number % 2 else [rank for rank in DECK if rank < 8 or rank > 14]
        cards = rng.sample(deck, 18)
        hand, rival = (tuple(sorted(cards[at : at + rng.randint(1, 7)])) for at in (0, 7))
        last = rng.choice([None, rng.choice(legal_plays(cards[14:]))])
        found = solve(hand, rival, last and last.ranks)
        assert found == minimax(hand, rival, last), (hand, rival, last)
        outcomes[bool(found), None in found] += 1
    assert len(outcomes) == 3


@pytest.mark.parametrize(
    ("hand", "rival", "last", "wins"),
    [
        ("399", "T", "", ["99"]),
        ("34", "5", "", []),
        ("3", "45", "K", []),
        ("5", "34", "K", ["None"]),
        ("3BR", "4444", "", ["BR"]),
    ],
)
def test_endings_that_can_be_seen_at_a_glance(hand, rival, last, wins):
    found = solve(parse_ranks(hand), parse_ranks(rival), parse_ranks(last) if last else None)
    assert [*map(str, found)] == wins


@pytest.mark.parametrize(
    ("hand", "last", "why"),
    [
        ((), None, "1 to 20"),
        (DECK, None, "1 to 20"),
        ((3,) * 5, None, "one deck"),
        ((3,), (4, 5), "not a play"),
    ],
)
def test_what_is_no_position_is_refused(hand, last, why):
    with pytest.raises(ValueError, match=why):
        solve(hand, (9,), last)


def test_every_puzzle_has_one_winning_lead_which_is_not_the_obvious_one():
    assert len({*puzzles()}) >= 300 and {each.grade for each in puzzles()} == {1, 2, 3, 4}
    for position in map(Position.of, puzzles()):
        [win] = solve(position.hand, position.rival)
        assert win != making.obvious(position)
        assert not Counter(position.hand + position.rival) - Counter(DECK)


def test_the_tool_makes_the_puzzles_that_are_shipped():
    assert [*islice(making.of_grade(1, seed=0), 3)] == puzzles()[:3]
