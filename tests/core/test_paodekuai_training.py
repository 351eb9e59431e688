"""Compiled self-play must see the rules, the score and the network exactly as the bot does."""

import numpy as np
import pytest

pytest.importorskip("numba", reason="needs the train extra")

from core.climbing.network import sigmoid
from core.climbing.ranks import format_ranks
from core.climbing.splits import unpack
from core.paodekuai.computer.network import POINTS_SPAN, Network, move_of
from tests.paodekuai import hand_of, typed
from tools.training.paodekuai import PaoDeKuaiTables


def test_self_play_offers_the_same_moves_at_the_same_points():
    rng = np.random.default_rng(0)
    network, tables = Network.trained(), PaoDeKuaiTables(8, rng)
    hands, seats, histories, turns = tables.games

    def ours(game, dealt):
        held = (format_ranks(unpack(int(cards))) for cards in dealt[game, : seats[game]])
        made = (format_ranks(unpack(int(m["cards"]))) for m in histories[game, : turns[game]])
        return typed(hand_of(" ".join(held)), *(text or "pass" for text in made))

    dealt, finished = hands.copy(), 0
    for _ in range(60):
        expected = (sigmoid(tables.rate(network)) - 0.5) * POINTS_SPAN
        starts = tables.offer.starts
        for game, seat in enumerate(tables.seats):
            own, view = slice(starts[game], starts[game + 1]), ours(game, dealt).view(seat)
            offered = dict(zip(tables.offer.choices[own].tolist(), expected[own], strict=True))
            rated = zip(map(move_of, view.plays), network.points(view, view.plays), strict=True)
            assert offered == pytest.approx(dict(rated), abs=0.01)
        ended, _ = tables.play(rng.integers(starts[:-1], starts[1:]))
        for game in ended.tolist():
            assert tuple(tables.points(game)) == ours(game, dealt).result.points
        tables.deal(ended)
        dealt[ended], finished = hands[ended], finished + len(ended)
    assert finished > 20
