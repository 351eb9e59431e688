"""Commands that open a table, seat people, deal and close it."""

from dataclasses import dataclass, replace
from secrets import token_hex
from uuid import uuid4

from bot.sessions.progress import advance, close
from bot.sessions.refusals import Reason, Refused, allowed
from bot.sessions.transaction import Closing, Transaction, seat_of
from bot.sessions.views import TableView
from bot.store import chats, history, people, tables
from bot.store.chats import Chat
from bot.store.history import FORGOTTEN
from bot.store.open_table import OpenTable
from core.fair import SEED_BYTES, Shuffle
from core.game import Game
from core.games import FIRST_GAME, GAMES
from core.table import Reason as TableReason
from core.table import Seat, Table

LOBBY_SECONDS = 600


@dataclass(frozen=True)
class SitDown:
    """At the lobby in a place, which is opened if there is none."""

    chat_id: int
    thread: int
    who: Seat
    game: Game | None = None
    may_switch: bool = True  # whether a newcomer may change a waiting lobby's game

    def run(self, tx: Transaction) -> TableView:
        opened = _table_at(tx, self.chat_id, self.thread, self.game)
        if opened.table.hand:
            raise Refused(Reason.MID_HAND if opened.is_private else TableReason.ALREADY_DEALT)
        return _join(tx, opened, self.who, self.game, self.may_switch)


@dataclass(frozen=True)
class Join:
    table_id: str
    who: Seat
    game: Game | None = None  # someone seated may switch the table to another

    def run(self, tx: Transaction) -> TableView:
        return _join(tx, tx.lock(self.table_id), self.who, self.game, may_switch=False)


@dataclass(frozen=True)
class Rematch:
    """The next hand with the same company. It deals itself once they are all back."""

    hand_id: str
    who: Seat

    def run(self, tx: Transaction) -> TableView:
        past = history.by_id(tx.db, self.hand_id)
        if past is None or past.chat_id is None:
            raise Refused(Reason.TABLE_GONE)
        game = GAMES[past.record["game"]]
        opened = _table_at(tx, past.chat_id, past.thread, game)
        if opened.table.game is not game and not opened.table.hand:
            raise Refused(Reason.OTHER_GAME_WAITING)
        table = _seated(tx, opened.table, self.who)
        if not opened.revision:
            table = replace(table, awaited=tuple(p for p in past.players if p > FORGOTTEN))
            for _ in range(sum(player < 0 for player in past.players)):
                table = allowed(table.add_computer())
        return _gather(tx, opened, table)


@dataclass(frozen=True)
class AddComputer:
    table_id: str
    player: int

    def run(self, tx: Transaction) -> TableView:
        opened = tx.lock(self.table_id)
        seat_of(opened, self.player)
        return _gather(tx, opened, allowed(opened.table.add_computer()))


@dataclass(frozen=True)
class DealCards:
    table_id: str
    player: int

    def run(self, tx: Transaction) -> TableView:
        opened = tx.lock(self.table_id)
        seat_of(opened, self.player)
        return advance(tx, opened, allowed(opened.table.deal()))


@dataclass(frozen=True)
class CutDeck:
    table_id: str
    word: str

    def run(self, tx: Transaction) -> TableView:
        opened = tx.lock(self.table_id)
        return advance(tx, opened, allowed(opened.table.cut(self.word)))


@dataclass(frozen=True)
class FollowSettings:
    """A lobby's hand is the next hand, so it takes the chat's new rules and clock."""

    table_id: str

    def run(self, tx: Transaction) -> TableView:
        opened = _lock(tx, self.table_id, lobby_only=True)
        chat = chats.get(tx.db, opened.chat_id)
        timed = replace(opened, turn_seconds=turn_seconds(tx, chat))
        return advance(tx, timed, replace(opened.table, rules=chat.rules))


@dataclass(frozen=True)
class Leave:
    table_id: str
    player: int
    lobby_only: bool = False

    def run(self, tx: Transaction) -> TableView:
        opened = _lock(tx, self.table_id, self.lobby_only)
        table = allowed(opened.table.leave(seat_of(opened, self.player)))
        return advance(tx, opened, table) if table.people else close(tx, opened, Closing.EMPTY)


@dataclass(frozen=True)
class CloseTable:
    """The front end decides who may."""

    table_id: str
    lobby_only: bool = False

    def run(self, tx: Transaction) -> TableView:
        return close(tx, _lock(tx, self.table_id, self.lobby_only), Closing.CANCELLED)


def usual_game(chat: Chat) -> Game:
    return GAMES.get(chat.last_game or "", FIRST_GAME)


def turn_seconds(tx: Transaction, chat: Chat) -> int:
    return chat.turn_seconds or tx.options.turn_seconds


def forget(tx: Transaction, player: int) -> None:
    people.lock(tx.db, player)
    if tables.seating(tx.db, player):
        raise Refused(Reason.STILL_SEATED)
    people.forget(tx.db, player)


def _lock(tx: Transaction, table_id: str, lobby_only: bool) -> OpenTable:
    opened = tx.lock(table_id)
    if lobby_only and opened.table.hand:
        raise Refused(TableReason.ALREADY_DEALT)
    return opened


def _table_at(tx: Transaction, chat_id: int, thread: int, game: Game | None) -> OpenTable:
    """The place's one table, locked; or a new one, at revision 0 until it is saved."""
    chat = chats.get(tx.db, chat_id, lock=True)  # or two at once would each open a table
    for found in tables.at(tx.db, chat.id, thread):
        if opened := tables.lock(tx.db, found.id):
            return opened
    last = history.last_at(tx.db, chat.id, thread)
    shuffle, winner = Shuffle(token_hex(SEED_BYTES)), last.sole_winner if last else None
    table = Table((game or usual_game(chat)).key, chat.rules, shuffle, last_winner=winner)
    seconds, deadline = turn_seconds(tx, chat), tx.now + LOBBY_SECONDS
    return OpenTable(uuid4().hex, chat.id, thread, table, seconds, tx.now, deadline)


def _join(
    tx: Transaction, opened: OpenTable, who: Seat, game: Game | None, may_switch: bool
) -> TableView:
    table, seated = opened.table, who.player in opened.table.people
    if game is None or game is table.game:
        return _gather(tx, opened, _seated(tx, table, who))
    switched = allowed(table.switch(game))
    if not (seated or may_switch):
        raise Refused(Reason.OTHER_GAME_WAITING)
    # Even if it is now full it waits, since the others sat down to another game.
    return advance(tx, opened, switched if seated else _seated(tx, switched, who))


def _seated(tx: Transaction, table: Table, who: Seat) -> Table:
    people.lock(tx.db, who.player)
    return allowed(table.join(who))


def _gather(tx: Transaction, opened: OpenTable, table: Table) -> TableView:
    """After someone sits down: deal if the company is complete."""
    while opened.is_private and len(table.seats) < table.game.solo_seats:
        table = allowed(table.add_computer())
    ready = table.is_ready or opened.is_private
    return advance(tx, opened, allowed(table.deal()) if ready else table)
