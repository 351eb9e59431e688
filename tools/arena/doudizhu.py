"""Dou Dizhu's card play, measured in RLCard's engine: no bidding, each deal from both sides."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from statistics import fmean
from time import perf_counter
from typing import Any

import numpy as np
from rlcard.games.doudizhu import Game
from rlcard.models.doudizhu_rule_models import DouDizhuRuleAgentV1

from core.climbing.ranks import Ranks
from core.doudizhu.computer.advice import best_play
from core.doudizhu.computer.network import Network
from core.doudizhu.computer.position import LANDLORD
from core.doudizhu.moves import parse_ranks
from tools.arena.figures import Estimate, Figure, milliseconds, progress

SHORTLIST = 8

Player = Callable[[dict[str, Any], Ranks, list[Ranks | None]], str]
"""Chooses RLCard's action from its state, the kitty and the turns so far."""

_RULE_AGENT = DouDizhuRuleAgentV1()


def rule_agent(state: dict[str, Any], _kitty: Ranks, _history: list[Ranks | None]) -> str:
    return str(_RULE_AGENT.step({"raw_obs": state}))


@dataclass
class NetworkPlayer:
    """Reads only its own hand from RLCard's state, and notes how long each choice takes."""

    network: Network
    seconds: list[float] = field(default_factory=list)

    def __call__(self, state: dict[str, Any], kitty: Ranks, history: list[Ranks | None]) -> str:
        hand = parse_ranks(state["current_hand"])
        started = perf_counter()
        play = best_play(self.network, hand, kitty, history)
        self.seconds.append(perf_counter() - started)
        return str(play or "pass")


def landlord_wins(landlord: Player, peasants: Player, seed: tuple[int, int]) -> bool:
    game = Game()
    game.np_random = np.random.RandomState(seed)
    np.random.seed((*seed, 1))  # the rule agent draws on NumPy's global generator
    state, seat = game.init_game()
    kitty = parse_ranks(state["seen_cards"])
    history: list[Ranks | None] = []
    while not game.is_over():
        action = (landlord if seat == LANDLORD else peasants)(state, kitty, history)
        if action not in state["actions"]:
            raise ValueError(f"RLCard does not allow {action} from {state['current_hand']}")
        history.append(None if action == "pass" else parse_ranks(action))
        state, seat = game.step(action)
    return bool(game.winner_id == LANDLORD)


def duel(player: Player, rival: Player, name: str, deals: int, seed: int) -> Iterator[Figure]:
    wins = [
        (landlord_wins(player, rival, (seed, deal)), not landlord_wins(rival, player, (seed, deal)))
        for deal in progress(deals, name)
    ]
    yield f"Win rate against {name}, {deals:,} deals", Estimate.of([fmean(both) for both in wins])
    yield "  as landlord", Estimate.of([as_landlord for as_landlord, _ in wins])
    yield "  as peasants", Estimate.of([as_peasants for _, as_peasants in wins])


def against_rule_agent(network: Network, deals: int, seed: int) -> Iterator[Figure]:
    player = NetworkPlayer(network)
    yield from duel(player, rule_agent, "RLCard's rule agent", deals, seed)
    yield "Milliseconds a turn: median, p99, most", milliseconds(player.seconds)


def against_network(network: Network, previous: Network, deals: int, seed: int) -> Iterator[Figure]:
    return duel(
        NetworkPlayer(network), NetworkPlayer(previous), "the previous network", deals, seed
    )
