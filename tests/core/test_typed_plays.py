"""Every part of a typed play counts: it is that play, a question or a refusal, never another."""

from collections import Counter
from dataclasses import replace
from itertools import groupby
from random import Random

import pytest

from bot.games.registry import PRESENTERS
from bot.locales.translator import LANGUAGES, Translator, plain_text
from core import doudizhu, guandan
from core.cards import parse_cards
from core.climbing.ranks import format_ranks, rank_of, ranks_of
from core.deck import DECK_54
from core.doudizhu.game import DouDizhu
from core.doudizhu.moves import cards_for, play_move
from core.doudizhu.typed import read_bare
from core.fair import Deal
from core.game import Move, Refusal, Setup
from core.guandan.moves import plays_named
from core.guandan.notation import spell
from core.guandan.plays import face_of
from core.guandan.suits import straight_flushes
from core.guandan.views import DECK
from core.house import STANDARD
from tests.guandan import after, cards, hand_of, typed

BIDDING = DouDizhu.start(Setup(3, STANDARD, Deal("00" * 32)))


def landlord(*held, wild=None):
    """A hand of Dou Dizhu that seat 0 leads."""
    hands = (*held, *BIDDING.hands[len(held) :])
    return replace(
        BIDDING, hands=hands, public=replace(BIDDING.public, landlord=0, turn=0, wild=wild)
    )


def say(hand, text):
    if not isinstance(hand, DouDizhu):
        return typed(hand, text)
    move = read_bare(text, hand.view(hand.public.turn), False)
    return move if isinstance(move, Refusal) else hand.apply(hand.public.turn, move)


def leading(held):
    return hand_of(held + " ♦2", "3", "4", "5")


def holding(held, **table):
    hand = hand_of("2", "3", "4", "5")
    return replace(hand, hands=(tuple(held), *hand.hands[1:]), public=replace(hand.public, **table))


def spent(hand, text):
    return Counter(hand.hands[0]) - Counter(say(hand, text).hands[0])


@pytest.mark.parametrize(
    ("held", "texts", "played"),
    [
        ("♠9TJQK ♦9", "出黑桃9|出♠9|一张黑桃9|黑桃的9吧|9♠|9 of spades|9s|h_9", "♠9"),
        ("♠9TJQK ♦9 ♣9", "黑桃9 方块9|9♠9♦|♠9♦9|一个黑桃9和一个方片9", "♠9 ♦9"),
        ("888 ♠334567 ♦33", "三个8带对黑桃3|888 ♠3 ♠3|888带黑桃对3", "888 ♠33"),
        ("♠34567 ♦3", "黑桃顺子34567|34567黑桃|黑桃3到7的同花顺|3-7 of spades", "♠34567"),
        ("♣9TQK W", "♣ 9-K✨|♣ 9 10 Q K ✨ = 9-K ★", "♣9TQK W"),
        ("99999", "五炸9|5炸9|五个9炸|5张炸 99999", "99999"),
        ("9999 W", "9炸|炸弹9", "9999"),
        ("334455", "三连对345|345连对|三四五连对", "334455"),
        ("333444", "钢板34|飞机34", "333444"),
        ("34567", "34567杂花顺|三到七的顺子", "34567"),
        ("99", "俩个九|两条9啊", "99"),
        ("B R", "small joker|🃏small|black joker|Joker−", "B"),
        ("B R", "big joker|🃏big|a big joker|red joker|Joker+", "R"),
    ],
)
def test_guandan_plays_the_very_cards(held, texts, played):
    for text in texts.split("|"):
        assert spent(leading(held), text) == Counter(cards(played)), text


def test_the_wilds_own_suit_asks_for_no_flush():
    hand = leading("♥2356 ♠2 ♣3 ♠5 ♣6 W")
    for text in ("2356红心配", "红心配2356", "2356 ♥7", "2356配"):
        assert typed(hand, text).public.play_to_beat.kind == "straight", text


@pytest.mark.parametrize("text", ["9炸", "炸弹9", "bomb 9"])
def test_a_bomb_of_no_stated_size_asks_which(text):
    assert [move.arg for move in typed(leading("99999"), text).choices] == ["9999", "99999"]


def test_the_answers_to_a_question_keep_the_suits_that_were_typed():
    hand = leading("♠KQJT9 ♣K ♦K 66 W")
    choices = typed(hand, "♠K ♣K 66 配").choices
    assert [plays_named(move, "7")[0].rank for move in choices] == ["6", "K"]
    for move in choices:
        assert spent(hand, move.arg) == Counter(cards("♠K ♣K 66 W"))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("王炸", "needs-four-jokers"),
        ("出红桃9", "not-held"),
        ("黑桃大王", "doubtful"),
        ("四连对345", "doubtful"),
        ("一张9炸", "doubtful"),
        ("999 …", "doubtful"),
        ("大了", "unreadable-with-wilds"),
        ("S3", "ambiguous"),
        ("HR", "unreadable-with-wilds"),
        ("3-A " * 50, "not-a-play"),
        ("ﷺ" * 20, "too-long"),
    ],
)
def test_guandan_refuses_what_it_cannot_honour(text, reason):
    assert typed(leading("B R 9999 334455"), text).reason == reason


