"""Commands that find someone a table, or open one, and seat or queue them."""

from dataclasses import dataclass, replace
from itertools import count
from secrets import token_urlsafe
from uuid import uuid4

from bot.sessions import access
from bot.sessions.progress import advance, gather
from bot.sessions.refusals import Reason, Refused, allowed
from bot.sessions.revisions import new_shuffle
from bot.sessions.timing import LOBBY_SECONDS, turn_seconds
from bot.sessions.transaction import Transaction
from bot.sessions.views import TableView
from bot.store import blocks, chats, history, people, tables
from bot.store.chats import Chat
from bot.store.history import FORGOTTEN
from bot.store.open_table import NO_CHAT, OpenTable
from core import seating
from core.game import Game, Refusal
from core.games import GAMES
from core.match import MAX_HANDS, Match
from core.table import Reason as TableReason
from core.table import Seat, Table

MAX_TABLES = 4  # in one group or topic


@dataclass(frozen=True)
class Wish:
    """What someone asks to play. Whatever they leave out is as the table has it."""

    game: Game | None = None
    hands: int | None = None

    def differs_from(self, game: Game, hands: int) -> bool:
        return self.game not in (None, game) or self.hands not in (None, hands)


ANYTHING = Wish()


@dataclass(frozen=True)
class SitDown:
    """At their own table or an open lobby in a place; with neither, at a new table."""

    chat_id: int
    thread: int
    who: Seat
    wish: Wish = ANYTHING
    may_switch: bool = True  # whether a newcomer may change what a waiting lobby will play

    def run(self, tx: Transaction) -> TableView:
        chat, here = _lock_place(tx, self.chat_id, self.thread)
        player = self.who.player
        own = [opened for opened in here if player in opened.table.people]
        if own and own[0].table.hand:
            raise Refused(Reason.MID_HAND if chat.id > 0 else TableReason.ALREADY_DEALT)
        lobbies = _open_lobbies(here, player, self.wish.game)
        if found := own or [lobby for lobby in lobbies if _could_play(lobby, self.wish)]:
            return _join(tx, tx.lock(found[0].id), self.who, self.wish, self.may_switch)
        opened = _new_table(tx, chat, self.thread, here, self.wish)
        last = history.last_at(tx.db, chat.id, self.thread)
        table = replace(opened.table, last_winner=last.sole_winner if last else None)
        return gather(tx, opened, _seated(tx, opened, table, self.who))


@dataclass(frozen=True)
class Join:
    """Take a seat or a place in the queue. Someone seated may change what is to be played."""

    table_id: str
    who: Seat
    wish: Wish = ANYTHING

    def run(self, tx: Transaction) -> TableView:
        return _join(tx, tx.lock(self.table_id), self.who, self.wish, may_switch=False)


@dataclass(frozen=True)
class PickPartner:
    """Sit opposite someone, joining the lobby if need be."""

    table_id: str
    who: Seat
    partner: int

    def run(self, tx: Transaction) -> TableView:
        opened = tx.lock(self.table_id)
        table, me = opened.table, self.who.player
        if table.hand or opened.match_id:
            raise Refused(TableReason.ALREADY_DEALT if table.hand else Reason.PARTNERS_FIXED)
        if me not in table.people:
            if not seating.has_room(table, me):
                raise Refused(TableReason.TABLE_FULL)
            table = _seated(tx, opened, table, self.who)
        if self.partner == me or table.seat_of(self.partner) is None:
            raise Refused(Reason.BAD_PARTNER)
        return gather(tx, opened, allowed(seating.pair(table, me, self.partner)))


@dataclass(frozen=True)
class Rematch:
    """The same table again, with seats held for those who played. It deals once they are back."""

    hand_id: str
    who: Seat
    hands: int | None = None  # None: as many as last time

    def run(self, tx: Transaction) -> TableView:
        past = history.by_id(tx.db, self.hand_id)
        if past is None or past.chat_id is None:
            raise Refused(Reason.TABLE_GONE)
        game, player = GAMES[past.record["game"]], self.who.player
        wish, played = Wish(game, self.hands or past.match_length), player in past.players
        host = past.players[0] if past.chat_id == NO_CHAT else past.chat_id
        chat, here = _lock_place(tx, host, past.thread)
        if same := tables.lock(tx.db, past.table_id):
            return _join(tx, same, self.who, Wish(game) if not same.table.hand else ANYTHING, False)
        is_recent = tx.now < past.ended_at + LOBBY_SECONDS
        if past.chat_id == NO_CHAT:
            if not is_recent:  # or a stranger could call on the others for ever
                raise Refused(Reason.LINK_EXPIRED)
            opened = _invited_table(tx, chat, player, wish)
        else:
            lobbies = _open_lobbies(here, player, game)
            if played:  # they want this game, and not another table's rematch
                lobbies = [
                    o
                    for o in lobbies
                    if o.table.game is game and not _is_held_for_others(o, player)
                ]
            if lobbies:
                return _join(tx, tx.lock(lobbies[0].id), self.who, Wish(game), may_switch=False)
            if not (played or is_recent):
                return SitDown(chat.id, past.thread, self.who, wish, may_switch=False).run(tx)
            opened = _new_table(tx, chat, past.thread, here, wish, past.table_number)
        elsewhere = {FORGOTTEN} | {p for other in here if past.chat_id for p in other.table.people}
        barred = blocks.among(tx.db, *(other for other in past.players if other > 0))
        seats = tuple(seat for seat in past.seats if seat.player not in elsewhere | barred)
        before = replace(opened.table, seats=seats, last_winner=past.sole_winner)
        if opened.is_private:  # which has no lobby to choose a level in
            before = before.with_computers_at(before.rules.computers)
        table = seating.rematch(before, before.rules, before.shuffle, {})
        opened = replace(opened, id=past.table_id)
        return gather(tx, opened, _seated(tx, opened, table, self.who))


