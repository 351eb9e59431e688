"""The computer's Zha Jin Hua."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random

import pytest

from core.cards import parse_cards
from core.deck import DECK_52
from core.game import Level, Move, Setup
from core.house import CHOICES, STANDARD, HouseRules
from core.zhajinhua.computer import choose
from core.zhajinhua.game import CALL, LOOK, ZhaJinHua, raise_to
from tools.arena.hands import applied, deal_for
from tools.arena.zhajinhua import RIVALS, match


def turns(hands: int) -> Iterator[ZhaJinHua]:
    """Every turn of hands under random house rules, between computers and the fixed strategies."""
    rng = Random(3)
    for number in range(hands):
        rules = HouseRules(**{name: rng.choice(values) for name, values in CHOICES.items()})  # type: ignore[arg-type]
        players = rng.choices([*[choose] * 4, *RIVALS.values()], k=rng.randint(2, 10))
        hand = ZhaJinHua.start(Setup(len(players), rules, deal_for(3, number)))
        while not hand.result:
            yield hand
            seat = hand.public.turn
            hand = applied(hand, seat, players[seat](hand.view(seat), rng))


def choices_with(cards: str, *rival_moves: Move, level: Level = Level.HARD) -> Counter[str]:
    """What the second of two players does, having looked, over many tries."""
    hand = ZhaJinHua.start(Setup(2, STANDARD, deal_for(0, 0), last_winner=1))
    for move in rival_moves:
        hand = applied(hand, 0, move)
    view = replace(applied(hand, 1, LOOK).view(1), known=parse_cards(cards))
    return Counter(choose(view, Random(seed), level).verb for seed in range(300))


def test_its_move_is_legal_under_any_house_rules() -> None:
    rng = Random(0)
    for hand in turns(100):
        seat = hand.public.turn
        assert {choose(hand.view(seat), rng, level) for level in Level} <= {*hand.legal_moves(seat)}


def test_swapping_hidden_cards_never_changes_a_choice() -> None:
    rng = Random(0)
    for number, hand in enumerate(turns(60)):
        seat = hand.public.turn
        known = hand.view(seat).known
        hidden = [card for card in DECK_52 if card not in (known or ())]
        rng.shuffle(hidden)
        hands = tuple(
            known if known and other == seat else (hidden.pop(), hidden.pop(), hidden.pop())
            for other in range(len(hand.dealt.hands))
        )
        swapped = replace(hand, dealt=replace(hand.dealt, hands=hands, rest=tuple(hidden)))
        for level in Level:
            seen, other = (choose(h.view(seat), Random(number), level) for h in (hand, swapped))
            assert seen == other


def test_a_great_hand_both_raises_and_hides_behind_a_call() -> None:
    assert choices_with("♠K ♥K ♦K", CALL).keys() == {"raise", "call"}


def test_a_poor_hand_mostly_folds_but_sometimes_bluffs() -> None:
    choices = choices_with("♠2 ♥4 ♦7", CALL)
    assert choices["fold"] > 3 * choices["raise"] > 0


def test_a_big_raise_means_more_from_a_rival_who_has_looked() -> None:
    assert "fold" not in choices_with("♠4 ♥4 ♦7", raise_to(10))
    assert choices_with("♠4 ♥4 ♦7", LOOK, raise_to(10)).keys() == {"fold"}


def test_it_sometimes_plays_blind() -> None:
    view = ZhaJinHua.start(Setup(4, STANDARD, deal_for(0, 0), last_winner=3)).view(0)
    assert {choose(view, Random(seed)).verb for seed in range(100)} == {"look", "call", "raise"}


@pytest.mark.parametrize("name", RIVALS)
def test_it_wins_points_from_a_fixed_strategy(name: str) -> None:
    gain = match(RIVALS[name], seats=2, hands=1000, seed=1, label=name)
    assert gain.mean > gain.margin


def test_easy_looks_at_once_and_pays_no_heed_to_a_big_raise() -> None:
    view = ZhaJinHua.start(Setup(4, STANDARD, deal_for(0, 0), last_winner=3)).view(0)
    assert {choose(view, Random(seed), Level.EASY) for seed in range(50)} == {LOOK}
    assert "fold" not in choices_with("♠4 ♥4 ♦7", LOOK, raise_to(10), level=Level.EASY)


def test_easy_loses_points_to_hard() -> None:
    gain = match(choose, 2, 2000, seed=1, label="easy", player=partial(choose, level=Level.EASY))
    assert gain.mean < -gain.margin