@pytest.mark.parametrize(
    ("text", "card"),
    [("还一张黑桃4", "♠4"), ("還黑桃4吧", "♠4"), ("Give back ♠4", "♠4"), ("还个4", "♦4")],
)
def test_tribute_and_its_return(text, card):
    hand = hand_of("♠45678 ♦4", "3", "4", "R 5", finishers=(0, 1, 2))
    assert typed(after(hand, "贡大王"), text).public.returns[0].card == cards(card)[0]


@pytest.mark.parametrize(
    ("text", "played"),
    [
        *(("单走一个3", "3"), ("对三吧", "33"), ("三个四带个五", "4445"), ("三條4", "444")),
        *(("三到七的顺子", "34567"), ("四个八炸", "8888"), ("三个三带一个五", "3335")),
        *(("三个三带一对五", "33355"), ("飞机34带56", "33344456"), ("一张单7", "7")),
    ],
)
def test_everyday_dou_dizhu(text, played):
    assert str(say(landlord(DECK_54), text).public.play_to_beat) == played


def test_dou_dizhu_takes_a_card_in_the_suit_that_is_named():
    hand = landlord(parse_cards("♠9 ♦9 ♣3"))
    assert spent(hand, "出黑桃9") == Counter(parse_cards("♠9"))
    assert spent(hand, "红桃3") == Counter(parse_cards("♣3"))


@pytest.mark.parametrize("text", ["要不起啊", "管不上", "过过过", "打不过", "要不了", "💡 Pass"])
def test_ways_to_pass_in_a_group(text):
    assert read_bare(text, say(landlord(DECK_54), "3").view(1), True) == Move("pass")


@pytest.mark.parametrize("text", ["我要地主", "我来当地主吧", "抢地主啊"])
def test_wanting_to_be_landlord_is_the_lowest_bid_open(text):
    hand = say(BIDDING, "1分")
    assert read_bare(text, hand.view(hand.public.turn), True) == Move("bid", "2")


def worded(refusal, prefix=""):
    return plain_text(Translator("en").refusal(refusal.reason, refusal.detail, prefix))


@pytest.mark.parametrize("prefix", ["", "page-"])
def test_a_refusal_says_how_the_wild_was_read_and_what_is_needed(prefix):
    laizi = landlord(parse_cards("♠8 ♦8 ♠9 ♦9 ♣7 ♣2"), parse_cards("♠3 ♦3 ♣3 ♠4 ♦4"), wild=7)
    for hand, text, last, needed in (
        (say(laizi, "8899w=888"), "33344", "8 8 ✨7 9 9 = 8 8 8", "a higher trio with a pair"),
        (say(laizi, "9w"), "3", "9 ✨7 = 9 9", "a higher pair"),
        (after(hand_of("3456W 2", "88", "3", "4"), "3456w=7"), "8", "✨ = 3-7", "straight of 5"),
        (after(hand_of("999W 2", "88", "3", "4"), "999w"), "8", "✨ = 9 9 9 9", "a higher bomb"),
        (after(hand_of("B 2", "88", "3", "4"), "B"), "88", "small joker", "a higher single"),
    ):
        said = worded(say(hand, text), prefix)
        assert last in said and needed in said


def test_wilds_are_mentioned_only_where_there_are_some():
    plain, wild = (worded(say(landlord(DECK_54, wild=rank), "?")) for rank in (None, 7))
    assert "type pass" in plain and "type pass" in wild
    assert "wild" in wild and "wild" not in plain


FACES = dict(
    zip("23456789", map(" ".join, zip("23456789", "二三四五六七八九", strict=True)), strict=True)
)
FACES |= {"T": "10 十 t", "J": "J 勾", "Q": "q 圈", "K": "K 老k", "A": "A 尖 老A"}
FACES |= {"B": "小王 小鬼 🃏small", "R": "大王 🃏big", "W": "w 配 癞子 逢人配"}
COUNTS = ["", "一个 一张 单", "对 一对 俩 俩个 两张", "三个 三條 仨 3张", "四个 4条"]
COUNTS += [f"{number}个" for number in "五六七八九十"]
NAMES = {"straight": "顺子 的顺子", "bomb": "炸 炸弹", "tube": "三连对", "pair-run": "连对"}
NAMES |= {"plate": "钢板", "airplane": "飞机", "straight-flush": "同花顺", "single": "单走"}
NAMES |= {"full-house": "三带二", "trio-pair": "三带二", "trio-single": "三带一"}


