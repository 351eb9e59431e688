from collections import Counter
from itertools import combinations, pairwise, permutations

import pytest

from core.cards import parse_cards as cards
from core.deck import DECK_52
from core.game import split_pot
from core.house import HouseRules
from core.zhajinhua import classify, compare, winners
from core.zhajinhua.hands import share_beaten

LOWEST, TRIPS, ACES, PAIR = map(cards, ("♠2♥3♣5", "♠K♥K♣K", "♠A♥A♣A", "♠9♥9♣4"))


def test_all_22100_hands_match_the_published_counts():
    hands = list(combinations(DECK_52, 3))
    counts = Counter((kind.value, kind.chinese) for kind in map(classify, hands))
    assert counts == {
        (5, "豹子"): 52,
        (4, "同花顺"): 48,
        (3, "同花"): 1096,
        (2, "顺子"): 720,
        (1, "对子"): 3744,
        (0, "单牌"): 16440,
    }
    assert sum(compare(hand, ACES) == 1 for hand in hands) == 60


def test_hands_rank_as_the_rules_list_them():
    best_first = """♠A♥A♣A ♠2♥2♣2 ♠Q♠K♠A ♠2♠3♠4 ♠A♠2♠3 ♠A♠K♠2 ♠A♠Q♠J ♠2♠3♠5 ♠Q♥K♣A ♠2♥3♣4 ♠A♥2♣3
        ♠A♥A♣2 ♠K♥K♣A ♠K♥K♣Q ♠2♥2♣A ♠A♥K♣J ♠K♥A♣2 ♠A♥Q♣J ♠6♥3♣2 ♠5♥4♣2 ♠5♥3♣2"""
    for better, worse in pairwise(map(cards, best_first.split())):
        assert (compare(better, worse), compare(worse, better)) == (1, -1)
    assert compare(cards("♠A♥K♣9"), cards("♦A♣K♥9")) == 0


def test_the_235_cycle_in_every_seat_order():
    assert compare(LOWEST, TRIPS) == compare(TRIPS, PAIR) == compare(PAIR, LOWEST) == 1
    assert compare(cards("♦2♦3♦5"), TRIPS) == -1
    for hands in permutations((LOWEST, TRIPS, PAIR, ACES)):
        assert winners(hands) == [hands.index(LOWEST)]
    assert winners([LOWEST, TRIPS, cards("♥2♣3♦5")]) == [0, 2]


@pytest.mark.parametrize(
    ("rules", "better", "worse"),
    [
        (HouseRules(two_three_five="off"), "♠A♥A♣A", "♠2♥3♣5"),
        (HouseRules(two_three_five="aces"), "♠2♥3♣5", "♠A♥A♣A"),
        (HouseRules(two_three_five="aces"), "♠K♥K♣K", "♠2♥3♣5"),
        (HouseRules(a23_high=True), "♠A♥2♣3", "♠K♥Q♣J"),
        (HouseRules(a23_high=True), "♠A♥K♣Q", "♠A♥2♣3"),
        (HouseRules(straight_over_flush=True), "♠A♥2♣3", "♠A♠K♠J"),
        (HouseRules(straight_over_flush=True), "♠2♠3♠5", "♠A♥A♣K"),
    ],
)
def test_house_rules(rules, better, worse):
    assert compare(cards(better), cards(worse), rules) == 1


def test_the_share_of_hands_beaten():
    assert share_beaten(ACES) == (22100 - 4 - 60) / 22100
    assert share_beaten(LOWEST) == 52 / 22100
    assert share_beaten(cards("♠2♥2♣3")) == 16440 / 22100


@pytest.mark.parametrize(
    "rules",
    [
        HouseRules(),
        HouseRules(two_three_five="aces", a23_high=True),
        HouseRules(straight_over_flush=True),
    ],
)
def test_the_share_beaten_agrees_with_playing_every_hand(rules):
    for hand in map(cards, ("♠2♥3♣5", "♠A♥A♣A", "♠7♥7♣7", "♠A♥2♣3", "♠K♠9♠4")):
        wins = sum(compare(hand, other, rules) == 1 for other in combinations(DECK_52, 3))
        assert share_beaten(hand, rules) == wins / 22100


@pytest.mark.parametrize("hand", [cards("♠A♥K"), cards("♠A♥K大王"), cards("♠A♥K") + cards("♠A")])
def test_only_three_plain_cards_are_a_hand(hand):
    with pytest.raises(ValueError, match="three different cards"):
        classify(hand)


def test_odd_points_go_to_the_earliest_winners():
    assert split_pot([1] * 5, winners=[4, 1, 2]) == [-1, 1, 1, -1, 0]
