"""Compiled self-play must see the rules and the network exactly as the bot does."""

import numpy as np
import pytest

pytest.importorskip("numba", reason="needs the train extra")

from core.climbing.splits import unpack
from core.doudizhu.computer.network import Network, rate
from core.doudizhu.computer.position import BOMB, PASS, Move, follows_partner, move_of, position_of
from core.doudizhu.plays import legal_plays
from tools.training.doudizhu import DouDizhuTables


def test_self_play_offers_the_same_moves_at_the_same_ratings() -> None:
    rng = np.random.default_rng(0)
    network, tables = Network.trained(), DouDizhuTables(8, rng)
    catalogue = tables.catalogue
    hands, kitties, histories, turns = tables.games
    for _ in range(40):
        ratings, starts = tables.rate(network), tables.offer.starts
        for game, seat in enumerate(tables.seats):
            history = [Move(*move) for move in histories[game, : turns[game]].tolist()]
            position = position_of(int(hands[game, seat]), int(kitties[game]), history)
            last = unpack(history[-position.turns_back].cards) if position.turns_back else None
            expected = {move_of(play) for play in legal_plays(unpack(position.hand), last)}
            if follows_partner(position):
                expected = {move for move in expected if move.kind < BOMB}

            own = slice(starts[game], starts[game + 1])
            moves = [Move(*move) for move in catalogue.moves[tables.offer.choices[own]].tolist()]
            assert set(moves) == expected | ({PASS} if last else set())
            assert [wins for wins, _ in rate(position, history, moves)] == pytest.approx(
                ratings[own], abs=1e-3
            )
        ended, _ = tables.play(rng.integers(starts[:-1], starts[1:]))
        tables.deal(ended)