def wording(rng, held, face_of, kind="", body=""):
    """Some way to say these cards, and those of them that it gives a suit."""

    def any_of(words):
        return rng.choice(words.split())

    parts, suited, after_face = [], [], rng.random() < 0.2
    for face, group in groupby(held, face_of):
        alike, name = list(group), any_of(FACES[face])
        if face not in "BRW" and rng.random() < 0.3:
            suited += alike
            suits = (rng.choice((c.suit.sign, c.chinese()[:2], c.chinese(True)[:2])) for c in alike)
            parts += (name + suit if after_face else suit + name for suit in suits)
        else:
            parts.append(rng.choice((any_of(COUNTS[len(alike)]) + name, name * len(alike))))
    # With nothing between them, a suit that follows one face would stand before the next.
    text = (rng.choice((" ", "，", "、", "", "带")) or " " * after_face).join(parts)
    if kind in NAMES and rng.random() < 0.5:
        text = rng.choice(("{1}{0}", "{0}{1}", "{1} {0}")).format(text, any_of(NAMES[kind]))
    if body and rng.random() < 0.5:
        text += any_of("= 当 當作") + body
    return text + rng.choice(("", "", "吧", "啊！", "。")), Counter(suited)


def outcomes(hand, text):
    """The hand after it and, where it is a question, after each answer."""
    result = say(hand, text)
    if isinstance(result, Refusal):
        return [], [hand.apply(0, move) for move in result.choices]
    return [result], []


def guandan_hand(rng):
    return holding((*rng.sample([card for card in DECK if str(card) != "♥7"], 25), *cards("WW")))


def doudizhu_hand(rng, wild):
    return landlord(tuple(rng.sample(DECK_54, 20)), wild=wild)


def test_however_a_guandan_play_is_worded_it_is_never_another():
    rng, played = Random(0), 0
    for _ in range(40):
        hand = guandan_hand(rng)
        for play in rng.sample(guandan.legal_plays(hand.hands[0], "7"), 25):
            body = play.body * play.has_stand_in
            text, suited = wording(rng, play.cards, lambda c: face_of(c, "7"), play.kind, body)
            text = rng.choice(("", "出", "我出", "来个")) + text
            made, offered = outcomes(hand, text)
            for turn in (each.public.turns[-1] for each in made + offered):
                assert suited <= Counter(turn.cards), text
            # A flush that is given no suit or name is a straight, as the rules page says.
            for found in (each.public.play_to_beat for each in made):
                played += 1
                assert (sorted(found.faces), found.body) == (sorted(play.faces), play.body), text
                assert found.kind == play.kind or (play.suit is not None and "同花" not in text), (
                    text
                )
    assert played > 800


@pytest.mark.parametrize("wild", [None, 7, 15])
def test_however_a_dou_dizhu_play_is_worded_it_is_never_another(wild):
    rng, played = Random(wild or 0), 0
    for _ in range(30):
        hand = doudizhu_hand(rng, wild)
        for play in rng.sample(doudizhu.legal_plays(ranks_of(hand.hands[0]), wild=wild), 20):
            held = cards_for(play, hand.hands[0])
            body = format_ranks(play.body) * bool(play.stand_ins)
            names = {c: "W" if rank_of(c) == wild else format_ranks([rank_of(c)]) for c in held}
            text, suited = wording(rng, held, names.get, play.kind, body)
            for made in outcomes(hand, text)[0]:
                played += 1
                assert play_move(made.public.play_to_beat, wild) == play_move(play, wild), text
                assert suited <= Counter(made.public.turns[-1].cards), text
    assert played > 400


@pytest.mark.parametrize("is_return", [False, True])
def test_however_a_gift_is_worded_it_is_never_another_card(is_return):
    rng, given = Random(0), 0
    start = hand_of("♠45678 ♦4 ♣4 ♥56 ♦TT", "3", "4", "♠AKQJT ♦A ♥A", finishers=(0, 1, 2))
    hand = after(start, "♦A") if is_return else start
    for _ in range(150):
        card = rng.choice(hand.view(hand.waiting[0]).givable)
        text, suited = wording(rng, [card], lambda c: face_of(c, "7"))
        text = rng.choice(("", "给你", "还", "還貢") if is_return else ("", "贡", "我进贡")) + text
        if not isinstance(made := typed(hand, text), Refusal):
            given += 1
            [gift] = made.public.returns or made.public.tributes
            assert gift.card.rank == card.rank and suited <= Counter([gift.card]), text
    assert given > 140


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_plays_label_typed_back_is_that_play(language):
    rng = Random(language)
    for wild in (None, 7, 10, 15):
        hand = guandan_hand(rng)
        scene = PRESENTERS["guandan"](Translator(language), None, hand.public)
        labels = {scene.flush_name(p): p for p in straight_flushes(hand.hands[0], "7")}
        for play in guandan.legal_plays(hand.hands[0], "7"):
            labels[scene.spell_play(play) + " ★"] = play
        for label, play in labels.items():
            assert spell(say(hand, label).public.play_to_beat) == spell(play), label
        hand = doudizhu_hand(rng, wild)
        scene = PRESENTERS["ddz"](Translator(language), None, hand.public)
        for play in rng.sample(doudizhu.legal_plays(ranks_of(hand.hands[0]), wild=wild), 20):
            label = scene.spell_play(play)
            made, offered = outcomes(hand, label)
            # A label gives no reading for a wild that stands for itself, so that may be asked.
            found = made + offered * (not play.stand_ins)
            assert play in [each.public.play_to_beat for each in found], label
