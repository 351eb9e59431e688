"""From cards and plays to their packed form, and back."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from core.cards import Card, Suit
from core.climbing.packed import count_at
from core.climbing.words import WILD
from core.deck import Cards
from core.guandan.computer.packed import FLUSH_TIER, PASS, TOP_TIER, Move, bomb_tier
from core.guandan.computer.position import Position, position_of
from core.guandan.ladder import SEATS
from core.guandan.plays import JOKERS, RANKS, RUNS, Kind, Play, face_of, order_at, readings, wild_at
from core.guandan.suits import cards_for, in_suit

History = Iterable[tuple[int, Play | None]]

_SLOTS = RANKS + JOKERS + WILD
_KINDS = tuple(Kind)


def packed_history(history: History, seat: int) -> list[Move]:
    """With a pass for each seat that was skipped, up to the turn of `seat`."""
    moves: list[Move] = []
    before = None
    for mover, play in (*history, (seat, None)):
        moves += [PASS] * (0 if before is None else (mover - before - 1) % SEATS)
        moves.append(move_of(play))
        before = mover
    return moves[:-1]


def packed_position(hand: Cards, level: str, history: Sequence[Move]) -> Position:
    return position_of(_pack(hand, level), suits_of(hand, level), RANKS.index(level), history)


def move_of(play: Play | None) -> Move:
    if play is None:
        return PASS
    number, suits = len(play.cards), 0 if play.suit is None else suits_of(play.cards, play.level)
    tiers = {Kind.BOMB: bomb_tier(number), Kind.STRAIGHT_FLUSH: FLUSH_TIER, Kind.JOKERS: TOP_TIER}
    kind, tier = _KINDS.index(play.kind) + 1, tiers.get(play.kind, 0)
    return Move(_pack(play.cards, play.level), number, kind, play.height, tier, suits)


def play_for(move: Move, hand: Cards, level: str) -> Play:
    """A straight whose cards can only be of one suit comes out as the straight flush that it is."""
    faces = "".join(face * count_at(move.cards, slot) for slot, face in enumerate(_SLOTS))
    kind = _KINDS[move.kind - 1]
    rank = (RANKS if kind in RUNS else order_at(level))[move.height]
    if move.suits:
        suit = Suit((move.suits.bit_length() - 1) % 4)
        return Play(in_suit(faces, suit, level), kind, rank, level)
    play = Play(cards_for(faces, hand, level), kind, rank, level)
    is_flush = kind is Kind.STRAIGHT and play not in readings(play.cards, level)
    return replace(play, kind=Kind.STRAIGHT_FLUSH) if is_flush else play


def _pack(cards: Iterable[Card], level: str) -> int:
    return sum(1 << 4 * _SLOTS.index(face_of(card, level)) for card in cards)


def suits_of(cards: Iterable[Card], level: str) -> int:
    natural = {*cards} - {wild_at(level)}
    return sum(1 << 4 * (card.rank - 2) + card.suit for card in natural if card.suit is not None)
