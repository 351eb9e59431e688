"""Guandan's plays, against the rules' own cases and a brute-force substitution."""

from collections import Counter
from itertools import combinations, combinations_with_replacement, pairwise
from random import Random

import pytest

from core.cards import parse_cards
from core.deck import DECK_52, DECK_54
from core.guandan import legal_plays, readings
from tests.guandan import cards

RANKS = "23456789TJQKA"
PACKS = DECK_54 * 2


def play(text, level="7"):
    return max(readings(cards(text), level), key=lambda each: each.tier)


def shapes(plays):
    return {(str(each.kind), len(each.cards), each.rank) for each in plays}


def without_wilds(held):
    """The kind and rank of plain cards, straight from the rules' table."""
    faces = ["BR"[card.rank - 16] if card.suit is None else RANKS[card.rank - 2] for card in held]
    counts = Counter(faces)
    pattern, most = sorted(counts.values()), counts.most_common(1)[0][0]
    if len(counts) == 1:
        return {1: "single", 2: "pair", 3: "triple"}.get(len(faces), "bomb"), most
    if sorted(faces) == [*"BBRR"]:
        return "jokers", "R"
    if pattern == [2, 3]:
        return "full-house", most
    kind = {(1,) * 5: "straight", (2, 2, 2): "tube", (3, 3): "plate"}.get(tuple(pattern))
    if kind == "straight" and len({card.suit for card in held}) == 1:
        kind = "straight-flush"
    for line in (RANKS, "A" + RANKS[:-1]):
        if (
            kind
            and (run := "".join(f for f in line if f in counts)) in line
            and len(run) == len(counts)
        ):
            return kind, run[-1]
    return None


def by_substitution(held, level):
    [wild] = parse_cards(f"♥{level}")
    natural = [card for card in held if card != wild]
    suits = {natural[0].suit if natural else None, 0, 1}  # its own, and at least one other
    stand_ins = [card for card in DECK_52 if card.suit in suits] if natural else [wild]
    fills = combinations_with_replacement(stand_ins, len(held) - len(natural))
    found = {without_wilds([*natural, *fill]) for fill in fills} - {None}
    return {(kind, len(held), rank) for kind, rank in found}


def close_hand(rng, size, wilds):
    level, low = rng.choice(RANKS), rng.randrange(13)
    [wild] = parse_cards(f"♥{level}")
    span, suits = rng.choice((2, 3, 5, 6)), rng.choice((2, 4))
    near = [c for c in PACKS if c.suit is None or ((c.rank - low) % 13 < span and c.suit < suits)]
    near = [card for card in near if card != wild]
    return (*rng.sample(near, min(size - wilds, len(near))), *[wild] * wilds), level


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        *(("W", "single 7"), ("WW", "pair 7"), ("9WW", "triple 9")),
        *(
            (text, "")
            for text in ("WR", "BR", "BBRW", "999BR", "JQKA2", "KKAA22", "3344", "345678")
        ),
        *(("999RR", "full-house 9"), ("8BBWW", "full-house 8")),
        ("KK66W", "full-house K, full-house 6"),
        *(("999WW", "bomb 9, full-house 9"), ("99999", "bomb 9")),
        ("8899WW", "tube 9, tube T, plate 9"),
        ("3456W", "straight 6, straight 7"),
        ("345WW", "straight 5, straight 6, straight 7"),
        ("JQKAW", "straight A"),
        ("♠3456W", "straight-flush 6, straight-flush 7, straight 6, straight 7"),
        *(("♠34567", "straight-flush 7"), ("AAA222", "plate 2"), ("BBRR", "jokers R")),
    ],
)
def test_the_readings_in_the_rules(text, expected):
    found = [f"{each.kind} {each.rank}" for each in readings(cards(text), "7")]
    assert sorted(found) == sorted(filter(None, expected.split(", ")))


@pytest.mark.parametrize(
    "rising",
    [
        "2 A W B R",
        "AAAKK 77733",
        "AAA222 666777 888999 KKKAAA",
        "AAAA 7777 22222 77777 ♠A2345 ♠TJQKA 222222 88888888WW BBRR",
    ],
)
def test_what_beats_what(rising):
    for lower, higher in pairwise(map(play, rising.split())):
        assert higher.beats(lower) and not lower.beats(higher)


@pytest.mark.parametrize("equal", ["W ♠7", "999AA 99933", "888W 8888", "♠34567 ♣34567", "33 444"])
def test_what_does_not(equal):
    first, second = map(play, equal.split())
    assert not first.beats(second) and not second.beats(first)


def test_a_level_card_keeps_its_printed_place_in_a_run():
    assert play("23456", "2").beats(play("A2345", "2"))
    assert play("34567", "6").beats(play("23456", "6"))


@pytest.mark.parametrize("level", RANKS)
def test_there_are_191_plays_at_any_level(level):
    plays = legal_plays(PACKS, level)
    assert len(shapes(plays)) == len(plays) == 191
    assert Counter(str(each.kind) for each in plays) == {
        **{"single": 15, "pair": 15, "triple": 13, "full-house": 13, "straight": 10},
        **{"tube": 12, "plate": 13, "bomb": 89, "straight-flush": 10, "jokers": 1},
    }


@pytest.mark.parametrize("wilds", range(3))
def test_readings_are_those_that_substitution_finds(wilds):
    rng, kinds = Random(wilds), set()
    for _ in range(150 if wilds == 2 else 600):
        held, level = close_hand(rng, rng.choice((2, 3, 4, 5, 5, 5, 6, 6)), wilds)
        assert shapes(readings(held, level)) == by_substitution(held, level)
        kinds |= {each.kind for each in readings(held, level)}
    assert len(kinds) >= 6


@pytest.mark.parametrize("wilds", range(3))
def test_a_hand_lists_every_shape_that_any_of_its_cards_make(wilds):
    rng = Random(wilds)
    for _ in range(12):
        hand, level = close_hand(rng, 10, wilds)
        parts = {part for size in range(1, 11) for part in combinations(hand, size)}
        plays = legal_plays(hand, level)
        assert shapes(plays) == shapes(each for part in parts for each in readings(part, level))
        for each in plays:
            assert Counter(each.cards) <= Counter(hand) and each in readings(each.cards, level)
        last = rng.choice(plays)
        assert legal_plays(hand, level, last) == [each for each in plays if each.beats(last)]


def test_two_packs_hold_a_card_twice_and_a_level_must_be_one():
    assert len(parse_cards("♠A ♠A", packs=2)) == 2
    with pytest.raises(ValueError, match="♠A is named 3 times"):
        parse_cards("♠A ♠A ♠A", packs=2)
    with pytest.raises(ValueError, match="one character"):
        legal_plays((), "10")
