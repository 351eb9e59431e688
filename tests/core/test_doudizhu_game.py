from dataclasses import replace

import pytest

from core.climbing.ranks import rank_of
from core.deck import DECK_54
from core.doudizhu import parse_ranks
from core.doudizhu.game import DouDizhu
from core.doudizhu.typed import read_bare
from core.fair import Deal
from core.game import Move, Refusal, Setup
from core.house import HouseRules


def after(moves, hands=None, **rules):
    """Seat 0 speaks first, and each move is by whoever is on turn."""
    hand = DouDizhu.start(Setup(3, HouseRules(**rules), Deal("00" * 32)))
    hand = replace(hand, public=replace(hand.public, turn=0))
    if hands:
        deck = list(DECK_54)

        def take(rank):
            return deck.pop([*map(rank_of, deck)].index(rank))

        held = tuple(tuple(map(take, parse_ranks(ranks))) for ranks in hands.split())
        hand = replace(hand, hands=held, dealt=replace(hand.dealt, rest=()))
    for move in moves.split(", "):
        hand = hand.apply(hand.public.turn, Move.parse(move))
    return hand


@pytest.mark.parametrize(
    ("moves", "grab", "landlord", "stake"),
    [
        ("bid 1, bid 3", False, 1, 3),
        ("bid 1, pass, bid 2", False, 2, 2),
        ("pass, bid 1, pass", False, 1, 1),
        ("bid 1, pass, pass", True, 0, 1),
        ("pass, pass, bid 1", True, 2, 1),
        ("bid 1, bid 1, bid 1, pass", True, 2, 4),
        ("bid 1, bid 1, bid 1, bid 1", True, 0, 8),
        ("pass, bid 1, bid 1, bid 1", True, 1, 4),
    ],
)
def test_who_becomes_landlord_and_for_how_much(moves, grab, landlord, stake):
    table = after(moves, grab=grab).public
    assert (table.landlord, table.turn) == (landlord, landlord)
    assert table.base * table.multiplier == stake
    assert sorted(table.cards_left) == [17, 17, 20]


@pytest.mark.parametrize(
    ("hands", "moves", "points"),
    [
        ("3A 45 67", "bid 1, pass, pass, play 3, play 4, pass, play A", (2, -1, -1)),
        ("34 56 78", "bid 3, play 3, pass, pass, play 4", (12, -6, -6)),  # spring
        ("34 5 78", "bid 2, pass, pass, play 3, play 5", (-8, 4, 4)),  # anti-spring
        ("345 6 78", "bid 3, play 3, pass, pass, play 4, play 6", (-6, 3, 3)),
        ("3BR 55556 78", "bid 3, play 3, play 5555, pass, play BR", (24, -12, -12)),
        ("3999945 67 8T", "bid 3, play 3, play 6, pass, pass, play 7", (-12, 6, 6)),
        ("344446A 57 8T", "bid 3, play 3, play 5, pass, play A, pass, pass, play 4444", None),
        (
            "344446AK 57 8T",
            "bid 3, play 3, play 5, pass, play A, pass, pass, play 44446K",
            (6, -3, -3),
        ),
    ],
)
def test_the_score(hands, moves, points):
    result = after(moves, hands).result
    assert (result and result.points) == points


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("bid 2, bid 2", "bad-bid"),
        ("bid 4", "bad-bid"),
        ("play 3", "still-bidding"),
        ("bid 3, bid 3", "bidding-over"),
        ("bid 3, play 3, pass, pass, pass", "must-lead"),
        ("bid 3, play 333", "not-held"),
        ("bid 3, play 9, play 9", "too-low"),
        ("bid 3, play 33, play A", "wrong-kind"),
    ],
)
def test_refusals(moves, reason):
    refusal = after(moves, "339 9A 45")
    assert isinstance(refusal, Refusal)
    assert refusal.reason == reason


def test_nothing_beats_the_rocket():
    assert after("bid 3, play BR, play 2222", "3BR 2222 4") == Refusal("unbeatable", "🃏B 🃏R")


@pytest.mark.parametrize(
    ("times", "words"),
    [
        (1, "不 不加倍 don’t_double 过"),
        (2, "加 翻倍 加两倍 2x Double_it"),
        (4, "超加 加4倍 ×4 超級加倍"),
    ],
)
def test_ways_to_double(times, words):
    view = after("bid 3", doubling=True).view(0)
    for typed in words.split():
        assert read_bare(typed.replace("_", " "), view, True) == Move("double", str(times))
