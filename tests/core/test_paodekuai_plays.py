"""The plays, against the rules' own cases and counts, and against trying every set of cards."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from core.climbing.ranks import ranks_of
from core.doudizhu import parse_ranks
from core.paodekuai import legal_plays
from core.paodekuai.plays import readings
from core.paodekuai.views import DECK

ACE = 14


def listed(hand, last=None, **rules):
    plays = legal_plays(parse_ranks(hand), last and parse_ranks(last), **rules)
    return sorted(map(str, plays))


@pytest.mark.parametrize(
    ("hand", "last", "plays"),
    [
        ("3344", None, "3 4 33 44 3344"),
        ("555", None, "5 55 555"),
        ("5559", "44478", "5559"),
        ("55589K", "44478", "55589 5558K 5559K"),
        ("55556", "44478", "5555 55556"),
        ("555666777", "33344489TJ", "555666777"),
        ("JQKA2", "34567", ""),
        ("5555", "44478", "5555"),
        ("KKAA2", "QQ", "KK AA"),
        ("3333", "4444", ""),
        ("AAA3", "4444", ""),
        ("555666TJQK3", "3334445556", "3555666TJQ 3555666TJK 3555666TQK 3555666JQK 555666TJQK"),
        ("444555TJQK", "3334445556", ""),
    ],
)
def test_the_cases_of_the_rules(hand, last, plays):
    assert listed(hand, last) == sorted(plays.split())


def test_a_body_that_is_found_twice_is_the_higher():
    [play] = [p for p in legal_plays(parse_ranks("3334445556K")) if str(p) == "3334445556"]
    assert (play.body, play.kickers) == ((4, 4, 4, 5, 5, 5), (3, 3, 3, 6))


def test_four_alike_are_a_bomb_even_as_a_last_play():
    assert [play.kind for play in readings((5, 5, 5, 5), is_last=True)] == ["bomb"]


def test_by_a_house_rule_three_aces_are_the_highest_bomb():
    assert listed("AAA3", "KKKK", aces_bomb=True) == ["AAA"]
    assert listed("KKKK", "AAA", aces_bomb=True) == []
    assert listed("AAA345", "44478", aces_bomb=True) == ["34AAA", "35AAA", "45AAA", "AAA"]


def test_what_is_no_play_cannot_be_beaten():
    with pytest.raises(ValueError, match="not a play"):
        legal_plays((5, 6), (3, 4))


def test_the_deck_has_so_many_bodies_of_each_kind():
    assert len(DECK) == 48 and "♠A" not in map(str, DECK)
    assert [str(card) for card in DECK if card.rank == 2] == ["♠2"]
    bodies, whole = set(), Counter(ranks_of(DECK))
    for width, low, length in product(range(1, 5), range(3, 16), range(1, 14)):
        body = Counter(dict.fromkeys(range(low, low + length), width))
        for kickers in range(7) if body <= whole else ():
            ranks = [*body.elements(), *sorted(whole - body)[:kickers]]
            found = readings(ranks, is_last=False) if len(ranks) <= 16 else ()
            bodies |= {(play.kind, play.body) for play in found}
    kinds = {"single": 13, "pair": 12, "pair-run": 56, "straight": 36}
    assert Counter(k for k, _ in bodies) == kinds | {"trio-two": 12, "airplane": 21, "bomb": 11}


def meanings(counts, is_last):
    """The rules again, from the cards' side: each (kind, length, lowest rank) that they can be."""
    ranks, size, widths = sorted(counts), sum(counts.values()), set(counts.values())
    is_run = ranks[-1] - ranks[0] == len(ranks) - 1 and ranks[-1] <= ACE
    if len(ranks) == 1 and size != 3:
        return [({1: "single", 2: "pair", 4: "bomb"}[size], 1, ranks[0])]
    if is_run and (widths == {2} or (widths == {1} and size >= 5)):
        return [("pairs" if widths == {2} else "straight", len(ranks), ranks[0])]
    return [
        ("trios", length, low)
        for length in range(1, 6)
        if size == 5 * length or (is_last and size < 5 * length)
        for low in ranks
        if all(counts.get(rank, 0) >= 3 for rank in range(low, low + length))
    ]


def is_higher(meaning, last):
    is_alike = meaning[:2] == last[:2]
    return meaning[2] > last[2] if is_alike else meaning[0] == "bomb"


def every_play(hand):
    held = Counter(hand)
    for picks in product(*(range(count + 1) for count in held.values())):
        counts = {rank: count for rank, count in zip(held, picks, strict=True) if count}
        if counts and (found := meanings(counts, counts == held)):
            yield tuple(Counter(counts).elements()), found


@pytest.mark.parametrize("seed", range(40))
def test_plays_are_those_found_by_trying_every_set_of_cards(seed):
    rng = Random(seed)
    low = rng.randrange(3, 11)
    # Half the hands come from a few ranks, and so are rich in trios, airplanes and bombs.
    pool = [rank for rank in ranks_of(DECK) if seed % 2 or low <= rank < low + 6]
    hand = sorted(rng.sample(pool, rng.choice((5, 8, 9, 12, 15, 16))))
    possible = dict(every_play(hand))
    assert sorted(play.ranks for play in legal_plays(hand)) == sorted(possible)
    lower = [rank for rank in ranks_of(DECK) if rank < low + 3]
    rivals = [
        play for play in every_play([*sorted(rng.sample(lower, 12)), 15]) if len(play[0]) < 13
    ]
    for last, found in rng.sample(rivals, min(len(rivals), 25)):
        answers = [r for r, ways in possible.items() if any(is_higher(w, max(found)) for w in ways)]
        assert sorted(play.ranks for play in legal_plays(hand, last)) == sorted(answers), last
