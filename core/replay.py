"""A hand as it is stored, open or finished: its set-up and its moves.

Playing the moves again rebuilds the hand, which keeps the format small and apart from how the
rules hold their state. A digest shows that the replay came out as the hand did.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from hashlib import sha256
from typing import Any

from core.cards import format_cards, parse_cards
from core.deck import MOST_PACKS
from core.fair import Shuffle
from core.game import Hand, Move, Refusal, Setup
from core.games import GAMES
from core.house import CHOICES, HouseRules
from core.match import Ladder
from core.table import Played, Seat, Table

HandRecord = dict[str, Any]


class ReplayError(ValueError):
    """A record that today's rules don't turn back into the hand that was played."""


def whole_rules(rules: HouseRules) -> dict[str, object]:
    """Every rule by name, so that a new default can't change what was stored."""
    return {name: getattr(rules, name) for name in CHOICES}


def record_of(table: Table) -> HandRecord:
    setup, hand = table.setup, table.hand
    assert setup and hand
    return {
        "game": table.game_key,
        "version": setup.version,
        "seats": setup.seats,
        "ante": setup.ante,
        "last_winner": setup.last_winner,
        "ladder": setup.ladder and asdict(setup.ladder),
        "rules": whole_rules(setup.rules),
        "seed": setup.shuffle.seed,
        "cuts": setup.shuffle.cuts,
        "moves": [*map(_stored, table.moves)],
        "timed_out": table.timed_out,
        "auto_played": table.auto_played,
        "digest": digest_of(hand),
    }


def replay(record: HandRecord, seats: Sequence[Seat]) -> Table:
    """The table after the record's last move, or `ReplayError`."""
    hand = play_through(record)
    if digest_of(hand) != record["digest"]:
        raise ReplayError("the replay differs from the hand that was stored")
    setup = _setup(record)
    moves = tuple(_played(*stored) for stored in record["moves"])
    lobby = Table(record["game"], setup.rules, setup.shuffle, tuple(seats), ladder=setup.ladder)
    table = replace(
        lobby, moves=moves, hand=hand, setup=setup, timed_out=tuple(record["timed_out"])
    )
    return replace(table, auto_played=tuple(record.get("auto_played", ())))


def play_through(record: HandRecord) -> Hand:
    """As `replay`, without checking the digest."""
    game, setup = GAMES[record["game"]], _setup(record)
    if setup.version > game.version:
        raise ReplayError(f"version {setup.version} of the rules is newer than this program")
    hand = game.start(setup)
    for number, stored in enumerate(record["moves"], 1):
        after = hand.apply(*_played(*stored))
        if isinstance(after, Refusal):
            raise ReplayError(f"move {number} is refused: {after.reason}")
        hand = after
    return hand


def digest_of(hand: Hand) -> str:
    return digest([format_cards(cards) for cards in hand.deal.hands], hand.result or hand.progress)


def digest(dealt: Sequence[str], state: Sequence[object]) -> str:
    """`state` is the points and winners of a finished hand, or the progress of an open one."""
    return sha256(json.dumps([dealt, state]).encode()).hexdigest()[:16]


def _stored(played: Played) -> tuple[object, ...]:
    seat, move = played
    return (seat, str(move), format_cards(move.cards)) if move.cards else (seat, str(move))


def _played(seat: int, move: str, cards: str = "") -> Played:
    return Played(seat, Move.parse(move, parse_cards(cards, MOST_PACKS) if cards else ()))


def _setup(record: Mapping[str, Any]) -> Setup:
    rules, shuffle = HouseRules(**record["rules"]), Shuffle(record["seed"], tuple(record["cuts"]))
    winner, ladder = record["last_winner"], Ladder.from_json(record.get("ladder"))
    return Setup(record["seats"], rules, shuffle, winner, record["ante"], record["version"], ladder)
