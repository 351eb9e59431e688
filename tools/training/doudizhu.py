"""Dou Dizhu for self-play, with no bidding: seat 0 is the landlord."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.climbing.features import select_rows
from core.climbing.packed import contains
from core.climbing.ranks import DECK
from core.climbing.splits import pack, plays_needed, splits_of
from core.doudizhu.computer import features, position
from core.doudizhu.computer.features import move_features, position_features
from core.doudizhu.computer.network import FIRST_MOVE_ROW, Network, PointsNetwork
from core.doudizhu.computer.position import (
    BOMB,
    LANDLORD,
    PASS,
    Move,
    are_partners,
    move_of,
    position_of,
)
from core.doudizhu.plays import legal_plays
from tools.training.kernels import Array, allow_in_kernels, compiled
from tools.training.tables import Ints, Tables

MOVE = np.dtype([(name, np.int64) for name in Move._fields])
MOST_MOVES = 1024
PLAYING = -1
_PACKED_DECK = np.array([pack([rank]) for rank in DECK])

allow_in_kernels(position, features)


class Games(NamedTuple):
    hands: Ints
    kitties: Ints
    histories: NDArray[np.void]
    turns: Ints


def random_deals(rng: np.random.Generator, number: int) -> Ints:
    """For each deal, three packed hands of 17 cards, the landlord's first, and the kitty."""
    decks = rng.permuted(np.tile(_PACKED_DECK, (number, 1)), axis=1)
    return np.add.reduceat(decks, [0, 17, 34, 51], axis=1)


class DouDizhuTables(Tables):
    NETWORK, MOST_TURNS = Network, 3 * len(DECK)

    def __init__(self, number: int, rng: np.random.Generator) -> None:
        self.catalogue = build_catalogue()
        self.games = Games(
            np.zeros((number, 3), np.int64),
            np.zeros(number, np.int64),
            np.zeros((number, self.MOST_TURNS), MOVE),
            np.zeros(number, np.int64),
        )
        super().__init__(number, rng, np.zeros(number * MOST_MOVES, np.int64))

    @property
    def seats(self) -> Ints:
        return self.games.turns % 3

    def deal(self, games: Ints) -> None:
        self.lay_out(games, random_deals(self.rng, len(games)))

    def lay_out(self, games: Ints, deals: Ints) -> None:
        self.games.hands[games] = deals[:, :3]
        self.games.hands[games, 0] += deals[:, 3]
        self.games.kitties[games] = deals[:, 3]
        self.games.turns[games] = 0

    def describe(self) -> None:
        describe(self.catalogue, self.games, self.offer)

    def play(self, picks: Ints) -> tuple[Ints, list[list[float]]]:
        winners = np.zeros(len(picks), np.int64)
        advance(self.catalogue, self.games, self.offer.choices[picks], winners)
        ended = np.flatnonzero(winners != PLAYING)
        won = (winners[ended] == LANDLORD).tolist()
        return ended, [[float(it), float(not it), float(not it)] for it in won]


class PointsTables(DouDizhuTables):
    """Each bomb doubles the reward, and so does a spring."""

    NETWORK = PointsNetwork

    @property
    def stakes(self) -> Ints:
        stakes: Ints = 2 ** (self._made(self.games.histories["kind"] >= BOMB)).sum(axis=1)
        return stakes

    def play(self, picks: Ints) -> tuple[Ints, list[list[float]]]:
        ended, wins = super().play(picks)
        plays, stakes = self._made(self.games.histories["cards"] != 0), self.stakes
        rewards = []
        for game, won in zip(ended.tolist(), wins, strict=True):
            own, all_plays = plays[game, ::3].sum(), plays[game].sum()
            is_spring = own == all_plays if won[LANDLORD] else own == 1
            gain = stakes[game] * (1 + is_spring) / PointsNetwork.MOST_GAIN
            rewards.append([0.5 + gain * (each - 0.5) for each in won])
        return ended, rewards

    def _made(self, turns: NDArray[np.bool_]) -> NDArray[np.bool_]:
        """A history's later places are left from earlier games."""
        made: NDArray[np.bool_] = turns & (np.arange(self.MOST_TURNS) < self.games.turns[:, None])
        return made


