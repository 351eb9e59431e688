import pytest

from core.cards import parse_cards
from core.fair import Dealt
from core.game import Move, Refusal
from core.house import HouseRules
from core.zhajinhua.game import PublicView, ZhaJinHua

HIGH, SAME_HIGH, PAIR, TRIPS, RUN, LOWEST = "♠K♥9♣4 ♥K♣9♦4 ♠7♥7♣2 ♠Q♥Q♣Q ♦6♦7♦8 ♠2♥3♣5".split()  # noqa: SIM905


def play(hands, moves, **rules):
    """The last seat deals. Moves are like "0 call, 1 compare 3"; the last may be refused."""
    seats = len(hands)
    deal = Dealt(1, tuple(map(parse_cards, hands)), (), seats - 1)
    betting = PublicView(HouseRules(**rules), seats - 1, 0, (1,) * seats, tuple(range(seats)))
    hand = ZhaJinHua(deal, betting)
    for step in moves.split(", "):
        seat, _, move = step.partition(" ")
        hand = hand.apply(int(seat), Move.parse(move))
    return hand


def test_looking_doubles_the_price_and_a_raise_also_calls():
    hand = play([HIGH, PAIR, RUN], "1 look, 0 raise 2, 1 raise 5, 2 call, 0 raise 10")
    assert hand.public.paid == (1 + 2 + 10, 1 + 10, 1 + 5)


def test_the_challenger_loses_a_tie():
    assert play([HIGH, SAME_HIGH], "0 compare 2").result.points == (-2, 2)


def test_a_round_ends_when_the_turn_passes_the_dealers_seat_even_if_empty():
    hand = play([HIGH, PAIR, RUN, TRIPS], "3 fold, 0 call, 1 call")
    assert (hand.public.round, hand.waiting) == (1, (2,))
    hand = hand.apply(2, Move("call"))
    assert (hand.public.round, hand.waiting) == (2, (0,))


def test_folding_out_of_turn_leaves_the_turn_alone():
    hand = play([HIGH, PAIR, RUN], "1 fold")
    assert (hand.waiting, hand.stamp.turn) == ((0,), 0)
    assert hand.apply(0, Move("compare", "3")).result.points == (-2, -1, 3)


def test_the_forced_show_splits_a_tie_and_lets_235_beat_trips():
    calls = ", ".join(["0 call, 1 call, 2 call"] * 5)
    assert play([HIGH, SAME_HIGH, LOWEST], calls, round_cap=5).result.points == (3, 3, -6)
    assert play([TRIPS, PAIR, LOWEST], calls, round_cap=5).result.points == (-6, -6, 12)


@pytest.mark.parametrize(("winner", "bonus"), [(TRIPS, 10), (RUN, 5), (PAIR, 0)])
def test_the_bonus_is_paid_by_every_other_player_and_shows_the_hand(winner, bonus):
    hand = play([winner, HIGH, SAME_HIGH], "1 fold, 2 fold", bonus=True)
    assert hand.result.points == (2 + 2 * bonus, -1 - bonus, -1 - bonus)
    assert len(hand.public.shown) == bool(bonus)
    assert play([winner, HIGH], "1 fold").result.points == (1, -1)


def test_a_compare_may_cost_double():
    assert play([HIGH, PAIR], "0 look, 0 compare 2", double_compare=True).result.points == (-5, 5)


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("0 raise 5, 1 raise 2", "bad-raise"),
        ("0 raise 10, 1 raise 10", "stake-at-top"),
        ("0 compare 2", "compare-too-early"),
        ("1 fold, 0 compare 2", "bad-rival"),
        ("1 fold, 0 compare 1", "bad-rival"),
        ("1 fold, 1 fold", "already-out"),
        ("0 call, 1 call, 0 look", "must-stay-blind"),
        ("0 call, 1 call, 2 call, 0 look, 0 look", "already-looked"),
        ("0 fold, 1 fold, 2 call", "hand-over"),
    ],
)
def test_refusals(moves, reason):
    refusal = play([HIGH, PAIR, RUN], moves, blind_rounds=1)
    assert isinstance(refusal, Refusal)
    assert refusal.reason == reason
