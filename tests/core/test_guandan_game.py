"""A hand of Guandan and a match's levels, against the rules' own cases."""

from math import comb
from random import Random

import pytest

from core.guandan.ladder import Ladder, climbed, level_of, verdict
from core.guandan.tribute import refusers
from core.guandan.views import DECK
from core.house import HouseRules
from tests.guandan import after, cards, hand_of, typed

A = 14


def gifts(found):
    return [(giver, taker, str(card)) for giver, taker, card in found]


def test_a_pass_does_not_bar_playing_later_and_the_leader_must_play():
    hand = hand_of("39A", "4K5", "568", "689")
    assert typed(hand, "pass").reason == "must-lead"
    hand = after(hand, "3 pass 5 pass 9 K pass pass pass")
    assert (hand.waiting, hand.public.to_beat) == ((1,), None)


def test_the_partner_of_someone_who_went_out_unbeaten_leads():
    hand = after(hand_of("9", "4K", "56", "68"), "9 pass pass pass")
    assert (hand.waiting, hand.public.to_beat, hand.public.inherits_lead) == ((2,), None, True)


def test_nobody_inherits_the_lead_if_the_last_play_is_beaten():
    hand = after(hand_of("9", "4K", "56", "68"), "9 K pass pass")
    assert (hand.waiting, hand.public.inherits_lead) == ((1,), False)


@pytest.mark.parametrize(
    ("held", "moves", "points"),
    [
        (("9", "44", "T", "66"), "9 pass T", 3),
        (("9", "T", "J", "66"), "9 T J", 2),
        (("9", "T", "33", "J"), "9 T pass J", 1),
    ],
)
def test_the_winners_score_by_the_partners_place(held, moves, points):
    assert after(hand_of(*held), moves).result == ((points, -points) * 2, (0, 2))


def test_a_count_is_public_from_ten_down_or_by_the_house_rule():
    held = ("33445566889", "3", "4", "5")
    hand = after(hand_of("2" + held[0], "34", "45", "56"), "2")
    assert hand.public.count_shown(0) is None
    assert after(hand, "pass pass pass 9").public.count_shown(0) == 10
    assert hand_of(*held, rules=HouseRules(open_counts=True)).public.count_shown(0) == 11


def test_the_payer_gives_the_highest_card_that_is_not_wild_and_leads():
    hand = hand_of("♠7 TJ", "3", "4", "W ♠7 A", finishers=(0, 1, 2))
    assert [str(move) for move in hand.legal_moves(3)] == ["give ♠7"]
    assert {typed(hand, text).reason for text in ("W", "A", "7A")} == {"pay-highest"}
    assert typed(hand, "3", seat=1).reason == "tribute-first"
    hand = after(hand, "7")
    assert {typed(hand, text).reason for text in ("7", "J")} == {"return-low"}
    hand = after(hand, "10")
    assert (gifts(hand.public.tributes), gifts(hand.public.returns)) == (
        [(3, 0, "♠7")],
        [(0, 3, "♠10")],
    )
    assert (hand.waiting, hand.hands[3]) == ((3,), cards("W ♠A ♠T"))


def test_a_receiver_with_nothing_low_returns_the_lowest_and_a_partner_pays_too():
    hand = after(hand_of("♠7 QK", "3", "A4", "5", finishers=(0, 1, 3)), "A")
    assert [str(move) for move in hand.legal_moves(0)] == ["give ♠Q"]


