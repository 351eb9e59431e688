from collections import Counter
from datetime import time
from itertools import combinations

import pytest

from bot.chat.intake.event_words import read_event
from core import matchpoints
from core.games import GAMES
from core.pairing import COMPUTER, seat_round


@pytest.mark.parametrize(
    ("points", "field", "score"),
    [(6, (3, 3, -6), 1), (3, (6, 3, -6), 0.5), (-3, (-3, -3, -3), 0.5), (-6, (6, 3, 3, -6), 0.125)],
)
def test_a_score_is_the_share_of_the_field_that_is_beaten(points, field, score):
    assert matchpoints.score(points, Counter(field)) == score
    assert matchpoints.scores(Counter((*field, points)))[points] == score


def test_an_unfinished_deal_counts_nothing_and_equal_means_share_a_place():
    assert matchpoints.mean([1, None, 0.5], 3) == matchpoints.mean([1, 0.5], 3) == 0.5
    assert matchpoints.places([0.1 + 0.2, 0.3, 0.9, 0.2]) == [2, 2, 1, 4]


def night(sides, seats, rounds, seed):
    tables = []
    for _ in range(rounds):
        seated = seat_round(sides, seats, tables, seed)
        people = [person for table in seated for person in table if person != COMPUTER]
        assert sorted(people) == sorted(p for side in sides for p in side if p != COMPUTER)
        assert {len(table) for table in seated} == {seats}
        tables += seated
    return tables


@pytest.mark.parametrize("seed", "abcde")
def test_sixteen_people_meet_nobody_twice_in_three_rounds_and_change_seats(seed):
    tables = night([(n,) for n in range(1, 17)], 3, 3, seed)
    met = Counter(
        p for table in tables for p in combinations(sorted(table), 2) if COMPUTER not in p
    )
    assert max(met.values()) == 1
    assert max(table.count(COMPUTER) for table in tables) == 1
    sat = Counter((p, seat) for table in tables for seat, p in enumerate(table) if p != COMPUTER)
    assert max(sat.values()) <= 2


def test_partners_sit_opposite_and_meet_new_rivals():
    pairs = [(n, n + 1) for n in range(1, 15, 2)] + [(COMPUTER, 15)]
    tables = night(pairs, 4, 4, "a")
    sides = [(tuple(sorted(table[::2])), tuple(sorted(table[1::2]))) for table in tables]
    assert {side for both in sides for side in both} == {*pairs}
    assert len({frozenset(both) for both in sides}) == len(tables)


def test_four_people_make_two_tables_with_a_computer_each():
    assert [table.count(COMPUTER) for table in night([(1,), (2,), (3,), (4,)], 3, 1, "a")] == [1, 1]


@pytest.mark.parametrize(
    ("typed", "game", "rounds", "at"),
    [
        ("guandan", "guandan", None, None),
        ("ddz 3 20:00", "ddz", 3, time(20)),
        ("20:30 DDZ", "ddz", None, time(20, 30)),
        ("Dou Dizhu 2 rounds at 8pm", "ddz", 2, time(20)),
        ("pdk 12:15 am", "pdk", None, time(0, 15)),
        ("掼蛋　３　２０：００", "guandan", 3, time(20)),
        ("摜蛋三輪晚上八點半", "guandan", 3, time(20, 30)),
        ("跑得快 9点05", "pdk", None, time(9, 5)),
        ("斗地主 中午12点", "ddz", None, time(12)),
    ],
)
def test_a_night_is_named_as_people_would(typed, game, rounds, at):
    assert read_event(typed) == (None, "", GAMES[game], rounds, at)


@pytest.mark.parametrize(
    "typed", ["ddz 25:00", "ddz 20:61", "ddz 3 4", "bridge", "start now", "13pm"]
)
def test_what_can_not_be_read_opens_no_night(typed):
    assert read_event(typed) is None
