"""What front ends may know of a table: one view for the public, and one for each seat.

They are plain values with no language, and `dataclasses.asdict` takes them apart.
"""

from dataclasses import dataclass

from bot.store.open_table import OpenTable
from core.game import AnySeatView, BasePublicView, Game, Move, Result, Stamp
from core.games import GAMES
from core.house import HouseRules
from core.table import Seat


@dataclass(frozen=True, slots=True)
class TableView:
    """It has no room for a secret."""

    id: str
    hand_id: str
    revision: int
    chat_id: int
    thread: int
    game_key: str
    rules: HouseRules
    seats: tuple[Seat, ...]
    awaited: tuple[int, ...]  # the people for whom a rematch waits
    commitment: str
    cuts: tuple[str, ...]
    turn_seconds: int
    turn_started: float
    deadline: float  # the earliest that time can be up
    computer_is_next: bool
    movers: tuple[int, ...]  # the seat that made each move
    timed_out: tuple[int, ...]  # the places in `movers` of the moves that the clock made
    public: BasePublicView | None = None  # None in the lobby
    waiting: tuple[int, ...] = ()
    stamp: Stamp | None = None
    result: Result | None = None
    closed: bool = False  # with no points moved

    @property
    def game(self) -> Game:
        return GAMES[self.game_key]

    @property
    def is_dealt(self) -> bool:
        return self.public is not None

    @property
    def is_open(self) -> bool:
        return not (self.closed or self.result)

    @property
    def is_private(self) -> bool:
        return self.chat_id > 0

    @property
    def turn_id(self) -> str | None:
        return f"{self.hand_id}:{self.stamp.turn}" if self.stamp else None

    @property
    def people_seats(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if not seat.is_computer]

    @property
    def people_on_turn(self) -> list[int]:
        """Those on turn who move for themselves."""
        return [seat for seat in self.waiting if not self.seats[seat].plays_itself]

    def seat_of(self, player: int) -> int | None:
        return next((i for i, seat in enumerate(self.seats) if seat.player == player), None)


@dataclass(frozen=True, slots=True)
class PlayerView:
    table: TableView
    own: AnySeatView
    moves: tuple[Move, ...]  # the legal ones


def table_view(opened: OpenTable) -> TableView:
    table, hand = opened.table, opened.table.hand
    return TableView(
        opened.id,
        opened.hand_id,
        opened.revision,
        opened.chat_id,
        opened.thread,
        table.game_key,
        table.rules,
        table.seats,
        table.awaited,
        table.shuffle.commitment,
        table.shuffle.cuts,
        opened.turn_seconds,
        opened.turn_started,
        opened.deadline,
        opened.computer_at is not None,
        tuple([seat for seat, _ in table.moves]),
        table.timed_out,
        hand.public() if hand else None,
        hand.waiting if hand else (),
        hand.stamp if hand else None,
        hand.result if hand else None,
    )


def player_view(opened: OpenTable, seat: int) -> PlayerView:
    hand = opened.table.hand
    assert hand
    return PlayerView(table_view(opened), hand.view(seat), hand.legal_moves(seat))
