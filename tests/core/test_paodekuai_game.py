from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from core.cards import parse_cards
from core.climbing.tricks import PASS
from core.fair import Deal, Dealt
from core.game import Level, Move, Refusal, Setup
from core.house import STANDARD, HouseRules
from core.paodekuai.game import GAME, PaoDeKuai
from core.paodekuai.moves import menu
from tests.paodekuai import hand_of, typed
from tools.arena.paodekuai import EASY, HARD, gain

SIXTEEN = "6677889TJJQQKKAA"


def dealt(seed, seats, rules=STANDARD, **more):
    return PaoDeKuai.start(Setup(seats, rules, Deal(f"{seed:064x}"), **more))


@pytest.mark.parametrize("seed", range(10))
def test_each_gets_sixteen_and_the_three_of_spades_leads(seed):
    hand = dealt(seed, 3, last_winner=1)  # who leads only in a match
    assert [len(cards) for cards in hand.hands] == [16] * 3 and not hand.dealt.rest
    assert "♠3" in map(str, hand.hands[hand.waiting[0]])
    assert len(dealt(seed, 2).dealt.rest) == 16
    assert dealt(seed, 3, last_winner=1, carry={"winner_leads": True}).waiting == (1,)


@pytest.mark.parametrize(
    ("hands", "leader"), [(("♠4 ♠2", "♦3 ♦K"), 1), (("♥3 ♠4", "♣3 ♦3"), 0), (("♦5", "♣5"), 1)]
)
def test_of_two_the_lowest_card_leads(hands, leader):
    deal = Dealt(1, tuple(map(parse_cards, hands)), (), 0)
    assert PaoDeKuai.holding(deal, STANDARD).waiting == (leader,)


def test_whoever_can_beat_a_play_must_even_with_a_bomb():
    hand = typed(hand_of("2K3 44445 78"), "2")
    assert hand.legal_moves(1) == (Move("play", "4444"),)
    assert typed(hand, "pass") == Refusal("must-beat")
    assert not GAME.is_plainly_empty(hand.view(1))
    hand = typed(hand, "4444")
    assert hand.legal_moves(2) == (PASS,) and GAME.is_plainly_empty(hand.view(2))
    assert typed(hand, "pass", "pass", "pass") == Refusal("must-lead")


def test_where_passing_is_allowed_nobody_is_passed_for():
    hand = typed(hand_of("K3 A45 78", passing=True), "K", "不要")
    assert hand.waiting == (2,) and GAME.is_stuck(hand.view(2))
    assert not GAME.is_plainly_empty(hand.view(2))


def test_a_single_before_a_last_card_must_be_the_highest():
    hand = hand_of("3449K 5 78")
    assert typed(hand, "9") == Refusal("play-highest", "K")
    assert {move.arg for move in hand.legal_moves(0)} == {"K", "44"}
    assert typed(hand_of("3449K 78 5"), "3", "7") == Refusal("play-highest", "8")


@pytest.mark.parametrize(
    ("held", "moves", "points"),
    [
        (f"32 45 {SIXTEEN}", "2 pass pass 3", (34, -2, -32)),
        ("34 5555J", "3 5555 pass J", (-10, 10)),
        ("344 5555J9", "3 5555 pass J pass 9", (-12, 12)),
        ("3333K 44445 78", "3333 4444 pass pass 5", (-10, 22, -12)),
        ("3333 45 78", "3333", (24, -12, -12)),
    ],
)
def test_the_score(held, moves, points):
    assert typed(hand_of(held), *moves.split()).result.points == points


def test_a_last_card_costs_nothing_and_an_unbeaten_bomb_pays_whoever_wins():
    hand = typed(hand_of("3 4 " + SIXTEEN), "3")
    assert hand.result == ((32, 0, -32), (0,))
    hand = hand_of("32 44445 " + SIXTEEN)
    hand = replace(hand, public=replace(hand.public, turn=1))
    hand = typed(hand, "4444", "pass", "pass")
    hand = replace(hand, public=replace(hand.public, turn=0))
    assert typed(hand, "2", "pass", "pass", "3").result == ((22, 20, -42), (0,))


@pytest.mark.parametrize(
    ("text", "made"),
    [
        ("333带45", "33345"),
        ("三个三带对四", "33344"),
        ("三带二 33349", "33349"),
        ("33339", "33339"),
        ("两连对3344", "3344"),
        ("连对34", "3344"),
        ("3到7", "34567"),
        ("炸弹3", "3333"),
        ("出黑桃3啊", "3"),
        ("333", "needs-kickers"),
        ("三带一 3334", "needs-kickers"),
        ("三带二 34567", "unreadable-ranks"),
        ("顺子3344", "unreadable-ranks"),
        ("hello", "unreadable-ranks"),
        ("王", "unreadable-ranks"),
        ("3456", "not-a-play"),
        ("KK", "not-held"),
    ],
)
def test_typed_plays(text, made):
    after = typed(hand_of("3333445679 TTJ"), text)
    found = after.reason if isinstance(after, Refusal) else str(after.public.turns[0].play)
    assert found == made


def test_a_suit_that_is_named_is_the_card_that_goes():
    after = typed(hand_of("33334 TTJ"), "红桃3")
    assert after.public.turns[0].cards == parse_cards("♥3")


def taps_to_each(view):
    pages, taps, found = [menu(view)], 1, {}
    while pages:
        found = {play: taps for page in pages for play in page.plays} | found
        pages, taps = (
            [menu(view, folder.path) for page in pages for folder in page.folders],
            taps + 1,
        )
    return found


@pytest.mark.parametrize(
    "held", ["333456789TJQKA2", "3333456789TJQKA2", "33355577799JQKA2", "33344456789TJQKA"]
)
def test_the_picker_has_every_play_and_any_two_kickers_within_two_more_taps(held):
    view = hand_of(f"{held} 88").view(0)
    taps = taps_to_each(view)
    assert taps.keys() == {*view.plays}
    assert max(n for play, n in taps.items() if len(play.kickers) <= 2) <= 3


@pytest.mark.parametrize("seed", range(12))
def test_computers_make_legal_moves_and_hints_agree_with_the_review(seed):
    rng, rules = Random(seed), HouseRules(passing=seed % 3 == 0, aces_bomb=seed % 4 == 0)
    hand = dealt(seed, 2 + seed % 2, rules)
    while not hand.result:
        view = hand.view(hand.waiting[0])
        legal, ideas = hand.legal_moves(view.seat), GAME.ideas(view)
        moves = {level: GAME.choose(view, rng, level) for level in Level}
        assert {*moves.values()} <= {*legal}
        assert str(ideas[0].move) == str(moves[Level.HARD]) == str(GAME.on_timeout(view))
        assert all(Counter(idea.move.cards) <= Counter(view.cards) for idea in ideas)
        if judged := GAME.judge(view, moves[Level.HARD]):
            assert judged.chance == judged.best.chance == ideas[0].chance
        hand = hand.apply(view.seat, rng.choice(legal))


@pytest.mark.parametrize(
    ("held", "best"),
    [
        ("33345 78 9T", "33345"),  # it goes out
        ("32 456 789", "2"),  # nothing beats it, and then the 3 goes out
        ("3355K 9 TTJ", "33 55"),  # the next player's last card can follow no pair
    ],
)
def test_the_rule_player_finds_the_plain_play(held, best):
    assert GAME.choose(hand_of(held).view(0), Random(0), Level.EASY).arg in best.split()


@pytest.mark.parametrize("seats", GAME.seats)
def test_hard_gains_on_the_rule_player(seats):
    assert gain(HARD, EASY, seats, deals=60, seed=1).mean > 0.5
