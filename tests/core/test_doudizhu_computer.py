"""The computer's moves, hints and judgements from a seat's view, without wilds and with them."""

from dataclasses import replace
from functools import cache, reduce
from random import Random

import pytest

from core.climbing.ranks import rank_of, ranks_of
from core.climbing.tricks import PASS, Turn
from core.deck import DECK_54
from core.doudizhu import parse_ranks, suggest
from core.doudizhu.computer.habits import habit
from core.doudizhu.computer.player import choose, ideas, judge
from core.doudizhu.game import DouDizhu
from core.doudizhu.moves import DOUBLES, REVEAL, cards_for, play_move, play_of
from core.doudizhu.plays import Play
from core.doudizhu.views import Bid, PublicView, SeatView
from core.doudizhu.wilds import readings
from core.game import LEAST_COST, Ground, Level, Move, Setup
from core.house import HouseRules
from tools.arena import honesty, strength
from tools.arena.hands import applied, deal_for

RULES = HouseRules(doubling=True, reveal=True)


@cache
def positions() -> list[tuple[DouDizhu, SeatView]]:
    """Every turn of a few hands, most with wilds, in which some short moves are random."""
    rng, found = Random(1), []
    for number in range(6):
        hand = DouDizhu.start(Setup(3, RULES, deal_for(4, number)), has_wilds=number > 1)
        while hand.waiting:
            view = hand.view(hand.waiting[0])
            found.append((hand, view))
            short = [move for move in hand.legal_moves(view.seat) if len(move.arg) < 10]
            move = rng.choice(short) if rng.random() < 0.3 else choose(view, Level.NORMAL)
            hand = applied(hand, view.seat, move)
    return found


def view_of(hand: str, *history: str | None, wild: int | None = None, left=(9, 9, 9)) -> SeatView:
    """The seat on turn after `history`. Seat 0 is the landlord."""
    deck = list(DECK_54)

    def take(text: str):
        return tuple(deck.pop([*map(rank_of, deck)].index(rank)) for rank in parse_ranks(text))

    turns = tuple(
        Turn(n % 3, readings(parse_ranks(text), wild)[0], take(text)) if text else Turn(n % 3, None)
        for n, text in enumerate(history)
    )
    table = PublicView(
        RULES, bids=(Bid(0, 3),), landlord=0, wild=wild, turn=0, cards_left=(20,) * 3
    )
    table = replace(reduce(PublicView.after, turns, table), cards_left=left)
    return SeatView(table, table.turn, take(hand))


def test_every_level_and_every_hint_is_a_legal_move() -> None:
    for hand, view in positions():
        legal, hints = set(hand.legal_moves(view.seat)) - {REVEAL}, ideas(view)
        moves = [idea.move._replace(cards=()) for idea in hints]
        assert {choose(view, Level.EASY), *moves} <= legal
        assert moves[0] == choose(view, Level.HARD)
        assert len(set(moves)) == len(moves) <= 8
        chances = [idea.chance for idea in hints]
        if not view.public.is_playing:
            assert chances == [None]
            continue
        assert all(0 <= chance <= 1 for chance in chances)
        for idea in hints:
            applied(hand, view.seat, idea.move)
            assert bool(idea.move.cards) == (idea.move.verb == "play")


def test_without_wilds_hard_plays_what_suggest_does() -> None:
    for _, view in positions():
        if (table := view.public).is_playing and not table.wild:
            play = suggest(view.ranks, ranks_of(table.kitty), table.history)
            assert choose(view, Level.HARD) == play_move(play)


def test_any_legal_move_is_judged_and_none_beats_the_best() -> None:
    rng = Random(2)
    for hand, view in positions():
        move = rng.choice(hand.legal_moves(view.seat))
        judgement = judge(view, move)
        if move == REVEAL or view.public.undecided:
            assert judgement is None
        else:
            assert judgement.cost >= 0 and (judgement.cost or judgement.best.move == move)
            applied(hand, view.seat, judgement.best.move)


def test_a_review_agrees_with_the_hints() -> None:
    for _, view in positions()[::5]:
        if view.public.is_playing:
            best, *_, worst = ideas(view) * 2
            judgement = judge(view, worst.move)
            assert judgement.chance == worst.chance and judge(view, best.move).cost == 0
            assert judgement.best.move == best.move._replace(cards=()) or not judgement.cost


