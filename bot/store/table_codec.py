"""An open table's stored form: its state as JSON, and its hand's moves as a line each."""

import json
from collections.abc import Iterable
from dataclasses import dataclass

from pydantic import TypeAdapter

from core.company import Company
from core.fair import Deal
from core.game import Setup
from core.hand import Played
from core.replay import digest_of, rebuild, stored_move
from core.table import Clocks, Table


@dataclass(slots=True)
class _State:
    company: Company
    deal: Deal
    clocks: Clocks
    turn_revision: int
    ended_at: float
    hand: tuple[Setup, str] | None  # and its digest


_STATE = TypeAdapter(_State)


def encode(table: Table) -> str:
    hand = (table.hand.setup, digest_of(table.hand.state)) if table.hand else None
    state = _State(table, table.deal, table.clocks, table.turn_revision, table.ended_at, hand)
    return _STATE.dump_json(state).decode()


def encode_moves(moves: Iterable[Played]) -> str:
    return "".join(json.dumps(stored_move(played)) + "\n" for played in moves)


def decode(stored: str, moves: str) -> Table:
    state, hand = _STATE.validate_json(stored), None
    if state.hand:
        company, (setup, digest) = state.company, state.hand
        made = map(json.loads, moves.splitlines())
        hand = rebuild(company.hand_id, company.game_key, setup, made, digest)
    return Table(
        **state.company.company(),
        deal=state.deal,
        clocks=state.clocks,
        hand=hand,
        turn_revision=state.turn_revision,
        ended_at=state.ended_at,
    )
