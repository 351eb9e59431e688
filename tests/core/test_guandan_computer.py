"""Guandan's computer players."""

from collections import Counter
from importlib.resources import files
from random import Random

import numpy as np
import pytest

from core.climbing.tricks import PASS
from core.game import Level
from core.guandan import legal_plays, readings, suggest
from core.guandan.arranging import best_groups
from core.guandan.computer import packed
from core.guandan.computer.advice import Adviser
from core.guandan.computer.by_rule import by_rule
from core.guandan.computer.network import Network
from core.guandan.computer.packing import suits_of
from core.guandan.computer.player import adviser_for, choose, judge
from core.guandan.moves import play_move
from core.guandan.plays import RANKS, face_of
from core.guandan.views import DECK
from tests.guandan import after, cards, hand_of
from tools.arena.guandan import EASY, HARD, dealt, duel, played_out


def history_of(text):
    """Each word is a turn, ending with seat 3's. A dash is a pass."""
    plays = [None if word == "-" else readings(cards(word), "7")[0] for word in text.split()]
    return [((place - len(plays)) % 4, play) for place, play in enumerate(plays)]


NEARLY_OUT = "33344 - - - 55566 - - - 99944 - - - TTT22 - - - "


@pytest.mark.parametrize(
    ("held", "turns", "expected"),
    [
        ("34567 9 KK 8888", "", "34567"),
        ("4 K 99", "3 -", None),
        ("8888 3 5 9 J 44", "K", None),
        ("8888 3 5 9 J 44", NEARLY_OUT + "K", "8888"),
        ("45678 Q 22", "3", "Q"),
    ],
)
def test_the_rule_player_spares_its_runs_its_bombs_and_its_partner(held, turns, expected):
    adviser = Adviser(cards(held), "7", history_of(turns))
    play = adviser.play(by_rule(adviser.position, adviser.choices))
    assert (play and play.faces) == expected


def test_suggest_goes_out_when_it_can_and_never_bombs_its_partner():
    assert suggest(cards("999W"), "7", history_of("AAA")).kind == "bomb"
    assert suggest(cards("9999 3"), "7", history_of("K -")) is None
    assert suggest(cards("34"), "7", history_of("K")) is None
    for hand, level in ((cards("3"), "1"), ((), "7")):
        with pytest.raises(ValueError):
            suggest(hand, level, [])


def test_the_computer_weighs_every_kind_size_and_rank_and_each_is_legal():
    rng = Random(0)
    for level in "27TA" * 10:
        hand = tuple(rng.sample(DECK, rng.choice((8, 27))))
        adviser = Adviser(hand, level, [])
        plays = [adviser.play(move) for move in adviser.choices]
        assert all(play in readings(play.cards, level) for play in plays)
        assert all(Counter(play.cards) <= Counter(hand) for play in plays)
        missed = {(p.kind, len(p.cards), p.rank) for p in legal_plays(hand, level)}
        missed -= {(p.kind, len(p.cards), p.rank) for p in plays}
        # A wild is not spent only to call a straight flush a straight, or a bomb a full house.
        assert {kind for kind, *_ in missed} <= {"straight", "full-house"}


def test_suggest_needs_only_the_seats_own_cards_and_the_turns():
    for view, move in played_out(dealt(1, 5), HARD, HARD).moves:
        history = [((turn.seat - view.seat) % 4, turn.play) for turn in view.public.turns]
        assert play_move(suggest(view.cards, view.public.level, history)) == move
        found = judge(view, move)
        assert found is None or (str(found.best.move), found.cost) == (str(move), 0)


def test_the_network_is_small_and_beats_the_rule_player():
    assert len(files("core.guandan.computer").joinpath("weights.npz").read_bytes()) < 2_000_000
    assert duel(HARD, EASY, 12, seed=0)[1].mean > 0


def test_a_partner_is_given_back_a_better_card_than_a_rival():
    for finishers, card in (((0, 1, 3), "♠9"), ((0, 1, 2), "♠3")):
        hand = after(hand_of("♠3 ♠6 ♠9 KKKK", "4", "A4", "A4", finishers=finishers), "A")
        assert str(choose(hand.view(0), Level.HARD)) == f"give {card}"


def test_self_play_follows_the_same_rules_and_gives_the_same_ratings():
    pytest.importorskip("numba", reason="needs the train extra")
    from tools.training.guandan import REWARDS, GuandanTables, lay_out

    tables = GuandanTables(1, np.random.default_rng(0))
    for deal in range(4):
        hand = dealt(0, deal)
        first, level = hand.public.turn, hand.public.level
        held = zip(*(hand.hands[(first + seat) % 4] for seat in range(4)), strict=True)
        deck = [
            4 * (c.rank - 2) + c.suit if c.rank < 15 else 36 + c.rank for row in held for c in row
        ]
        tables.games.levels[0], ended = RANKS.index(level), []
        lay_out(tables.games, np.array([0]), np.array([deck]))
        while not len(ended):
            # The two pick suits by different means, so the real hands are copied in.
            for seat in range(4):
                tables.games.suits[0, seat] = suits_of(hand.hands[(first + seat) % 4], level), 0
            ratings = tables.rate(Network.trained())
            while (adviser := adviser_for(hand.view(hand.public.turn))).choices == [packed.PASS]:
                hand = hand.apply(hand.public.turn, PASS)
            assert adviser.rate(adviser.choices) == pytest.approx(ratings, abs=1e-3)
            pick = ratings.argmax()
            hand = hand.apply(hand.public.turn, play_move(adviser.play(adviser.choices[pick])))
            ended, rewards = tables.play(np.array([pick]))
        points = hand.result.points[first]
        assert rewards[0][0] == (REWARDS[points] if points > 0 else 1 - REWARDS[-points])


def test_combined_networks_give_the_mean_of_their_ratings():
    pytest.importorskip("numba", reason="needs the train extra")
    from tools.training.combine import combined
    from tools.training.learner import untrained_network

    rng, adviser = np.random.default_rng(0), adviser_for(dealt(0, 0).view(0))
    networks = [untrained_network(Network, rng) for _ in range(3)]
    for bias in (bias for network in networks for bias in network.biases):
        bias += rng.normal(size=len(bias))
    *apart, together = (
        network.rate(adviser.position, [], adviser.choices)
        for network in (*networks, combined(networks))
    )
    assert together == pytest.approx(np.mean(apart, axis=0), abs=1e-4)


@pytest.mark.parametrize(
    ("held", "groups"),
    [
        ("9TJQK 8 333 55", ["89TJQ", "33355"]),
        ("♠3456 W 999 JJ A", ["3456W", "999JJ"]),
        ("888W 22 445566", ["888W", "445566"]),
        ("BBRR 99999 2222 K", ["BBRR", "99999", "2222"]),
    ],
)
def test_a_hand_is_arranged_in_its_fewest_plays_with_bombs_first(held, groups):
    found = best_groups(cards(held), "7")
    assert [sorted(face_of(card, "7") for card in group) for group in found] == [
        *map(sorted, groups)
    ]


@pytest.mark.parametrize("seed", range(40))
def test_each_group_of_an_arranged_hand_is_a_play_and_no_card_is_in_two(seed):
    rng = Random(seed)
    hand, level = tuple(rng.sample(DECK, rng.randint(1, 27))), rng.choice("27TA")
    groups = best_groups(hand, level)
    assert all(readings(group, level) for group in groups)
    assert Counter(card for group in groups for card in group) <= Counter(hand)
