"""A hand as it is stored, open or finished: its set-up and its moves.

Playing the moves again rebuilds the hand, which keeps the format small and apart from how the
rules hold their state. A digest shows that the replay came out as the hand did.
"""

import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from hashlib import sha256
from typing import Any

from core.cards import format_cards, parse_cards
from core.deck import MOST_PACKS
from core.fair import Deal
from core.game import HandState, Move, Refusal, Setup
from core.games import GAMES
from core.hand import By, Hand, Played
from core.house import HouseRules

HandRecord = dict[str, Any]
StoredMove = Sequence[Any]  # the seat, the move, who made it and, if they picked them, the cards


class ReplayError(ValueError):
    """A record that today's rules don't turn back into the hand that was played."""


def record_of(hand: Hand) -> HandRecord:
    setup = asdict(hand.setup)
    moves = [*map(stored_move, hand.moves)]
    rest = {"moves": moves, "digest": digest_of(hand.state)}
    return {"game": hand.game_key, **setup.pop("deal"), **setup, **rest}


def stored_move(played: Played) -> StoredMove:
    seat, move, by = played
    return (seat, str(move), by, *([format_cards(move.cards)] if move.cards else ()))


def replay(hand_id: str, record: HandRecord) -> Hand:
    """The hand after the record's last move, or `ReplayError`."""
    return rebuild(hand_id, record["game"], _setup(record), record["moves"], record["digest"])


def rebuild(
    hand_id: str, game_key: str, setup: Setup, moves: Iterable[StoredMove], stored_digest: str
) -> Hand:
    """As `replay`, from a record's parts."""
    hand = _after(moves, Hand.start(hand_id, game_key, setup))
    if digest_of(hand.state) != stored_digest:
        raise ReplayError("the replay differs from the hand that was stored")
    return hand


def play_through(record: HandRecord) -> HandState:
    """As `replay`, without checking the digest. A released migration calls it."""
    return _after(record["moves"], Hand.start("", record["game"], _setup(record))).state


def digest_of(state: HandState) -> str:
    dealt = [format_cards(cards) for cards in state.dealt.hands]
    return digest(dealt, state.result or state.progress)


def digest(dealt: Sequence[str], state: Sequence[object]) -> str:
    """`state` is the points and winners of a finished hand, or the progress of an open one."""
    return sha256(json.dumps([dealt, state]).encode()).hexdigest()[:16]


def _after(moves: Iterable[StoredMove], hand: Hand) -> Hand:
    if hand.setup.version > GAMES[hand.game_key].version:
        raise ReplayError(f"version {hand.setup.version} of the rules is newer than this program")
    for number, stored in enumerate(moves, 1):
        after = hand.apply(*_played(*stored))
        if isinstance(after, Refusal):
            raise ReplayError(f"move {number} is refused: {after.reason}")
        hand = after
    return hand


def _played(seat: int, move: str, by: str | None = None, cards: str = "") -> Played:
    picked = parse_cards(cards, MOST_PACKS) if cards else ()
    return Played(seat, Move.parse(move, picked), By(by) if by else None)


def _setup(record: HandRecord) -> Setup:
    plain: HandRecord = {name: record[name] for name in Setup.__match_args__ if name in record}
    plain["rules"] = HouseRules(**record["rules"])
    return Setup(**plain, deal=Deal(record["seed"], tuple(record["cuts"])))
