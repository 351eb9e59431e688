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
from core.doudizhu.computer.advice import rater_for, suggest
from core.doudizhu.computer.position import LANDLORD
from core.doudizhu.computer.ratings import Rated
from core.doudizhu.moves import parse_ranks
from core.doudizhu.plays import Play, recognise
from tools.arena.figures import Estimate, Figure, milliseconds, progress

HOPELESS = -3.476  # the log-odds of 3%

Player = Callable[[dict[str, Any], Ranks, list[Ranks | None]], str]
"""Chooses RLCard's action from its state, the kitty and the turns so far."""

_RULE_AGENT = DouDizhuRuleAgentV1()


def rule_agent(state: dict[str, Any], _kitty: Ranks, _history: list[Ranks | None]) -> str:
    return str(_RULE_AGENT.step({"raw_obs": state}))


Adviser = Callable[[Ranks, Ranks, list[Ranks | None]], Play | None]


def for_wins(hand: Ranks, kitty: Ranks, history: list[Ranks | None]) -> Play | None:
    """The network of wins alone: it goes out when it can, and won't bomb when that is hopeless."""

    def merit(each: Rated) -> tuple[bool, float]:
        return not (each.play and each.play.is_bomb and each.log_odds < HOPELESS), each.log_odds

    rater = rater_for(hand, kitty, history)
    return rater.way_out or max(rater.choices(), key=merit).play


@dataclass
class OurPlayer:
    """Reads only its own hand from RLCard's state, and notes how long each choice takes."""

    advise: Adviser = suggest
    seconds: list[float] = field(default_factory=list)

    def __call__(self, state: dict[str, Any], kitty: Ranks, history: list[Ranks | None]) -> str:
        hand = parse_ranks(state["current_hand"])
        started = perf_counter()
        play = self.advise(hand, kitty, history)
        self.seconds.append(perf_counter() - started)
        return str(play or "pass")


def landlords_points(landlord: Player, peasants: Player, seed: tuple[int, int]) -> int:
    """At a bid of 1."""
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
    plays = [
        (turn % 3 == LANDLORD, recognise(ranks)) for turn, ranks in enumerate(history) if ranks
    ]
    own = sum(is_own for is_own, _ in plays)
    doublings = sum(bool(play and play.is_bomb) for _, play in plays) + (own in (1, len(plays)))
    return (2 if game.winner_id == LANDLORD else -2) << doublings


def duel(player: Player, rival: Player, name: str, deals: int, seed: int) -> Iterator[Figure]:
    gains = [
        (landlords_points(player, rival, (seed, n)), -landlords_points(rival, player, (seed, n)))
        for n in progress(deals, name)
    ]
    wins = [(first > 0, second > 0) for first, second in gains]
    yield f"Win rate against {name}, {deals:,} deals", Estimate.of([fmean(both) for both in wins])
    yield "  as landlord", Estimate.of([as_landlord for as_landlord, _ in wins])
    yield "  as peasants", Estimate.of([as_peasants for _, as_peasants in wins])
    yield "The landlord's points gained a hand", Estimate.of([fmean(both) for both in gains])


def against_rule_agent(deals: int, seed: int) -> Iterator[Figure]:
    player = OurPlayer()
    yield from duel(player, rule_agent, "RLCard's rule agent", deals, seed)
    yield "Milliseconds a turn: median, p99, most", milliseconds(player.seconds)


def against_playing_for_wins(deals: int, seed: int) -> Iterator[Figure]:
    return duel(OurPlayer(), OurPlayer(for_wins), "playing for wins", deals, seed)
