from collections import Counter
from contextlib import suppress
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.cards import Card, Suit, format_cards, parse_cards
from core.deck import DECK_52, DECK_54, deal_round, shuffled


@pytest.mark.parametrize(
    ("card", "text", "chinese", "traditional", "token", "byte"),
    [
        (Card(9, Suit.DIAMONDS), "♦9", "方块9", "方塊9", "f_9", 0x09),
        (Card(13, Suit.CLUBS), "♣K", "梅花K", "梅花K", "m_K", 0x1D),
        (Card(10, Suit.HEARTS), "♥10", "红桃10", "紅桃10", "r_10", 0x2A),
        (Card(14, Suit.SPADES), "♠A", "黑桃A", "黑桃A", "h_A", 0x3E),
        (Card(16), "🃏B", "小王", "小王", "XIAO", None),
        (Card(17), "🃏R", "大王", "大王", "DA", None),
    ],
)
def test_each_form_of_a_card(card, text, chinese, traditional, token, byte):
    assert (str(card), card.chinese(), card.chinese(True)) == (text, chinese, traditional)
    assert card.token == token
    if byte is None:
        with pytest.raises(ValueError, match="joker"):
            _ = card.byte
    else:
        assert (card.byte, Card.from_byte(byte)) == (byte, card)


@pytest.mark.parametrize("gap", [" ", ",", "，", "、", "", "\r\n", "\u3000"])
def test_the_whole_deck_reads_back_in_every_form(gap):
    forms = (str, Card.chinese, lambda card: card.chinese(True), lambda card: card.token)
    for form in forms:
        assert parse_cards(gap.join(map(form, DECK_54))) == DECK_54
    assert parse_cards(gap.join(f"{card.byte:#04x}" for card in DECK_52)) == DECK_52


@pytest.mark.parametrize(
    "text", ["♠a ♥10", "♠️A♥️10", "A♠ 10♥", "AsTh", "as,10H", "Ａｓ　Ｔｈ", "H_a 红心10", "♠ A ♥T"]
)
def test_what_people_type(text):
    assert format_cards(parse_cards(text)) == "♠A ♥10"


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("♠A ? ♥K", "'\\?'"),
        ("♠A h_A", "♠A is named twice"),
        ("♠1", "♠1"),
        ("♠A7", "'7'"),
        ("0x4F", "0x4f"),
        (" ", "no cards"),
        ("♠A" * 501, "1000"),
    ],
)
def test_bad_text_is_refused_whole_and_the_cause_named(text, named):
    with pytest.raises(ValueError, match=named):
        parse_cards(text)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.text() | st.text("♠♥🃏黑桃小王0123456789xAKTsdhfm_İıſK ,、\ufe0f"))
def test_any_text_gives_cards_or_a_value_error(text):
    with suppress(ValueError):
        cards = parse_cards(text)
        assert parse_cards(format_cards(cards)) == cards


def test_every_sequence_of_picks_gives_a_different_order():
    orders = Counter()
    for picks in product(range(5), range(4), range(3), range(2)):
        by_bound = dict(zip((5, 4, 3, 2), picks, strict=True))
        orders[shuffled(DECK_52[:5], by_bound.__getitem__)] += 1
    assert (len(orders), set(orders.values())) == (120, {1})


def test_cards_go_round_the_table_one_at_a_time():
    assert (len(set(DECK_52)), len(set(DECK_54))) == (52, 54)
    hands, rest = deal_round(DECK_54, 3, 17)
    assert [len(hand) for hand in hands] == [17, 17, 17]
    assert hands[1][:2] == (DECK_54[1], DECK_54[4])
    assert rest == DECK_54[51:]
    with pytest.raises(ValueError, match="18 seats"):
        deal_round(DECK_52, 18, 3)
