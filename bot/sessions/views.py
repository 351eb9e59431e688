"""What front ends may know of a table: one view for the public, and one for each seat.

They are plain values with no language, and `dataclasses.asdict` takes them apart.
"""

from dataclasses import dataclass

from bot.store.open_table import NO_CHAT, OpenTable
from core.game import AnySeatView, BasePublicView, Game, Move, Result, Stamp
from core.games import GAMES
from core.house import HouseRules
from core.match import Ladder, Match
from core.seating import leaves_a_seat
from core.table import Seat

TABLE_LINK = "table-"  # and a table's id. Whoever has it may watch the table's page.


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
    number: int  # among the tables in its place
    match_id: str | None
    match: Match
    held: tuple[int, ...]  # the people for whom a rematch keeps seats
    queue: tuple[Seat, ...]
    away: tuple[int, ...]
    drop_votes: tuple[int, ...]
    token: str | None  # an invited table's link
    maker: int | None
    has_clock: bool
    is_pausing: bool  # between two hands of a match
    commitment: str
    cuts: tuple[str, ...]
    turn_seconds: int
    turn_started: float
    deadline: float  # the earliest that time can be up
    seen_at: dict[int, float]
    computer_is_next: bool
    movers: tuple[int, ...]  # the seat that made each move
    timed_out: tuple[int, ...]  # the places in `movers` of the moves that the clock made
    line_up: tuple[int | None, ...]  # with partners: who will sit where, as places in `seats`
    pair: tuple[int, ...]  # two players in a lobby who chose each other
    ladder: Ladder | None  # from the match's last hand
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
    def in_group(self) -> bool:
        """If not, it lives in its players' DMs."""
        return self.chat_id < 0

    @property
    def is_invited(self) -> bool:
        return self.chat_id == NO_CHAT

    @property
    def people(self) -> list[int]:
        return [seat.player for seat in self.seats if not seat.is_computer]

    @property
    def queued(self) -> list[int]:
        return [seat.player for seat in self.queue]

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
        return self.people_seats if self.is_pausing else self.people_on_turn

    def has_room(self, player: int) -> bool:
        """Whether it is an open lobby for this person."""
        return not self.is_dealt and leaves_a_seat(self.game, [*self.people, *self.held], player)

    def removable_by(self, player: int | None) -> list[int]:
        """The seats of computers and the absent. An invitation's maker may unseat anyone else."""
        is_maker = player is not None and player == self.maker
        return [
            index
            for index, seat in enumerate(self.seats)
            if seat.player != player and (is_maker or seat.is_computer or seat.player in self.away)
        ]

    @property
    def partners_on_offer(self) -> list[int]:
        """The seats of those who can be picked as a partner."""
        if not self.game.has_partners or self.is_dealt or self.match_id:
            return []
        is_settled = bool(self.pair) and set(self.pair) <= set(self.people)
        return [
            n for n, seat in enumerate(self.seats) if not (is_settled and seat.player in self.pair)
        ]

    def number_of(self, seat: int) -> int:
        """From 1, as it will be once the cards are out."""
        return 1 + (self.line_up.index(seat) if self.line_up else seat)

    def seat_of(self, player: int) -> int | None:
        return next((i for i, seat in enumerate(self.seats) if seat.player == player), None)


@dataclass(frozen=True, slots=True)
class PlayerView:
    table: TableView
    own: AnySeatView
    off_turn_moves: tuple[Move, ...]  # those that are legal though the seat is not on turn


@dataclass(frozen=True, slots=True)
class Views:
    """A table as the public sees it and, once it is dealt, as each person at it does."""

    table: TableView
    by_person: dict[int, AnySeatView]


def lobby_turn_id(hand_id: str) -> str:
    return f"{hand_id}:lobby"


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
        opened.number,
        opened.match_id,
        opened.match,
        table.held,
        table.queue,
        table.away,
        table.drop_votes,
        opened.token,
        opened.maker,
        opened.has_clock,
        opened.is_pausing,
        table.shuffle.commitment,
        table.shuffle.cuts,
        opened.turn_seconds,
        opened.turn_started,
        opened.deadline,
        dict(opened.seen),
        opened.computer_at is not None,
        tuple([seat for seat, _ in table.moves]),
        table.timed_out,
        table.line_up,
        tuple(filter(None, table.places)) if None in table.places else (),
        table.ladder,
        hand.public() if hand else None,
        hand.waiting if hand else (),
        hand.stamp if hand else None,
        hand.result if hand else None,
    )


def player_view(opened: OpenTable, seat: int) -> PlayerView:
    hand = opened.table.hand
    assert hand
    moves = () if seat in hand.waiting else hand.legal_moves(seat)
    return PlayerView(table_view(opened), hand.view(seat), moves)


def views_of(opened: OpenTable) -> Views:
    table, hand = table_view(opened), opened.table.hand
    own = {table.seats[seat].player: hand.view(seat) for seat in table.people_seats if hand}
    return Views(table, own)
