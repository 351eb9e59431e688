"""Guandan for self-play, at a random level and with no tribute. Seat 0 leads."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.climbing.features import select_rows
from core.climbing.packed import count_at
from core.guandan.computer import features, packed, position, shape
from core.guandan.computer.features import move_features, position_features
from core.guandan.computer.network import FIRST_MOVE_ROW, Network
from core.guandan.computer.packed import ACE, PASS, SMALL_JOKER, WILD, Move
from core.guandan.computer.position import choices_in, position_of
from core.guandan.computer.shape import best_split
from tools.training.kernels import Array, allow_in_kernels, compiled
from tools.training.tables import Ints, Tables

# `kept` is the suits that the move should leave in the hand, for its straight flushes.
MOVE = np.dtype([(name, np.int64) for name in (*Move._fields, "kept")])
MOST_MOVES = 256
REWARDS = {1: 0.75, 2: 0.875, 3: 1.0}  # by the levels won; the losers get what is left of 1
_HEARTS, _PACK = 2, 54

allow_in_kernels(packed, shape, position, features)


class Games(NamedTuple):
    hands: Ints
    suits: Ints  # for each seat, those held at least once and those held twice
    levels: Ints
    histories: NDArray[np.void]
    turns: Ints
    first_out: Ints


class GuandanTables(Tables):
    """Forced moves are made while describing, so a game may end with a turn that has one choice."""

    NETWORK, MOST_TURNS = Network, 4 * 2 * _PACK + 16

    def __init__(self, number: int, rng: np.random.Generator) -> None:
        self.games = Games(
            np.zeros((number, 4), np.int64),
            np.zeros((number, 4, 2), np.int64),
            np.zeros(number, np.int64),
            np.zeros((number, self.MOST_TURNS), MOVE),
            np.zeros(number, np.int64),
            np.zeros(number, np.int64),
        )
        super().__init__(number, rng, np.zeros(number * MOST_MOVES, MOVE))

    @property
    def seats(self) -> Ints:
        return self.games.turns % 4

    def deal(self, games: Ints) -> None:
        decks = self.rng.permuted(np.tile(np.arange(_PACK), (len(games), 2)), axis=1)
        self.games.levels[games] = self.rng.integers(ACE + 1, size=len(games))
        lay_out(self.games, games, decks)

    def describe(self) -> None:
        describe(self.games, self.offer)

    def play(self, picks: Ints) -> tuple[Ints, list[list[float]]]:
        rises = advance(self.games, self.offer.choices[picks])
        ended = np.flatnonzero(rises)
        won = [REWARDS[rise] if rise > 0 else 1 - REWARDS[-rise] for rise in rises[ended].tolist()]
        return ended, [[reward, 1 - reward] * 2 for reward in won]


@compiled
def lay_out(games: Array, dealt: Array, decks: Array) -> None:
    for game, deck in zip(dealt, decks):  # noqa: B905  Numba's zip has no `strict`
        games.hands[game], games.suits[game] = 0, 0
        games.turns[game], games.first_out[game] = 0, -1
        for place, card in enumerate(deck):
            seat, slot = place % 4, card // 4
            if slot > ACE:
                games.hands[game, seat] += 1 << 4 * (SMALL_JOKER + card % 4)
            elif slot == games.levels[game] and card % 4 == _HEARTS:
                games.hands[game, seat] += WILD
            else:
                games.hands[game, seat] += 1 << 4 * slot
                suits = games.suits[game, seat]
                suits[suits[0] >> card & 1] |= 1 << card


@compiled
def describe(games: Array, offer: Array) -> None:
    """Fill `offer` with every game's choices and the first-layer rows that they select."""
    starts, choices, position_rows, position_counts, move_rows, move_counts = offer
    for game in range(len(games.hands)):
        while True:
            seat, history = games.turns[game] % 4, games.histories[game, : games.turns[game]]
            hand, suits = games.hands[game, seat], games.suits[game, seat, 0]
            seen = position_of(hand, suits, games.levels[game], history)
            moves = choices_in(seen)
            if len(moves) > 1 or moves[0].cards:
                break
            _add_pass(games, game)
            _skip_those_out(games, game)
        position_counts[game] = select_rows(
            position_features(seen, history), 0, position_rows[game]
        )
        starts[game + 1] = starts[game] + len(moves)
        for place, move in enumerate(moves):
            at = starts[game] + place
            _write(choices[at], move)
            choices[at].kept = seen.split.suits
            if seen.split.suits:
                _, split = best_split(hand - move.cards, move.suits, seen.splits, seen.level)
                choices[at].kept = split.suits
            move_counts[at] = select_rows(move_features(seen, move), FIRST_MOVE_ROW, move_rows[at])


@compiled
def advance(games: Array, chosen: Array) -> Array:
    """Make each game's move. Returns the levels won by seat 0's team, or lost; 0 if it goes on."""
    rises = np.zeros(len(chosen), np.int64)
    for game in range(len(chosen)):
        move, seat, hands = chosen[game], games.turns[game] % 4, games.hands[game]
        games.histories[game, games.turns[game]] = move
        games.turns[game] += 1
        hands[seat] -= move.cards
        _spend_suits(games.suits[game, seat], move)
        if not hands[seat] and games.first_out[game] < 0:
            games.first_out[game] = seat
        first, holding = games.first_out[game], np.count_nonzero(hands)
        if first >= 0 and (holding == 1 or not hands[first ^ 2]):
            rise = 1 if hands[first ^ 2] else holding + 1
            rises[game] = -rise if first % 2 else rise
        else:
            _skip_those_out(games, game)
    return rises


@compiled
def _skip_those_out(games: Array, game: int) -> None:
    history = games.histories[game]
    while not games.hands[game, games.turns[game] % 4]:
        turn = games.turns[game]
        _add_pass(games, game)
        if not (history[turn - 1].cards or history[turn - 2].cards or history[turn - 3].cards):
            _add_pass(games, game)  # 接风: the lead goes over the next seat, to the partner


@compiled
def _add_pass(games: Array, game: int) -> None:
    _write(games.histories[game, games.turns[game]], PASS)
    games.turns[game] += 1


@compiled
def _write(record: Array, move: Move) -> None:
    record.cards, record.number, record.kind, record.height, record.tier, record.suits = move


@compiled
def _spend_suits(suits: Array, move: Array) -> None:
    """Of each rank, a card held twice goes first, and one in a straight flush last."""
    for slot in range(ACE + 1):
        rank = 15 << 4 * slot
        for _ in range(count_at(move.cards, slot)):
            options = move.suits & rank or suits[1] & rank or suits[0] & rank & ~move.kept
            options = options or suits[0] & rank
            card = options & -options
            suits[1 if suits[1] & card else 0] -= card
