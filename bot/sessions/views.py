"""What front ends may know of a table: one view for the public, and one for each seat."""

from dataclasses import dataclass

from bot.sessions.refusals import Reason, Refused
from core.company import Company
from core.game import AnySeatView, BasePublicView, HandState, Move, Result, Stamp
from core.hand import By
from core.series import Closing
from core.table import Reason as TableReason
from core.table import Table

TABLE_LINK = "table-"  # and a table's id. Whoever has it may watch the table's page.


@dataclass(frozen=True, slots=True, kw_only=True)
class TableView(Company):
    """It has no room for a secret."""

    commitment: str
    cuts: tuple[str, ...]
    turn_started: float
    deadline: float  # the earliest that time can be up
    seen_at: dict[int, float]  # people known to have seen this turn, and since when
    computer_is_next: bool
    movers: tuple[int, ...]  # the seat that made each move
    last_to_choose: int | None  # the last mover, but for passes that the bot made
    timed_out: tuple[int, ...]  # the places in `movers` of the moves that the clock made
    public: BasePublicView | None  # None in the lobby
    waiting: tuple[int, ...]
    stamp: Stamp | None
    result: Result | None
    closed: Closing | None = None

    @property
    def is_dealt(self) -> bool:
        return self.public is not None

    @property
    def is_open(self) -> bool:
        return not (self.closed or self.result)

    @property
    def turn_id(self) -> str:
        return f"{self.hand_id}:{self.stamp.turn}" if self.stamp else lobby_turn_id(self.hand_id)

    @property
    def levels(self) -> set[str]:
        """Of the computers that are seated."""
        return {seat.level for seat in self.seats if seat.is_computer}

    @property
    def people_seats(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if not seat.is_computer]

    @property
    def people_on_turn(self) -> list[int]:
        """Those on turn who move for themselves."""
        return [seat for seat in self.waiting if not self.seats[seat].plays_itself]

    @property
    def timed_seats(self) -> list[int]:
        """Those that must have seen the table before its clock starts."""
        may_cut = self.is_pausing and not self.contest
        return self.people_seats if may_cut else self.people_on_turn


@dataclass(frozen=True, slots=True)
class PlayerView:
    table: TableView
    own: AnySeatView
    off_turn_moves: tuple[Move, ...]  # those that are legal though the seat is not on turn


def lobby_turn_id(hand_id: str) -> str:
    return f"{hand_id}:lobby"


def table_view(table: Table) -> TableView:
    state, moves = (table.hand.state, table.hand.moves) if table.hand else (None, ())
    empty = table.game.empty_move
    chosen = (seat for seat, move, by in reversed(moves) if move != empty or by is By.PLAYER)
    return TableView(
        **table.company(),
        commitment=table.deal.commitment,
        cuts=table.deal.cuts,
        turn_started=table.clocks.started,
        deadline=table.clocks.deadline,
        seen_at=dict(table.clocks.seen),
        computer_is_next=table.clocks.computer_at is not None,
        movers=tuple([played.seat for played in moves]),
        last_to_choose=next(chosen, None),
        timed_out=tuple([place for place, played in enumerate(moves) if played.by is By.CLOCK]),
        public=state.public if state else None,
        waiting=state.waiting if state else (),
        stamp=state.stamp if state else None,
        result=state.result if state else None,
    )


def player_view(table: Table, player: int) -> PlayerView:
    seat, state = seat_of(table, player), state_of(table)
    moves = () if seat in state.waiting else state.legal_moves(seat)
    return PlayerView(table_view(table), state.view(seat), moves)


def seat_of(table: Company, player: int) -> int:
    if (seat := table.seat_of(player)) is None:
        raise Refused(Reason.NOT_SEATED)
    return seat


def state_of(table: Table) -> HandState:
    if table.hand is None:
        raise Refused(TableReason.NOT_DEALT)
    return table.hand.state