@dataclass(frozen=True)
class Invite:
    """A table with no group, under its maker's own settings. Its link seats whoever opens it."""

    who: Seat
    wish: Wish = ANYTHING

    def run(self, tx: Transaction) -> TableView:
        chat = chats.get(tx.db, self.who.player, lock=True)
        opened = _invited_table(tx, chat, self.who.player, self.wish)
        return gather(tx, opened, _seated(tx, opened, opened.table, self.who))


@dataclass(frozen=True)
class AcceptInvitation:
    token: str
    who: Seat

    def run(self, tx: Transaction) -> TableView:
        if (found := tables.by_token(tx.db, self.token)) is None:
            raise Refused(Reason.LINK_EXPIRED)
        return Join(found.id, self.who).run(tx)


def usual_game(tx: Transaction, chat: Chat) -> Game:
    offered = tx.options.games
    return GAMES[chat.last_game if chat.last_game in offered else offered[0]]


def _offered(tx: Transaction, game: Game) -> Game:
    if game.key not in tx.options.games:
        raise Refused(Reason.GAME_NOT_OFFERED)
    return game


def _lock_place(tx: Transaction, chat_id: int, thread: int) -> tuple[Chat, list[OpenTable]]:
    chat = chats.get(tx.db, chat_id, lock=True)  # or two at once would each open a table
    return chat, tables.at(tx.db, chat.id, thread)


def _open_lobbies(here: list[OpenTable], player: int, game: Game | None) -> list[OpenTable]:
    """The likeliest first. A match between two hands is not one, unless it is short of players."""
    lobbies = [
        opened
        for opened in here
        if seating.has_room(opened.table, player)
        and (opened.match_id is None or len(opened.table.seats) not in opened.table.game.seats)
    ]
    return sorted(lobbies, key=lambda o: (player not in o.table.held, o.table.game is not game))


def _could_play(lobby: OpenTable, wish: Wish) -> bool:
    """Whether it plays what a newcomer wishes, or could be switched to it."""
    table = lobby.table
    fits = len(table.seats) < (wish.game or table.game).seats[-1]
    is_free = fits and lobby.match_id is None and not table.held
    return is_free or not wish.differs_from(table.game, lobby.match.length)


def _is_held_for_others(lobby: OpenTable, player: int) -> bool:
    return bool(lobby.table.held) and player not in lobby.table.held


def _new_table(
    tx: Transaction, chat: Chat, thread: int, here: list[OpenTable], wish: Wish, number: int = 1
) -> OpenTable:
    """It is at revision 0 until it is saved."""
    if len(here) >= MAX_TABLES:
        raise Refused(Refusal(Reason.TOO_MANY_TABLES, str(MAX_TABLES)))
    taken = {opened.number for opened in here}
    return OpenTable(
        uuid4().hex,
        chat.id,
        thread,
        Table(_offered(tx, wish.game or usual_game(tx, chat)).key, chat.rules, new_shuffle()),
        turn_seconds(tx, chat),
        turn_started=tx.now,
        deadline=tx.now + LOBBY_SECONDS,
        match=_match(wish.hands),
        number=next(n for n in count(1) if n not in taken) if number in taken else number,
    )


def _invited_table(tx: Transaction, settings: Chat, maker: int, wish: Wish) -> OpenTable:
    opened = _new_table(tx, settings, 0, [], wish)
    return replace(opened, chat_id=NO_CHAT, token=token_urlsafe(16), maker=maker)


def _match(hands: int | None) -> Match:
    if hands is not None and not 1 <= hands <= MAX_HANDS:
        raise Refused(Refusal(Reason.BAD_LENGTH, str(MAX_HANDS)))
    return Match(hands or 1)


def _join(tx: Transaction, opened: OpenTable, who: Seat, wish: Wish, may_switch: bool) -> TableView:
    table, seated = opened.table, who.player in opened.table.people
    if not wish.differs_from(table.game, opened.match.length):
        return gather(tx, opened, _seated(tx, opened, table, who))
    switched = allowed(table.switch(_offered(tx, wish.game or table.game)))
    if opened.match_id:
        raise Refused(Reason.MID_MATCH)
    if not (seated or may_switch):
        raise Refused(Reason.OTHER_GAME_WAITING)
    if table.held and who.player not in table.awaited:
        raise Refused(Reason.SEATS_HELD)
    if switched.game is table.game:
        switched = table  # and the seats that it holds stay held
    opened = replace(opened, match=_match(wish.hands) if wish.hands is not None else opened.match)
    # Even if it is now full it waits, since the others sat down to something else.
    switched = switched if seated else _seated(tx, opened, switched, who)
    return advance(tx, opened, seating.seat_the_queue(switched))


def _seated(tx: Transaction, opened: OpenTable, table: Table, who: Seat) -> Table:
    """A person sits at one of a place's tables, and queues or is awaited at no other."""
    if who.player in opened.barred:
        raise Refused(Reason.LINK_EXPIRED)
    allowed(access.why_barred(tx, opened.chat_id, who.player))
    people.lock(tx.db, who.player)
    place = (opened.chat_id, opened.thread)
    for other in tables.seating(tx.db, who.player):
        if other.id != opened.id and (other.chat_id, other.thread) == place:
            other = tx.lock(other.id)
            if who.player in other.table.people:
                raise Refused(Reason.SEATED_ELSEWHERE)
            gather(tx, other, seating.seat_the_queue(seating.without(other.table, who.player)))
    return allowed(seating.sit(table, who))
