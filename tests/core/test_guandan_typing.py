"""What people type in Guandan, and what the picker offers."""

from collections import Counter
from random import Random

import pytest

from core.game import Move
from core.guandan import legal_plays
from core.guandan.menu import menu
from core.guandan.moves import plays_named
from core.guandan.notation import spell
from core.guandan.typed import read_bare
from core.guandan.views import DECK
from tests.guandan import after, cards, hand_of, typed

RICH = "♠34567 ♣34566 ♦345 ♣888 ♦88 999 TJQKK A2 WW BBRR"


def leading(held):
    return hand_of(held + " ♦2", "3", "4", "5")


@pytest.mark.parametrize(
    ("texts", "move"),
    [
        ("对3|pair of 3s|two threes|33|一对三|3 3|３３|出对3！|♠3 ♣3", "33"),
        ("99933|三带二 99933|三个9带对3|33999|full house 99933", "99933"),
        ("34567|3 to 7|3到7|3-7|顺子34567|杂顺 3 4 5 6 7", "34567"),
        ("A2345|A到5|2345a", "A2345"),
        ("10JQKA|10到A|0jqka", "TJQKA"),
        (
            "♠34567|spades 3-7|黑桃34567|同花顺34567|♠3 ♠4 ♠5 ♠6 ♠7|flush 3-7|♠ 3 4 5 6 7 ★",
            "♠34567",
        ),
        ("334455|姐妹对334455|三连对3到5|33-55|木板334455|tube 3-5", "334455"),
        ("888999|钢板8到9|鋼板888999|888-999", "888999"),
        ("8888|炸弹8888|四炸8|四个8|four 8s", "8888"),
        ("88888|炸弹88888|5个8|five 8s", "88888"),
        ("BBRR|四大天王|王炸|天王炸|对大王 对小王", "BBRR"),
        ("对大王|rr|🃏R🃏R", "RR"),
        ("配|w|逢人配|♥7|红桃7|✨", "W"),
        ("对配|ww|配配|两个配", "WW"),
        ("99配|9 9 w|对9配|配99|99 ♥7|99 ✨ = 999|99✨7", "99W=999"),
        ("KK66配=666|对K对6配当666|kk66w as 6|66 KK ✨ = 666 KK", "66KKW=666"),
        ("3456W=34567|3456配当7|3 4 5 6 ✨ = 3-7", "3456W=34567"),
        ("♠3456W=23456|黑桃3456配当2|♠ 3 4 5 6 ✨ = 2-6", "♠3456W=23456"),
        ("炸弹999配配|999ww=99999", "999WW=99999"),
    ],
)
def test_a_play_typed_any_ordinary_way_is_the_same_play(texts, move):
    for text in texts.split("|"):
        assert spell(typed(leading(RICH), text).public.play_to_beat) == move, text


@pytest.mark.parametrize(
    ("held", "text", "choices"),
    [
        ("KK66W", "KK66配", ["66KKW=666", "KKW66=KKK"]),
        ("8899WW", "8899ww", ["8899WW=778899", "8899WW=8899TT", "8899WW=888999"]),
        ("999W", "9999", ["999W=9999"]),
        ("9933W", "99933", ["9933W=999"]),
        ("3456W", "34567", ["3456W=34567"]),
        ("♠34567", "34567", ["♠34567"]),
        ("♠3456 ♣7 W", "♠34567", ["♠3456W=34567"]),
        ("W", "7", ["W"]),
    ],
)
def test_it_asks_before_it_spends_a_wild_or_a_flush_or_picks_a_reading(held, text, choices):
    hand = leading(held)
    offered = [move.arg for move in typed(hand, text).choices]
    assert [sorted(arg) for arg in offered] == [sorted(arg) for arg in choices]
    assert all(spell(typed(hand, arg).public.play_to_beat) == arg for arg in offered)


@pytest.mark.parametrize("text", ["3", "55", "34567"])
def test_suits_are_picked_to_keep_a_straight_flush_whole(text):
    hand = typed(leading("♣34567 ♠3457 ♦5 ♥6"), text)
    assert set(cards("♣34567")) <= set(hand.hands[0])


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("AAAA", "not-held"),
        ("♥3", "not-held"),
        ("♦TJQKA", "not-held"),
        ("BR", "not-a-play"),
        ("345678", "not-a-play"),
        ("9993", "not-a-play"),
        ("99W=888", "no-such-reading"),
        ("钢板334455", "no-such-reading"),
        ("王", "which-joker"),
        ("3z", "unreadable-with-wilds"),
        ("", "empty"),
        ("3" * 201, "too-long"),
    ],
)
def test_what_is_no_play_is_refused_with_its_cause(text, reason):
    assert typed(leading(RICH), text).reason == reason


def test_only_the_readings_that_beat_the_last_play_count():
    hand = after(hand_of("99933 2", "KK66W 44 2", "3", "4"), "99933")
    assert typed(hand, "KK66W").public.play_to_beat.rank == "K"
    assert typed(hand, "44").reason == "wrong-kind"


def test_picked_cards_must_be_held_as_often_as_they_are_picked():
    hand = leading("♠9 ♣9")
    assert hand.apply(0, Move("play", "", cards("♠99"))).reason == "not-held"
    assert hand.apply(0, Move("play", "88", cards("99"))).reason == "other-cards"


def test_chatter_in_a_group_is_no_move():
    view = leading(RICH).view(0)
    for text in ("nice one", "wow", "你们快点", "还好吧", "pay attention"):
        assert read_bare(text, view, True).reason in ("unreadable-with-wilds", "nothing-to-give")
    assert read_bare("666", view, True).reason == "sixes-need-play"


def reached(hand, level, path="", taps=1):
    page = menu(hand, level, None, path)
    yield from ((play.kind, len(play.cards), play.rank, taps) for play in page.plays)
    for folder in page.folders:
        yield from reached(hand, level, folder.path, taps + 1)


def test_any_kind_and_rank_is_led_within_three_taps():
    rng = Random(0)
    for _ in range(10):
        hand = (*rng.sample([card for card in DECK if str(card) != "♥7"], 25), *cards("WW"))
        found = {tuple(shape) for *shape, taps in reached(hand, "7") if taps <= 3}
        assert found == {(p.kind, len(p.cards), p.rank) for p in legal_plays(hand, "7")}


def test_odd_input_at_tribute_and_beyond_two_wilds_is_refused():
    hand = hand_of("3", "4", "5", "♥3456 W", finishers=(0, 1, 2))
    assert typed(hand, "♥34567").reason == "pay-highest"
    assert plays_named(Move("play", "wwwww"), "7")[0].kind == "bomb"


def test_a_whole_word_is_blamed():
    assert typed(leading(RICH), "lots of 9").detail == "lots"


def test_two_triples_do_not_fill_the_first_page_with_their_pairs():
    offered = menu(cards("444 AAA KK Q JJ T 99 88 666 555 33 222"), "4", None).plays
    houses = Counter(play.rank for play in offered if play.kind == "full-house")
    assert max(houses.values()) <= 2
    assert len(offered) > houses.total()
