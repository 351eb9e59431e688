"""Commands that change who is at a table, deal, and end things early."""

from dataclasses import dataclass, replace

from bot.sessions.endings import call_off, close
from bot.sessions.progress import advance, gather
from bot.sessions.refusals import Reason, Refused, allowed
from bot.sessions.timing import turn_seconds
from bot.sessions.transaction import Closing, Transaction, hand_of, seat_of
from bot.sessions.views import TableView
from bot.store import chats, people, tables
from bot.store.open_table import OpenTable
from core import seating
from core.game import Level
from core.table import Reason as TableReason

GRACE_SECONDS = 30  # before a newcomer may call someone who has just played absent


@dataclass(frozen=True)
class AddComputer:
    table_id: str
    player: int
    level: Level | None = None  # None: as the table's settings have it
    fills: bool = False  # every seat that is free

    def run(self, tx: Transaction) -> TableView:
        opened = tx.lock(self.table_id)
        seat_of(opened, self.player)
        table = opened.table
        free = table.game.seats[-1] - table.spoken_for
        if table.held and free <= 0:
            raise Refused(Reason.SEATS_HELD)
        for _ in range(max(free * self.fills, 1)):
            table = allowed(table.add_computer(self.level))
        return gather(tx, opened, table)


@dataclass(frozen=True)
class SetLevel:
    """For every computer in the lobby, and any that is added to it."""

    table_id: str
    player: int
    level: Level

    def run(self, tx: Transaction) -> TableView:
        opened = _lock(tx, self.table_id, lobby_only=True)
        seat_of(opened, self.player)
        table = opened.table.with_computers_at(self.level)
        return advance(tx, opened, replace(table, rules=replace(table.rules, computers=self.level)))


@dataclass(frozen=True)
class DealCards:
    table_id: str
    player: int

    def run(self, tx: Transaction) -> TableView:
        opened = tx.lock(self.table_id)
        seat_of(opened, self.player)
        table = opened.table
        if len(table.seats) < table.game.seats[0] <= table.spoken_for:
            raise Refused(Reason.SEATS_HELD)
        return advance(tx, opened, allowed(table.deal()))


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
    """The queue, the lobby or the hand. Once dealt, the seat keeps the hand's result."""

    table_id: str
    player: int
    lobby_only: bool = False

    def run(self, tx: Transaction) -> TableView:
        opened = tx.lock(self.table_id)
        table = opened.table
        if self.player not in (*table.queued, *table.held):
            seat = seat_of(opened, self.player)
            if table.hand and self.lobby_only:
                raise Refused(TableReason.ALREADY_DEALT)
            if table.hand:
                return advance(tx, opened, allowed(table.leave(seat)))
        return gather(tx, opened, seating.seat_the_queue(seating.without(table, self.player)))


@dataclass(frozen=True)
class Unseat:
    """A computer or someone absent, between hands. An invitation's maker may unseat anyone."""

    table_id: str
    player: int
    other: int

    def run(self, tx: Transaction) -> TableView:
        opened = _lock(tx, self.table_id, lobby_only=True)
        table, other = opened.table, self.other
        seat_of(opened, self.player)
        if other == self.player or (table.seat_of(other) is None and other not in table.held):
            raise Refused(Reason.BAD_SEAT)
        had_time = self.player in table.awaited or tx.now >= opened.turn_started + GRACE_SECONDS
        if other > 0 and self.player == opened.maker:
            opened = replace(opened, barred=(*opened.barred, other))
        elif not (other < 0 or other in table.away or (other in table.held and had_time)):
            raise Refused(Reason.NOT_ABSENT)
        return advance(tx, opened, seating.seat_the_queue(seating.without(table, other)))


@dataclass(frozen=True)
class VoteToDrop:
    """Once everyone agrees, the hand ends with no points moved. A move takes one's vote back."""

    table_id: str
    player: int

    def run(self, tx: Transaction) -> TableView:
        opened = tx.lock(self.table_id)
        seat_of(opened, self.player)
        hand_of(opened)
        votes = tuple(dict.fromkeys((*opened.table.drop_votes, self.player)))
        if set(votes) == set(opened.table.people):  # the absent too: they may be winning
            return call_off(tx, opened, Closing.DROPPED)
        return advance(tx, opened, replace(opened.table, drop_votes=votes))


@dataclass(frozen=True)
class VoteToStop:
    """Once everyone agrees, the match ends: at once between hands, or else after this one."""

    table_id: str
    player: int

    def run(self, tx: Transaction) -> TableView:
        opened = tx.lock(self.table_id)
        seat_of(opened, self.player)
        if opened.match_id is None:
            raise Refused(Reason.NO_MATCH)
        votes = tuple(dict.fromkeys((*opened.match.stop_votes, self.player)))
        if opened.table.hand is None and opened.table.all_agree(votes):
            return call_off(tx, opened, Closing.STOPPED)
        return advance(
            tx, replace(opened, match=replace(opened.match, stop_votes=votes)), opened.table
        )


@dataclass(frozen=True)
class CloseTable:
    """The front end decides who may."""

    table_id: str
    lobby_only: bool = False

    def run(self, tx: Transaction) -> TableView:
        return close(tx, _lock(tx, self.table_id, self.lobby_only), Closing.CANCELLED)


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
