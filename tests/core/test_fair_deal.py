import json
import unicodedata
from collections import Counter
from hashlib import sha256

import pytest

from core.deck import DECK_54
from core.fair import Deal
from core.games import GAMES
from core.record import RecordError, check_record, make_record


def seed(number):
    return sha256(str(number).encode()).hexdigest()


def record_for(game_key, seats, cuts=(), number=1):
    game, deal = GAMES[game_key], Deal(seed(seats), cuts)
    return make_record(game, deal, deal.cards(game.deck, seats, game.hand_size, number))


def second_checker(record):
    """Written from docs/fair-deal.md alone, sharing no code with the product."""
    seats, ddz = len(record["hands"]), record["game"] in ("ddz", "laizi")
    lines = ["fapai-deal-1", record["seed"], str(seats), str(record["deal"]), *record["cuts"]]
    key = sha256("\n".join(lines).encode("utf-8")).digest()
    stream = iter(b"".join(sha256(key + n.to_bytes(4, "big")).digest() for n in range(20)))

    def draw(n):
        return next(byte for byte in stream if byte < 256 - 256 % n) % n

    deck = [suit + rank for suit in "♦♣♥♠" for rank in [*"23456789", "10", *"JQKA"]]
    deck += ["🃏B", "🃏R"] if ddz else []
    if pdk := record["game"] == "pdk":
        deck = [card for card in deck if card not in ("♦2", "♣2", "♥2", "♠A")]
    for i in reversed(range(1, len(deck))):
        j = draw(i + 1)
        deck[i], deck[j] = deck[j], deck[i]
    each = 17 if ddz else 16 if pdk else 3
    return record | {
        "commitment": sha256(bytes.fromhex(record["seed"])).hexdigest(),
        "drawn_seat": draw(seats) + 1,
        "hands": [" ".join(deck[k * seats + s] for k in range(each)) for s in range(seats)],
        "kitty": " ".join(deck[seats * each :]) if ddz or pdk else "",
        **({"wild": [*"23456789", "10", *"JQKA"][draw(13)]} if record["game"] == "laizi" else {}),
    }


@pytest.mark.parametrize("cuts", [(), ("好运", "a b")])
@pytest.mark.parametrize(
    ("game", "seats", "number"),
    [
        ("showdown", 17, 1),
        ("zjh", 2, 1),
        ("ddz", 3, 1),
        ("ddz", 3, 3),
        ("laizi", 3, 2),
        ("pdk", 2, 1),
        ("pdk", 3, 1),
    ],
)
def test_a_second_checker_agrees(game, seats, cuts, number):
    record = record_for(game, seats, cuts, number)
    assert second_checker(record) == record == check_record(json.dumps(record))


@pytest.mark.parametrize(
    "change",
    [
        {"seed": seed(99)},
        {"seed": "zz"},
        {"commitment": seed(99)},
        {"cuts": ["b", "a"]},
        {"cuts": ["a\nb"]},
        {"cuts": []},
        {"deal": 2},
        {"game": "zjh"},
        {"drawn_seat": 9},
        {"kitty": "♠A ♠K ♠Q"},
        {"hands": ["♠A"] * 3},
        {"hands": None},
        {"winner": 1},
    ],
)
def test_a_changed_record_is_rejected(change):
    with pytest.raises(RecordError):
        check_record(json.dumps(record_for("ddz", 3, ("a", "b")) | change))


@pytest.mark.parametrize("form", ["NFC", "NFD", "NFKC", "NFKD"])
@pytest.mark.parametrize("escaped", [True, False])
def test_a_record_copied_in_another_unicode_form_checks(form, escaped):
    record = record_for("ddz", 3, ("caf\xe9", "행운", "がんばれ"))
    copied = json.loads(unicodedata.normalize(form, json.dumps(record, ensure_ascii=False)))
    assert check_record(json.dumps(copied, ensure_ascii=escaped)) == record
    with pytest.raises(RecordError):
        check_record(json.dumps(copied | {"cuts": ["cafe", *copied["cuts"][1:]]}))


def test_the_shuffle_and_the_drawn_seat_are_uniform():
    deals, places, seats = 5400, Counter(), Counter()
    for number in range(deals):
        deck, seat, _ = Deal(seed(number)).draw(DECK_54, 3)
        places.update(enumerate(deck))
        seats[seat] += 1
    expected = deals / 54
    assert len(places) == 54 * 54
    # Scaled by 53/54, the sum is chi-square with 53² = 2809 degrees of freedom (sd 75).
    chi_square = sum((n - expected) ** 2 / expected for n in places.values()) * 53 / 54
    assert abs(chi_square - 2809) < 3.3 * 75
    assert sum((n - deals / 3) ** 2 / (deals / 3) for n in seats.values()) < 13.8  # p = 0.001
