"""癞子, against the rules' own cases and a brute-force substitution."""

from collections import Counter
from itertools import combinations_with_replacement, product
from random import Random

import pytest

from core.climbing.ranks import DECK, format_ranks
from core.doudizhu import legal_plays, parse_ranks
from core.doudizhu.menu import menu
from core.doudizhu.moves import play_move, plays_named
from core.doudizhu.plays import recognise
from core.doudizhu.wilds import readings
from core.game import Move

SEVEN = 7


def ranks(text):
    return parse_ranks(text.replace("W", "7"))


def bomb(text):
    return next(play for play in readings(ranks(text), SEVEN) if play.is_bomb)


def by_substitution(cards, wild):
    """The kind and body of each plain play that comes of giving the wilds every rank."""
    natural = tuple(rank for rank in cards if rank != wild)
    fills = combinations_with_replacement(range(3, 16), len(cards) - len(natural))
    plays = [recognise(natural + fill) for fill in fills] if natural else [recognise(cards)]
    return {(play.kind, play.body) for play in plays if play}


def hand_with(wilds, size, rng):
    """Its ranks lie close together, so that it has long plays."""
    wild, low = rng.randrange(3, 16), rng.randrange(3, 13)
    near = [rank for rank in DECK if rank != wild and low <= rank < low + rng.choice((6, 7, 15))]
    return tuple(sorted(rng.sample(near, min(size - wilds, len(near))) + [wild] * wilds)), wild


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("W", {"single 7"}),
        ("WW", {"pair 77"}),
        ("WWW", {"trio 777"}),
        ("WWWW", {"bomb 7777"}),
        ("WB", set()),
        ("999W", {"bomb 9999", "trio-single 999"}),
        ("99WW", {"bomb 9999", "trio-single 999"}),
        ("3456W", {"straight 34567"}),
        ("89TJW", {"straight 789TJ", "straight 89TJQ"}),
        ("JQKAW", {"straight TJQKA"}),
        ("8899W", {"trio-pair 888", "trio-pair 999"}),
    ],
)
def test_the_readings_in_the_rules(cards, expected):
    found = readings(ranks(cards), SEVEN)
    assert sorted(f"{play.kind} {format_ranks(play.body)}" for play in found) == sorted(expected)
    assert all(play.ranks == ranks(cards) for play in found)


def test_bombs_rise_from_soft_to_hard_to_four_wilds_to_the_rocket():
    rising = [*map(bomb, ("333W", "444W", "222W", "3333", "2222", "WWWW", "BR"))]
    for (low, a), (high, b) in product(enumerate(rising), repeat=2):
        assert b.beats(a) == (high > low)
    assert not bomb("333W").beats(bomb("33WW")) and not bomb("33WW").beats(bomb("333W"))
    assert legal_plays(ranks("W"), ranks("8"), SEVEN) == []


@pytest.mark.parametrize("wilds", range(5))
def test_a_hands_plays_are_those_that_substitution_finds(wilds):
    rng = Random(wilds)
    for _ in range(3):
        hand, wild = hand_with(wilds, 14 - wilds // 2 * 2, rng)
        counts = Counter(hand)
        parts = (
            tuple(rank for rank, n in zip(counts, taken, strict=True) for _ in range(n))
            for taken in product(*(range(count + 1) for count in counts.values()))
        )
        expected = [
            (part, *found) for part in parts if part for found in by_substitution(part, wild)
        ]
        plays = legal_plays(hand, wild=wild)
        assert sorted((play.ranks, play.kind, play.body) for play in plays) == sorted(expected)
        for last in rng.sample(plays, min(len(plays), 10)):
            assert set(legal_plays(hand, last, wild)) == {p for p in plays if p.beats(last)}


def test_long_plays_read_as_substitution_reads_them_and_their_moves_keep_the_reading():
    rng = Random(0)
    for number in range(40):
        hand, wild = hand_with(1 + number % 4, 20, rng)
        for play in sorted(rng.sample(legal_plays(hand, wild=wild), 12), key=len)[-2:]:
            found = readings(play.ranks, wild)
            assert {(each.kind, each.body) for each in found} == by_substitution(play.ranks, wild)
            assert plays_named(play_move(play, wild), wild)[1] == [play]
            assert len(play_move(play, wild).arg) <= 30


def test_the_picker_reaches_every_play_of_a_hand_with_four_wilds(monkeypatch):
    hand = ranks("33445566WWWW8899TJQK")
    plays, reached, paths = legal_plays(hand, wild=SEVEN), set(), [""]
    monkeypatch.setattr("core.doudizhu.menu.likeliest_first", lambda *_: plays)
    while paths:
        page = menu(hand, None, path := paths.pop(), SEVEN)
        assert 0 < len(page.plays) + len(page.folders) <= 90 and len(path) <= 36
        reached.update(page.plays)
        paths += [folder.path for folder in page.folders]
    assert reached == set(plays)


@pytest.mark.parametrize(
    ("typed", "body"),
    [
        *((text, "888") for text in ("8899w当8", "8899✨=888", "8899 wilds as 88899")),
        *((text, "89TJQ") for text in ("89TJ 癞子当Q", "89TJW=8-Q", "顺子89 10 Jw=8到Q")),
        *((text, "9999") for text in ("炸弹 999w", "999w 炸弹", "9997=bomb", "軟炸 9997")),
        *(("三带一 9997", "999"), ("3456 癞子当7", "34567"), ("8w=8", "88"), ("炸弹8", "8888")),
        ("two 8s", "88"),
    ],
)
def test_ways_to_say_which_reading(typed, body):
    [play] = plays_named(Move("play", typed), SEVEN)[1]
    assert format_ranks(play.body) == body
