"""The computer's Dou Dizhu. Its strength is measured by the arena; these check its conduct."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from importlib.resources import files
from random import Random

import pytest

from core.climbing.ranks import DECK, Ranks, ranks_of
from core.climbing.splits import pack, plays_needed, splits_of
from core.doudizhu import legal_plays, parse_ranks, suggest
from core.doudizhu.computer.bidding import choose_bid, wants_landlord
from core.doudizhu.computer.network import Network
from core.doudizhu.definition import GAME
from core.doudizhu.game import DouDizhu
from core.doudizhu.plays import recognise
from core.game import Level, Setup
from core.house import HouseRules
from tools.arena import doudizhu
from tools.arena.figures import Estimate
from tools.arena.hands import applied, deal_for

STRONG, WEAK = parse_ranks("BR222AAKKQJT98765"), parse_ranks("33445788 99TJJQKK5")


def advice(hand: str, *history: str | None) -> str | None:
    play = suggest(parse_ranks(hand), (), [parse_ranks(turn) if turn else None for turn in history])
    return str(play) if play else None


def positions(hands: int, wildness: float) -> Iterator[DouDizhu]:
    """Every turn of some hands, in which a share `wildness` of the moves are random."""
    rng = Random(5)
    for number in range(hands):
        hand = DouDizhu.start(Setup(3, HouseRules(grab=number % 2 == 1), deal_for(1, number)))
        while not hand.result:
            yield hand
            seat = hand.public.turn
            move = GAME.choose(hand.view(seat), rng, Level.HARD)
            assert move in hand.legal_moves(seat)
            wild = rng.random() < wildness
            hand = applied(hand, seat, rng.choice(hand.legal_moves(seat)) if wild else move)


def test_swapping_hidden_cards_never_changes_a_choice() -> None:
    rng = Random(6)
    for hand in positions(6, wildness=0.3):
        seat = hand.public.turn
        hidden = [card for other in range(3) if other != seat for card in hand.hands[other]]
        rng.shuffle(hidden)
        hands = tuple(
            cards if other == seat else tuple(hidden.pop() for _ in cards)
            for other, cards in enumerate(hand.hands)
        )
        other_deal = DouDizhu.start(Setup(3, hand.public.rules, deal_for(2, 0))).dealt
        swapped = replace(hand, hands=hands, dealt=other_deal)
        assert GAME.choose(swapped.view(seat), rng, Level.HARD) == GAME.choose(
            hand.view(seat), rng, Level.HARD
        )


def test_a_peasant_bombs_its_partner_only_on_its_way_out() -> None:
    rng = Random(7)
    for _ in range(100):
        bomb = rng.choice([(16, 17), (9,) * 4, (15,) * 4])
        rest = rng.sample([rank for rank in DECK if rank > 4 and rank not in bomb], 3)
        for history in ([(3,), (4,)], [(3,), None, (4,), None]):
            play = suggest((*bomb, *(left := rest[: rng.randint(1, 3)])), (), history)
            is_sure = min(bomb) >= 15 and max(*bomb, *left) > 15 and recognise(left)
            assert play is None or not play.is_bomb or is_sure
    assert advice("9999", "3", "4") == "9999"


def test_it_goes_out_when_it_can_and_passes_when_it_must() -> None:
    assert advice("34567", "3456789TJQKA", None, None) == "34567"
    assert advice("33445566778899TTJ", "2") is None


def test_the_landlord_never_lets_a_peasant_with_one_card_keep_the_lead() -> None:
    history = ("3456789TJQK", None, None, "3334", "2224", None, None, "456789TJQKA", None, None)
    assert advice("5AABR", *history, "6", None) is not None


def test_history_may_hold_plays_or_ranks_and_threads_agree() -> None:
    views = [hand.view(hand.public.turn) for hand in positions(2, 0) if hand.public.turns]
    hands, kitties = [view.ranks for view in views], [ranks_of(v.public.kitty) for v in views]
    as_plays = [list(view.public.history) for view in views]
    as_ranks = [[list(play) if play else None for play in history] for history in as_plays]
    with ThreadPoolExecutor(4) as pool:
        in_threads = list(pool.map(suggest, hands, kitties, as_ranks))
    assert in_threads == list(map(suggest, hands, kitties, as_plays))


@pytest.mark.parametrize(
    "hand", ["333444555666777889TJ", "3344556677889 9TTJJQQ", "33334444555566667777"]
)
def test_the_densest_hands_get_a_legal_lead(hand: str) -> None:
    assert suggest(parse_ranks(hand), (), []) in legal_plays(parse_ranks(hand))


@pytest.mark.parametrize(
    ("hand", "history"),
    [
        ((), []),
        ((3,) * 5, []),
        ((2, 3), []),
        (DECK, []),
        ((5, 6), [(3, 4)]),
        ((5, 6), [None]),
        ((5, 6), [(3,), None, None, None]),
    ],
)
def test_an_impossible_question_is_refused(hand: Ranks, history: list[Ranks | None]) -> None:
    with pytest.raises(ValueError, match=r"not a hand|neither a play nor a pass"):
        suggest(hand, (), history)


@pytest.mark.parametrize(
    ("hand", "plays"),
    [
        ("3", 1),
        ("BR", 1),
        ("3334", 1),
        ("3456", 4),
        ("34556677889", 2),
        ("33344479", 1),
        ("JQKA2", 5),
    ],
)
def test_plays_needed(hand: str, plays: int) -> None:
    cards = pack(parse_ranks(hand))
    assert plays_needed(cards, splits_of(cards, 0, 0)) == plays


def test_a_strong_hand_bids_and_a_weak_one_passes() -> None:
    assert [choose_bid(STRONG, highest) for highest in range(4)] == [3, 3, 3, 0]
    assert [choose_bid(WEAK, highest) for highest in range(4)] == [0, 0, 0, 0]
    assert all(wants_landlord(STRONG, grabs) for grabs in range(-1, 3))
    assert not any(wants_landlord(WEAK, grabs) for grabs in range(-1, 3))


def test_the_weights_are_under_a_megabyte() -> None:
    assert len(files("core.doudizhu.computer").joinpath("weights.npz").read_bytes()) < 1_000_000


def test_it_beats_rlcards_rule_agent_in_rlcards_engine() -> None:
    """A sample this small only notices weights that no longer fit the features."""
    (_, win_rate), *_ = doudizhu.against_rule_agent(deals=40, seed=1)
    assert isinstance(win_rate, Estimate)
    assert win_rate.mean > 0.75


def test_threads_that_ask_at_once_share_one_reading_of_the_weights():
    Network._shipped.cache_clear()
    with ThreadPoolExecutor(8) as threads:
        networks = list(threads.map(lambda _: Network.trained(), range(8)))
    assert all(network is networks[0] for network in networks)