@pytest.mark.parametrize(
    ("one", "three", "paid", "leader"),
    [
        ("♠A 3", "♣A 3", [(1, 0, "♠A"), (3, 2, "♣A")], 1),
        ("♠A 3", "♣7 3", [(3, 0, "♣7"), (1, 2, "♠A")], 3),
    ],
)
def test_both_losers_pay_after_partners_come_first_and_second(one, three, paid, leader):
    hand = after(hand_of("45", one, "68", three, finishers=(0, 2)), f"A {three[1]}")
    assert gifts(hand.public.tributes) == paid
    one_returned = after(hand, "4")
    assert (one_returned.public.returns, one_returned.view(1).cards) == ((), hand.view(1).cards)
    assert [one_returned.view(seat).gift for seat in range(4)] == [*cards("♠4"), None, None, None]
    hand = after(one_returned, "8")
    assert [gift.taker for gift in hand.public.returns] == [giver for giver, *_ in paid]
    assert hand.waiting == (leader,)


@pytest.mark.parametrize(
    ("held", "finishers", "shown"),
    [
        (("3", "4", "5", "RR"), (2, 0, 1), (3, 3)),
        (("3", "R", "5", "R"), (2, 0), (1, 3)),
        (("3", "R", "5", "R"), (2, 0, 1), ()),
    ],
)
def test_payers_who_hold_both_big_jokers_refuse_and_the_first_player_leads(held, finishers, shown):
    hand = hand_of(*held, finishers=finishers)
    assert (hand.public.refusers, hand.waiting) == (shown, (2,) if shown else (3,))


def test_tribute_is_refused_as_often_as_the_rules_say():
    rng, deck, refused = Random(0), list(DECK), {(3,): 0, (1, 3): 0}
    for _ in range(5000):
        rng.shuffle(deck)
        for payers in refused:
            refused[payers] += bool(refusers(payers, [deck[seat::4] for seat in range(4)]))
    assert [round(comb(n, 2) / comb(108, 2), 4) for n in (27, 54)] == [0.0607, 0.2477]
    assert [count / 5000 for count in refused.values()] == pytest.approx(
        [0.0607, 0.2477], abs=0.015
    )


def test_with_no_tribute_the_first_player_leads():
    hand = hand_of("3", "4", "5", "6", finishers=(1, 3), rules=HouseRules(tribute=False))
    assert (hand.public.givers, hand.waiting) == ((), (1,))


@pytest.mark.parametrize(
    ("levels", "owner", "finishers", "then", "level", "is_passed"),
    [
        ((13, 5), 0, (0, 2), (A, 5), "A", False),
        ((A, 9), 1, (0, 2), (A, 9), "A", False),
        ((A, A), 1, (0, 2), (A, A), "A", False),
        ((A, 9), 0, (0, 1, 3), (A, 9), "A", False),
        ((A, 9), 0, (1, 0, 3), (A, 11), "J", False),
        ((A, 9), 0, (2, 1, 0), (A, 9), "A", True),
    ],
)
def test_levels_rise_to_a_and_it_is_passed_only_at_home(
    levels, owner, finishers, then, level, is_passed
):
    ladder = climbed(Ladder(levels, finishers=(owner, owner + 2)), finishers, three_tries=False)
    assert (ladder.levels, level_of(ladder), ladder.is_passed) == (then, level, is_passed)


@pytest.mark.parametrize(("three_tries", "levels"), [(True, [A, A, 2]), (False, [A, A, A])])
def test_three_failures_at_a_send_a_team_back_only_by_the_house_rule(three_tries, levels):
    ladder, seen = Ladder((A, 5), finishers=(0, 2)), []
    for _ in levels:
        ladder = climbed(ladder, (0, 1, 3), three_tries)
        seen.append(ladder.levels[0])
    assert seen == levels


def test_a_team_that_was_sent_back_has_three_new_tries():
    ladder = climbed(Ladder((A, 5), (2, 0), (0, 2)), (1, 3), three_tries=True)
    assert (ladder.levels, ladder.failures) == ((2, 8), (0, 0))


def test_the_higher_level_leads_a_match_unless_a_was_passed():
    assert [verdict(Ladder(levels).carry).ahead for levels in ((5, 9), (9, 9))] == [(1, 3), ()]
    assert verdict(Ladder((A, A), finishers=(3, 1), is_passed=True).carry) == ((1, 3), True)
