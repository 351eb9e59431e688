"""What the service tells a front end of a change, and what it asks of one."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from bot.sessions.news import News
from bot.sessions.views import TableView
from core.series import Closing

if TYPE_CHECKING:
    from bot.sessions.transaction import Transaction


@dataclass(frozen=True, slots=True)
class Change:
    table: TableView
    is_opened: bool = False  # it is new, or was resting
    just_dealt: bool = False
    new_turn: bool = False
    seats: tuple[int, ...] = ()  # those whose turn, cards or standing changed
    knocked_out: tuple[int, ...] = ()  # by the clock, or by another's move
    ends_match: bool = False
    cut_short: Closing | None = None  # why, if before its last hand
    follows: str | None = None  # the hand after which this lobby opened
    from_queue: tuple[int, ...] = ()  # people who have just been given a seat
    made_way: tuple[int, ...] = ()  # people whose seat has just gone to the queue
    gone: tuple[int, ...] = ()  # people who are no longer at the table
    will_pass: bool = False  # the seat on turn does, so its player need not be called


class FrontEnd:
    """Called inside the transaction, so it only notes what is out of date, and draws nothing."""

    def table_changed(self, tx: "Transaction", change: Change) -> None:
        """It has a new revision."""

    def hear(self, tx: "Transaction", news: News) -> None:
        """Something has happened away from any table."""

    def half_time(self, tx: "Transaction", table: TableView) -> None:
        """Half of the turn's clock has run."""

    def table_broke(self, tx: "Transaction", hand_id: str, chat_id: int, thread: int) -> None:
        """The table was set aside, and there is no view of it."""

    def looked_away(self, tx: "Transaction", table: TableView, player: int) -> None:
        """Someone at the table no longer has its page before them."""

    def owes_news(self, tx: "Transaction", table: TableView, seat: int) -> bool:
        """Whether a seat has seen its turn but not what came since, such as cards it looked at."""
        return False

    def shown_since(self, tx: "Transaction", table: TableView, seat: int) -> float | None:
        """Since when the seat's player could see this turn, by a way that they can play from."""
        return None