class Catalogue(NamedTuple):
    """The pass, then every play. Plays of one kind and body lie together, as a family."""

    moves: NDArray[np.void]
    bodies: NDArray[np.int64]
    family_starts: NDArray[np.int64]


def build_catalogue() -> Catalogue:
    plays = legal_plays(DECK)
    families: dict[object, tuple[int, int]] = {}
    for index, play in enumerate(plays, start=1):
        families.setdefault((play.kind, play.body), (pack(play.body), index))
    bodies, starts = zip(*families.values(), strict=True)
    moves = np.array([PASS, *map(move_of, plays)], dtype=MOVE)
    return Catalogue(moves, np.array(bodies), np.array([*starts, len(moves)]))


@compiled
def list_choices(catalogue: Array, hand: int, history: Array, choices: Array) -> int:
    """Write the catalogue indexes of the moves that `suggest` would weigh; return how many."""
    moves, bodies, starts = catalogue
    turns = len(history)
    faced = turns - 1 if turns and history[turns - 1].cards else turns - 2
    leading = faced < 0 or not history[faced].cards
    may_bomb = leading or not are_partners(turns % 3, faced % 3)
    found = 0
    if not leading:
        choices[0], found = 0, 1
    for family in range(len(bodies)):
        if not contains(hand, bodies[family]):
            continue
        head = moves[starts[family]]
        if not leading:
            last = history[faced]
            if head.kind == last.kind:
                if head.length != last.length or head.slot <= last.slot:
                    continue
            elif head.kind < max(BOMB, last.kind):
                continue
        for index in range(starts[family], starts[family + 1]):
            cards = moves[index].cards
            if cards == hand:
                choices[0] = index
                return 1
            if contains(hand, cards) and (may_bomb or head.kind < BOMB):
                choices[found] = index
                found += 1
    return found


@compiled
def advance(catalogue: Array, games: Array, chosen: Array, winners: Array) -> None:
    """Make each game's chosen move, then all forced ones, up to the next choice or the end."""
    hands, _, histories, turns = games
    choices = np.empty(MOST_MOVES, np.int64)
    for game in range(len(hands)):
        index = chosen[game]
        winners[game] = PLAYING
        while True:
            seat = turns[game] % 3
            histories[game, turns[game]] = catalogue.moves[index]
            hands[game, seat] -= catalogue.moves[index].cards
            turns[game] += 1
            if not hands[game, seat]:
                winners[game] = seat
                break
            history = histories[game, : turns[game]]
            if list_choices(catalogue, hands[game, (seat + 1) % 3], history, choices) > 1:
                break
            index = choices[0]


@compiled
def describe(catalogue: Array, games: Array, offer: Array) -> None:
    """Fill `offer` with every game's choices and the first-layer rows that they select."""
    hands, kitties, histories, turns = games
    starts, choices, position_rows, position_counts, move_rows, move_counts = offer
    for game in range(len(hands)):
        hand, history = hands[game, turns[game] % 3], histories[game, : turns[game]]
        start = starts[game]
        starts[game + 1] = start + list_choices(catalogue, hand, history, choices[start:])
        seen = position_of(hand, kitties[game], history)
        splits = splits_of(hand, seen.unseen, seen.longest_rival)
        plays_now = plays_needed(hand, splits)
        shared = position_features(seen, history, plays_now)
        position_counts[game] = select_rows(shared, 0, position_rows[game])
        for at in range(start, starts[game + 1]):
            own = move_features(seen, catalogue.moves[choices[at]], splits, plays_now)
            move_counts[at] = select_rows(own, FIRST_MOVE_ROW, move_rows[at])
