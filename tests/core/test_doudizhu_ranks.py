"""Reading typed ranks."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.climbing.game import read_turn
from core.climbing.ranks import DECK, Fault, Ranks, RanksError, format_ranks
from core.climbing.tricks import PASS
from core.climbing.words import is_pass
from core.doudizhu.moves import parse_ranks
from core.game import Move

hands = st.sets(st.integers(0, 53), min_size=1).map(lambda at: tuple(DECK[i] for i in sorted(at)))
near_misses = st.text(
    "0123456789tjqkaTJQKABRXDS对對一两三四个個张带王鬼大小炸双火箭到-顺子飞机带勾出♠🃏\ufe0f ,、",
    max_size=12,
)


def refusal(text: str, hand: Ranks = ()) -> tuple[Fault, str]:
    with pytest.raises(RanksError) as caught:
        parse_ranks(text, hand)
    return caught.value.fault, caught.value.text


def test_ranks_run_from_three_to_the_big_joker() -> None:
    assert parse_ranks("3456789TJQKA2BR") == tuple(range(3, 18))


@pytest.mark.parametrize(
    ("expected", "spellings"),
    [
        ("T", ["10", "T", "t", "0", "１０", "♥10", "红桃10", "紅心10", "方塊10"]),
        ("TT", ["1010", "100", "010", "T0", "对10", "对0"]),
        ("789TJ", ["78910J", "j 10 9 8 7", "7,8,9,0,J", "７、８、９、Ｔ、ｊ", "7，8，9，t，j\n"]),
        ("AA", ["♠A♥A", "♠️a ♦️a", "A♣ A♢", "黑桃A 梅花A", "对 ♠A"]),
        ("B", ["B", "b", "小王", "小", "小鬼", "🃏B"]),
        ("R", ["R", "r", "大王", "大", "大鬼", "🃏R"]),
        ("BR", ["RB", "王炸", "火箭", "双王", "雙王", "大小王", "小王 大王", "对王", "王王"]),
        ("33", ["对3", "對3", "一对3", "对子3", "两个3", "兩張3"]),
        ("4445", ["三个4带5", "三個4帶5", "三张4 带 5", "3个4带1个5", "444+5"]),
        ("444KK", ["三个4带对K", "三个4带一对k"]),
        ("9999", ["四个9", "四個9", "4个9"]),
        ("333444", ["333 444", "三个3 三个4", "3333个4", "飞机3到4", "333-444"]),
        ("33", ["对三", "3对", "俩3", "出对3", "对33", "我出一对三。", "对儿3", "来个对3"]),
        ("22", ["对二", "一对二", "對老二"]),
        ("TT", ["对十", "10对", "10·10"]),
        ("555", ["三个五", "仨5", "三张555"]),
        ("4445", ["三个四带五", "三带一 4445", "4445三带一"]),
        ("7", ["一个七", "单7", "出7", "單張7", "七！", "出个七", "來張7"]),
        ("JJ", ["对勾", "對鉤", "对丁"]),
        ("Q", ["圈", "皮蛋", "圈儿"]),
        ("KK", ["对老K", "对凯"]),
        ("AA", ["对尖", "俩尖儿"]),
        ("3TTT", ["出1010103"]),
        ("56789", ["顺子56789", "5到9", "5 - 9", "9-5", "五至九", "５～９"]),
        ("34567", ["顺子3到7", "3-7", "3-4-5-6-7"]),
        ("TJQKA", ["10-A", "十到尖", "十勾圈凯尖"]),
        ("334455", ["连对334455", "連對3到5", "33-55", "对3对4对5", "3对4对5对"]),
        ("33344", ["333对4", "333带4对", "三带二33344"]),
        ("33344456", ["飞机333444带56"]),
        ("8888", ["炸弹8", "8炸", "炸彈8888", "8888炸！"]),
        ("BR", ["王炸！"]),
        ("55", ["对5。"]),
        ("KK", ["pair of kings", "Two kings", "two Ks", "king king"]),
        ("444", ["three 4s", "three fours"]),
        ("22", ["a pair of twos", "two 2s"]),
        ("A", ["ace", "an ace"]),
        ("K", ["King", "a king"]),
        ("TJQKA", ["straight ten to ace", "a king queen jack ten"]),
        ("BR", ["rocket", "big joker, small joker", "two jokers"]),
        ("8888", ["bomb 8", "four eights"]),
    ],
)
def test_every_spelling_is_read(expected: str, spellings: list[str]) -> None:
    assert {text: format_ranks(parse_ranks(text)) for text in spellings} == dict.fromkeys(
        spellings, expected
    )


@pytest.mark.parametrize("word", ["王", "鬼"])
def test_a_lone_joker_is_the_one_in_the_hand(word: str) -> None:
    assert parse_ranks(word, (3, 16)) == (16,)
    assert parse_ranks(f"333带{word}", (3, 3, 3, 17)) == (3, 3, 3, 17)
    assert refusal(word, (16, 17)) == refusal(word, (3,)) == (Fault.WHICH_JOKER, word)


@pytest.mark.parametrize(
    ("text", "fault", "piece"),
    [
        ("", Fault.EMPTY, ""),
        (" ,♠ ", Fault.EMPTY, ""),
        ("?" * 201, Fault.TOO_LONG, ""),
        ("33?44", Fault.UNREADABLE, "?"),
        ("3ß", Fault.UNREADABLE, "ß"),
        ("对", Fault.UNREADABLE, "对"),
        ("五个3", Fault.TOO_MANY, "3"),
        ("對", Fault.UNREADABLE, "對"),
        ("對3吧嗎", Fault.UNREADABLE, "嗎"),
        ("对5？", Fault.UNREADABLE, "？"),
        ("3到", Fault.UNREADABLE, "到"),
        *((text, Fault.DOUBTFUL, text) for text in ("對34", "34对", "三个45", "对333", "对3到5")),
        *((text, Fault.DOUBTFUL, text) for text in ("A到5", "2-6", "333-4", "3-3", "顺子5557")),
        ("three", Fault.UNREADABLE, "three"),
        ("3x", Fault.AMBIGUOUS, "x"),
        ("k 4s", Fault.AMBIGUOUS, "s"),
        ("D", Fault.AMBIGUOUS, "D"),
        ("s", Fault.AMBIGUOUS, "s"),
        ("11", Fault.AMBIGUOUS, "1"),
        ("对1", Fault.AMBIGUOUS, "1"),
        ("33333", Fault.TOO_MANY, "3"),
        ("大王大王", Fault.TOO_MANY, "🃏R"),
        ("王炸B", Fault.TOO_MANY, "🃏B"),
        ("三个王", Fault.TOO_MANY, "王"),
    ],
)
def test_a_refusal_names_its_cause(text: str, fault: Fault, piece: str) -> None:
    assert refusal(text) == (fault, piece)


def test_two_hundred_characters_are_not_too_many() -> None:
    assert parse_ranks("3".ljust(200)) == (3,)


def test_an_ambiguous_letter_is_told_what_to_type() -> None:
    with pytest.raises(ValueError, match=r"'X'.*10.*B.*R"):
        parse_ranks("X")


@pytest.mark.parametrize(
    "text",
    [
        "不要",
        "不出",
        "过",
        "過",
        "要不起",
        "pass",
        " ＰＡＳＳ ",
        "不要！",
        "过牌",
        "过了",
        "不要了",
        "I pass",
        "Skip",
    ],
)
def test_ways_to_pass(text: str) -> None:
    assert is_pass(text)


@pytest.mark.parametrize("text", ["", "3", "不要走", "我过生日", "passport", "pass" + " " * 200])
def test_chatter_is_no_pass(text: str) -> None:
    assert read_turn(Move("play", text), lambda move: move) != PASS


@given(hands, st.randoms())
@settings(deadline=None, max_examples=50)
def test_any_hand_round_trips_in_any_order(hand: Ranks, rng: Random) -> None:
    assert parse_ranks(format_ranks(rng.sample(hand, len(hand)))) == hand


@given(st.text(max_size=220) | near_misses, st.sampled_from([(), (16,), (17,), (16, 17)]))
@settings(deadline=None, max_examples=300)
def test_any_text_gives_ranks_or_a_clear_refusal(text: str, hand: Ranks) -> None:
    try:
        ranks = parse_ranks(text, hand)
    except RanksError as error:
        assert str(error)
    else:
        assert not is_pass(text)
        assert list(ranks) == sorted(ranks)
        assert Counter() < Counter(ranks) <= Counter(DECK)
