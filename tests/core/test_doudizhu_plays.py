"""Recognising, listing and ordering plays, against the published counts and RLCard."""

import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import combinations_with_replacement
from random import Random
from types import SimpleNamespace

import pytest
from rlcard.games.doudizhu.judger import DoudizhuJudger
from rlcard.games.doudizhu.utils import ID_2_ACTION, get_gt_cards

from core.climbing.ranks import DECK, Ranks, format_ranks
from core.doudizhu import Kind, Play, legal_plays, parse_ranks
from core.doudizhu.menu import likeliest_first
from core.doudizhu.plays import recognise

RLCARD_PLAYS = frozenset(ID_2_ACTION) - {"pass"}
EVERY_PLAY = legal_plays(DECK)


def play(text: str) -> Play:
    found = recognise(parse_ranks(text))
    assert found is not None
    return found


def random_and_dense_hands(number: int) -> Iterator[Ranks]:
    """Every other hand comes from a few neighbouring ranks, which makes airplanes and bombs."""
    rng = Random(4)
    for index in range(number):
        start = rng.randrange(len(DECK) - 23)
        cards = DECK[start : start + 24] if index % 2 else DECK
        yield tuple(sorted(rng.sample(cards, rng.choice((20, 20, 17, rng.randint(1, 20))))))


def rlcard_answers(hand: Ranks, last: Play) -> list[str]:
    cards = [SimpleNamespace(rank=letter) for letter in format_ranks(hand)]
    answers = get_gt_cards(
        SimpleNamespace(current_hand=cards), SimpleNamespace(played_cards=str(last))
    )
    return sorted(set(answers) - {"pass"})


def test_each_kind_has_as_many_plays_as_the_rules_say() -> None:
    assert Counter(play.kind for play in EVERY_PLAY) == {
        Kind.SINGLE: 15,
        Kind.PAIR: 13,
        Kind.TRIO: 13,
        Kind.TRIO_SINGLE: 182,
        Kind.TRIO_PAIR: 156,
        Kind.STRAIGHT: 36,
        Kind.PAIR_RUN: 52,
        Kind.AIRPLANE: 45,
        Kind.AIRPLANE_SINGLES: 21_822,
        Kind.AIRPLANE_PAIRS: 2_939,
        Kind.FOUR_SINGLES: 1_326,
        Kind.FOUR_PAIRS: 858,
        Kind.BOMB: 13,
        Kind.ROCKET: 1,
    }


def test_the_plays_are_rlcards_and_each_reads_back_as_itself() -> None:
    assert len(EVERY_PLAY) == 27_471
    assert set(map(str, EVERY_PLAY)) == RLCARD_PLAYS
    assert all(recognise(play.ranks) == play for play in EVERY_PLAY)


def test_nothing_else_of_up_to_six_cards_is_a_play() -> None:
    for size in range(7):
        for ranks in combinations_with_replacement(range(3, 18), size):
            assert (recognise(ranks) is not None) == (format_ranks(ranks) in RLCARD_PLAYS)


def test_nothing_else_near_a_play_is_one() -> None:
    rng = Random(1)
    for original in EVERY_PLAY:
        ranks = rng.sample(original.ranks, len(original) - rng.randint(0, 1))
        ranks += rng.choices(range(3, 18), k=rng.randint(0, 1)) * rng.randint(1, 3)
        assert (recognise(ranks) is not None) == (format_ranks(sorted(ranks)) in RLCARD_PLAYS)


@pytest.mark.parametrize(
    ("text", "kind", "body", "kickers"),
    [
        ("33344455", Kind.AIRPLANE_SINGLES, "333444", "55"),
        ("333344", Kind.FOUR_SINGLES, "3333", "44"),
        ("333444555777", Kind.AIRPLANE_SINGLES, "333444555", "777"),
        ("333555666777", Kind.AIRPLANE_SINGLES, "555666777", "333"),
        ("QQQKKKAAA222", Kind.AIRPLANE_SINGLES, "QQQKKKAAA", "222"),
        ("333444555666", Kind.AIRPLANE, "333444555666", ""),
    ],
)
def test_awkward_plays_have_one_reading(text: str, kind: Kind, body: str, kickers: str) -> None:
    found = play(text)
    assert (found.kind, format_ranks(found.body), format_ranks(found.kickers)) == (
        kind,
        body,
        kickers,
    )


@pytest.mark.parametrize(
    "text", ["333444BR", "3333BR", "33334444", "33334445", "3334445555", "JQKA2", "AAA222", "333BR"]
)
def test_near_misses_are_no_plays(text: str) -> None:
    assert recognise(parse_ranks(text)) is None


@pytest.mark.parametrize("ranks", [(2,), (18,), (3, 3, 3, 3, 3), (3, 3, 3, 16, 16)])
def test_cards_that_no_deck_has_are_no_play(ranks: Ranks) -> None:
    assert recognise(ranks) is None


def test_leads_are_rlcards() -> None:
    for hand in random_and_dense_hands(1000):
        expected = DoudizhuJudger.playable_cards_from_hand(format_ranks(hand))
        assert sorted(map(str, legal_plays(hand))) == sorted(expected)


def test_answers_are_rlcards_and_are_the_leads_that_beat_the_last_play() -> None:
    rng = Random(2)
    by_kind = {kind: [play for play in EVERY_PLAY if play.kind is kind] for kind in Kind}
    for hand in random_and_dense_hands(150):
        leads = legal_plays(hand)
        for last in (*rng.choices(leads, k=2), rng.choice(by_kind[rng.choice(list(Kind))])):
            expected = rlcard_answers(hand, last)
            assert sorted(map(str, legal_plays(hand, last.ranks))) == expected
            assert sorted(str(lead) for lead in leads if lead.beats(last)) == expected


def test_four_with_two_is_no_bomb() -> None:
    assert not play("222234").beats(play("3"))
    assert play("3333").beats(play("222245"))


def test_what_is_no_play_cannot_be_answered() -> None:
    with pytest.raises(ValueError, match="not a play"):
        legal_plays((5, 6), (3, 4))


def test_the_buttons_offer_every_legal_play_once() -> None:
    for hand in random_and_dense_hands(40):
        for last in (None, play("5"), play("3334")):
            assert Counter(likeliest_first(hand, last)) == Counter(legal_plays(hand, last))


@pytest.mark.parametrize(
    ("hand", "last", "first"),
    [
        ("333344", None, "333344"),
        ("456789KK", "3", "4"),
        ("45678J2", "3", "J"),
        ("5555KK", "33", "KK"),
    ],
)
def test_the_first_button_keeps_the_hand_tidy(hand: str, last: str | None, first: str) -> None:
    assert likeliest_first(parse_ranks(hand), play(last) if last else None)[0] == play(first)


def test_importing_builds_no_table_and_reads_no_weights() -> None:
    code = """
import gc
from core.doudizhu import Play
from core.doudizhu.computer.network import Network
print(sum(isinstance(thing, (Play, Network)) for thing in gc.get_objects()))
"""
    only_two_constants = "2\n"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == only_two_constants
