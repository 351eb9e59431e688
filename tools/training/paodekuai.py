"""跑得快 for self-play, under the standard rules. Every other table has two seats."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.climbing.features import select_rows
from core.climbing.packed import EVERY_RANK, above, at_least, count_at, total
from core.climbing.ranks import rank_of
from core.climbing.splits import RUN_RANKS, pack, run_starts
from core.paodekuai.computer import features
from core.paodekuai.computer.features import (
    AIRPLANE,
    BOMB,
    PASS,
    RANKS,
    SINGLE,
    TRIO_TWO,
    WIDTHS,
    Move,
    faced_at,
    move_features,
    position_features,
    position_of,
    splits_in,
)
from core.paodekuai.computer.network import FIRST_MOVE_ROW, POINTS_SPAN, Network
from core.paodekuai.views import BOMB_POINTS, DECK, HAND_SIZE, owed_for
from tools.training.kernels import Array, allow_in_kernels, compiled
from tools.training.tables import Ints, Tables

MOVE = np.dtype([(name, np.int64) for name in Move._fields])
MOST_MOVES = 1024
# The shortest and the longest body of each kind.
_LENGTHS = ((0, 0), (1, 1), (1, 1), (2, 8), (5, 12), (1, 1), (2, 5), (1, 1))
_PACKED_DECK = np.array([pack([rank_of(card)]) for card in DECK])

allow_in_kernels(features)


class Games(NamedTuple):
    hands: Ints
    seats: Ints
    histories: NDArray[np.void]
    turns: Ints


class PaoDeKuaiTables(Tables):
    NETWORK, MOST_TURNS = Network, 3 * len(DECK)

    def __init__(self, number: int, rng: np.random.Generator) -> None:
        self.games = Games(
            np.zeros((number, 3), np.int64),
            np.arange(number) % 2 + 2,
            np.zeros((number, self.MOST_TURNS), MOVE),
            np.zeros(number, np.int64),
        )
        super().__init__(number, rng, np.zeros(number * MOST_MOVES, MOVE))

    @property
    def seats(self) -> Ints:
        return self.games.turns % self.games.seats

    def deal(self, games: Ints) -> None:
        """Seat 0 leads whatever it holds, as the last hand's winner does in a match."""
        decks = self.rng.permuted(np.tile(_PACKED_DECK, (len(games), 1)), axis=1)
        self.games.hands[games] = decks.reshape(-1, 3, HAND_SIZE).sum(axis=2)
        self.games.turns[games] = 0

    def describe(self) -> None:
        describe(self.games, self.offer)

    def play(self, picks: Ints) -> tuple[Ints, list[list[float]]]:
        advance(self.games, self.offer.choices[picks])
        ended = np.flatnonzero((self.games.hands == 0).any(axis=1))
        rewards = [np.clip(0.5 + self.points(game) / POINTS_SPAN, 0, 1) for game in ended.tolist()]
        return ended, [each.tolist() for each in rewards]

    def points(self, game: int) -> Ints:
        seats = self.games.seats[game]
        history = self.games.histories[game, : self.games.turns[game]]
        hands = self.games.hands[game, :seats]
        points = np.array([-owed_for(total(hand)) for hand in hands.tolist()])
        points[hands.argmin()] = -points.sum()
        for turn in np.flatnonzero(history["kind"] == BOMB):
            if not history["cards"][turn + 1 : turn + seats].any():
                points -= BOMB_POINTS
                points[turn % seats] += BOMB_POINTS * seats
        return points


@compiled
def write(moves: Array, at: int, move: Move) -> int:
    record = moves[at]
    record.cards, record.kind, record.slot, record.length = move[0], move[1], move[2], move[3]
    return at + 1


@compiled
def kickers_from(spare: int, number: int) -> list[int]:
    picks = [0]
    for slot in range(RANKS):
        for at in range(len(picks) if count_at(spare, slot) else 0):
            for copies in range(1, min(count_at(spare, slot), number - total(picks[at])) + 1):
                picks.append(picks[at] + (copies << 4 * slot))
    return [pick for pick in picks if total(pick) == number]


@compiled
def list_choices(hand: int, next_hand: int, history: Array, seats: int, choices: Array) -> int:
    """Write the legal moves, or just one that goes out; return how many."""
    faced, found = faced_at(history, len(history), seats), 0
    for kind in range(SINGLE, BOMB + 1):
        width, (shortest, longest) = WIDTHS[kind], _LENGTHS[kind]
        for length in range(shortest, longest + 1):
            starts = run_starts(hand, width, length)
            if faced >= 0 and (history[faced].kind, history[faced].length) == (kind, length):
                starts &= above(history[faced].slot)
            elif faced >= 0 and kind != BOMB:
                continue
            carries = 2 * length if kind in (TRIO_TWO, AIRPLANE) else 0
            for slot in range(RANKS - 1, -1, -1):
                if not count_at(starts, slot):
                    continue
                body = width * (EVERY_RANK & (1 << 4 * length) - 1) << 4 * slot
                is_bomb = kind == TRIO_TWO and hand == 4 << 4 * slot
                if total(hand - body) <= carries and not is_bomb:
                    return write(choices, 0, Move(hand, kind, slot, length))
                if kind == SINGLE and total(next_hand) == 1 and hand >> 4 * (slot + 1):
                    continue
                for kickers in kickers_from(hand - body if carries else 0, carries):
                    # With the next trio among them, the same cards are a higher airplane.
                    if not count_at(at_least(kickers, 3) & RUN_RANKS, slot + length):
                        found = write(choices, found, Move(body + kickers, kind, slot, length))
    return found or write(choices, 0, PASS)


@compiled
def advance(games: Array, chosen: Array) -> None:
    """Make each game's chosen move, then all forced ones, up to the next choice or the end."""
    hands, seats, histories, turns = games
    choices = np.empty(MOST_MOVES, chosen.dtype)
    for game in range(len(hands)):
        choices[0], found = chosen[game], 1
        while found == 1:
            seat, size = turns[game] % seats[game], seats[game]
            histories[game, turns[game]] = choices[0]
            hands[game, seat] -= choices[0].cards
            turns[game] += 1
            if not hands[game, seat]:
                break
            mover, after = hands[game, (seat + 1) % size], hands[game, (seat + 2) % size]
            found = list_choices(mover, after, histories[game, : turns[game]], size, choices)


@compiled
def describe(games: Array, offer: Array) -> None:
    """Fill `offer` with every game's choices and the first-layer rows that they select."""
    hands, seats, histories, turns = games
    starts, choices, position_rows, position_counts, move_rows, move_counts = offer
    for game in range(len(hands)):
        size, start, history = seats[game], starts[game], histories[game, : turns[game]]
        hand, after = hands[game, turns[game] % size], hands[game, (turns[game] + 1) % size]
        starts[game + 1] = start + list_choices(hand, after, history, size, choices[start:])
        seen = position_of(hand, history, size)
        splits = splits_in(seen)
        position_counts[game] = select_rows(
            position_features(seen, history), 0, position_rows[game]
        )
        for at in range(start, starts[game + 1]):
            own = move_features(seen, choices[at], splits)
            move_counts[at] = select_rows(own, FIRST_MOVE_ROW, move_rows[at])
