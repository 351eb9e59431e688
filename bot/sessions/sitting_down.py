"""Commands that find someone a table, or open one, and seat or queue them."""

from dataclasses import dataclass, replace

from bot.sessions import admission, offers, opening
from bot.sessions.admission import Newcomer
from bot.sessions.deadlines import LOBBY_SECONDS
from bot.sessions.offers import Act
from bot.sessions.progress import advance, gather
from bot.sessions.refusals import Reason, Refused, allowed
from bot.sessions.transaction import Transaction
from bot.sessions.views import TableView
from bot.store import chats, history, people
from bot.store.chats import Chat
from core import seating
from core.company import Company, Kind
from core.game import Game
from core.games import GAMES
from core.table import Reason as TableReason
from core.table import Table


@dataclass(frozen=True)
class Wish:
    """What someone asks to play. Whatever they leave out is as the table has it."""

    game: Game | None = None
    hands: int | None = None

    def is_met_by(self, table: Company) -> bool:
        return self.game in (None, table.game) and self.hands in (None, table.series.length)

    def is_open_at(self, table: Company, player: int) -> bool:
        """A match between two hands is no open lobby, unless it is short of players."""
        return table.has_room(player) and not table.is_pausing and self.is_met_by(table)


ANYTHING = Wish()


def sit_down(
    tx: Transaction, chat_id: int, thread: int, who: Newcomer, wish: Wish = ANYTHING
) -> TableView:
    """At their own table in a place, or a lobby that plays what they wish; else at a new table."""
    chat = chats.get(tx.db, chat_id, lock=True)  # or two at once would each open a table
    here = tx.tables.at(chat.id, thread)
    for own in (table for table in here if who.player in table.staying):
        if own.is_dealt:
            raise Refused(Reason.MID_HAND if own.is_private else TableReason.ALREADY_DEALT)
        return choose(tx, own.id, who, wish)
    if lobbies := [table for table in here if wish.is_open_at(table, who.player)]:
        return join(tx, min(lobbies, key=lambda table: who.player not in table.held).id, who)
    kind = Kind.GROUP if chats.is_group(chat.id) else Kind.PRIVATE
    return _open(tx, kind, chat, thread, who, wish)


def join(tx: Transaction, table_id: str, who: Newcomer, wish: Wish = ANYTHING) -> TableView:
    """Take a seat or a place in the queue. `wish` is what their button said was played."""
    if not wish.is_met_by(table := tx.lock(table_id)):
        raise Refused(Reason.OTHER_GAME_WAITING)
    return gather(tx, _seated(tx, table, who))


def choose(tx: Transaction, table_id: str, who: Newcomer, wish: Wish) -> TableView:
    """Another game or length. Even if the table is then full, it waits for Deal."""
    table = tx.lock(table_id)
    if wish.is_met_by(table):
        return join(tx, table_id, who)
    offers.require(table, who.player, Act.CHANGE)
    if wish.game and wish.game is not table.game:
        if table.queue:
            raise Refused(Reason.QUEUE_WAITS)
        table = allowed(seating.switch(table, opening.offered(tx, wish.game), who.player))
    if wish.hands is not None:
        table = replace(table, series=opening.series_of(wish.hands))
    return advance(tx, table)


def pick_partner(tx: Transaction, table_id: str, who: Newcomer, partner: int) -> TableView:
    """Sit opposite someone, joining the lobby if need be."""
    table = tx.lock(table_id)
    offers.require(table, who.player, Act.PARTNER, partner)
    table = table if who.player in table.people else _seated(tx, table, who)
    if table.seat_of(partner) is None:  # a computer, whose seat they have just taken
        raise Refused(Reason.BAD_PARTNER)
    return gather(tx, seating.pair(table, who.player, partner))


def again(tx: Transaction, hand_id: str, who: Newcomer, hands: int | None = None) -> TableView:
    """Back to a finished hand's table. It deals once those who played are back."""
    past = history.by_id(tx.db, hand_id)
    if past is None or past.chat_id is None or past.kind == Kind.ARRANGED:
        raise Refused(Reason.TABLE_GONE)
    game, has_played = GAMES[past.record["game"]], who.player in past.players
    is_invited, same_game = past.kind == Kind.INVITED, Wish(game)
    is_recent = is_invited or tx.now < past.ended_at + LOBBY_SECONDS
    who = replace(who, has_just_played=has_played and is_recent)
    chat_id = 0 if is_invited else chats.get(tx.db, past.chat_id, lock=True).id
    table = tx.tables.lock(past.table_id)
    if table and not table.is_resting and (is_invited or same_game.is_met_by(table)):
        return join(tx, table.id, who, same_game)
    if not (table and table.is_resting and table.game is game and tx.now < table.clocks.deadline):
        if is_invited:
            raise Refused(Reason.LINK_EXPIRED)
        length = past.series.get("length", 1) if hands is None else hands
        return _sit_down_to(tx, chat_id, past.thread, who, Wish(game, length))
    for lobby in tx.tables.at(chat_id, past.thread) if table.in_group else ():
        # One of its players may have sent /deal instead.
        is_theirs = not has_played or not lobby.members.isdisjoint(table.held)
        if is_theirs and same_game.is_open_at(lobby, who.player):
            return join(tx, lobby.id, who)
    return gather(tx, _seated(tx, opening.wake(tx, table, hands), who))


def invite(tx: Transaction, who: Newcomer, wish: Wish = ANYTHING) -> TableView:
    """A table with no group, under its maker's own settings. Its link seats whoever opens it."""
    for own in tx.tables.seating(who.player):
        if own.is_invited and not own.is_dealt and who.player in own.people:
            is_same = wish.is_met_by(own)
            return advance(tx, tx.lock(own.id)) if is_same else choose(tx, own.id, who, wish)
    return _open(tx, Kind.INVITED, chats.get(tx.db, who.player, lock=True), 0, who, wish)


def accept(tx: Transaction, who: Newcomer) -> TableView:
    if (table := tx.tables.by_token(who.token)) is None:
        raise Refused(Reason.LINK_EXPIRED)
    return join(tx, table.id, who)


def _sit_down_to(
    tx: Transaction, chat_id: int, thread: int, who: Newcomer, wish: Wish
) -> TableView:
    """As `sit_down`, but an old button never changes what a lobby of theirs will play."""
    if any(who.player in table.staying for table in tx.tables.at(chat_id, thread)):
        raise Refused(Reason.SEATED_ELSEWHERE)
    return sit_down(tx, chat_id, thread, who, wish)


def _open(
    tx: Transaction, kind: Kind, chat: Chat, thread: int, who: Newcomer, wish: Wish
) -> TableView:
    game, series = wish.game or opening.usual_game(tx, chat), opening.series_of(wish.hands)
    return gather(tx, _seated(tx, opening.new_table(tx, kind, chat, thread, game, series), who))


def _seated(tx: Transaction, table: Table, who: Newcomer) -> Table:
    """A person sits at one of a place's tables, and queues or is awaited at no other."""
    admission.admit(tx, table, who)
    people.lock(tx.db, who.player)
    for found in admission.beside(tx, table, who.player):
        if who.player in (other := tx.lock(found.id)).staying:
            raise Refused(Reason.SEATED_ELSEWHERE)
        if who.player not in other.leaving:
            gather(tx, seating.seat_the_queue(seating.without(other, [who.player])))
    return allowed(seating.sit(table, who.seat))