def test_nothing_depends_on_what_the_seat_cannot_see() -> None:
    rng = Random(3)
    other_deal = DouDizhu.start(Setup(3, RULES, deal_for(5, 0))).dealt
    for hand, view in positions()[::7]:
        hidden = [card for seat in range(3) if seat != view.seat for card in hand.hands[seat]]
        rng.shuffle(hidden)
        hands = tuple(
            cards if seat == view.seat else tuple(hidden.pop() for _ in cards)
            for seat, cards in enumerate(hand.hands)
        )
        doubles = tuple(view.double if seat == view.seat else 4 for seat in range(3))
        swapped = replace(hand, hands=hands, dealt=other_deal, doubles=doubles).view(view.seat)
        move = choose(view, Level.EASY)
        assert (choose(swapped, Level.EASY), ideas(swapped)) == (move, ideas(view))
        assert judge(swapped, move) == judge(view, move)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(
    "view",
    [
        view_of("89TJ7", wild=7),
        view_of("9977", "22", wild=7),
        view_of("7777", "2222", wild=7),
        view_of("3333", "4", "5", wild=7),
        view_of("KKK77", "QQQ33", wild=7),
    ],
)
def test_every_level_goes_out_when_it_can(view: SeatView, level: Level) -> None:
    play = play_of(choose(view, level), view)
    assert isinstance(play, Play)
    assert set(cards_for(play, view.cards)) == set(view.cards)
    assert ideas(view)[0][1:] == (1, (Ground("goes-out"),))


def test_a_lone_wild_is_only_its_own_rank() -> None:
    assert [idea.move for idea in ideas(view_of("37", "8", wild=7))] == [PASS]


def test_passing_up_a_win_is_judged_a_loss() -> None:
    judgement = judge(view_of("2", "K"), PASS)
    assert judgement.chance < judgement.best.chance == 1
    assert judgement.best.move == Move("play", "2")


def test_a_sure_win_is_doubled_by_the_bomb_and_not_spent_as_four_with_two() -> None:
    view = view_of("2222QQ", "R", None, None)
    assert choose(view, Level.HARD) == Move("play", "2222")
    judgement = judge(view, Move("play", "QQ2222"))
    assert judgement.faults == (Ground("wastes-doubling"),) and judgement.cost >= LEAST_COST


@pytest.mark.parametrize(
    ("hand", "wrong", "right"),
    [("BR2222AAAKKKQQQJJ", PASS, "bid 3"), ("3344578899JJQ6K35", Move("bid", "3"), "pass")],
)
def test_a_bid_is_judged(hand: str, wrong: Move, right: str) -> None:
    view = replace(view_of(hand), public=PublicView(RULES, turn=0, cards_left=(17,) * 3))
    judgement = judge(view, wrong)
    assert str(judgement.best.move) == right and judgement.cost >= LEAST_COST
    assert judge(view, Move.parse(right)).cost == 0


def test_the_habit_beats_cheaply_and_hoards_its_bomb() -> None:
    assert str(habit(view_of("35555689JQA", "K"), Level.NORMAL)) == "A"
    assert habit(view_of("35555689JQA", "2"), Level.NORMAL) is None
    assert str(habit(view_of("35555689JQA", "2", left=(1, 11, 9)), Level.NORMAL)) == "5555"


@pytest.mark.parametrize(
    ("seat", "hand", "times"),
    [
        (0, "BR2222AAAAKKKQQQJJJT", 4),
        (0, "333455578889TTQQQKK4", 1),
        (1, "BR2222AAAAKKKQQQJ", 4),
        (1, "3344578899JJQQK35", 1),
    ],
)
def test_it_doubles_a_sure_hand_and_not_a_hopeless_one(seat: int, hand: str, times: int) -> None:
    view = view_of(hand)
    view = replace(view, seat=seat, public=replace(view.public, undecided=(0, 1, 2)))
    assert choose(view, Level.HARD) == DOUBLES[times]


def test_the_arena_runs(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(honesty, "REVIEWED", 1)
    assert [*honesty.chances_and_doubling(deals=2, seed=1), *strength.wilds(deals=2, seed=1)]
