"""Which table an intent means."""

import unicodedata
from collections.abc import Callable

from bot.chat.handlers.refusals import ChatReason
from bot.chat.handlers.responder import Responder
from bot.chat.intents import MAX_BUTTON_BYTES, Action, Intent
from bot.chat.subjects import WhichTable
from bot.chat.table_messages import homes, place_of, reminder_key, table_key
from bot.sessions import looking
from bot.sessions.looking import FinishedHand
from bot.sessions.refusals import Reason, Refused
from bot.sessions.transaction import Transaction
from bot.sessions.views import TableView
from bot.store import outbox
from core.game import Game, Refusal
from core.games import find_game


class Ambiguous(Exception):
    """A command that could mean any of several tables; it carries the question."""

    def __init__(self, question: WhichTable) -> None:
        self.question = question


def candidates(responder: Responder, to_sit_at: bool = False) -> list[TableView]:
    """A button's own table; else the one replied to, the sender's, the open lobby, or any."""
    tx, intent = responder.tx, responder.intent
    me = intent.sender.id if intent.sender else 0
    if responder.action.hand:
        table = looking.open_table(tx, responder.action.hand)
        if table and table.chat_id == responder.chat_id:
            return [table]
        if table and intent.is_private and me in (*table.people, *table.queued, *homes(table)):
            return [table]
        raise Refused(Reason.TABLE_GONE)
    if not intent.is_private:
        found = looking.tables_at(tx, *responder.place)
    else:  # Someone awaited may have been removed from the group, so all they can do is leave.
        found = [
            table
            for table in looking.tables_seating(tx, me)
            if not (table.in_group and me in table.held) or responder.action.verb == "leave"
        ]
    if len(found) < 2:
        return found
    lobbies = [table for table in found if table.has_room(me) and not intent.is_private]
    return (
        [table for table in found if _is_reply_to(responder, table)]
        or [
            table
            for table in found
            if intent.thread and table.is_private and table.thread == intent.thread
        ]
        or [table for table in found if me in table.people]
        or [table for table in found if me in table.held]
        or (lobbies if to_sit_at else [])
        or [table for table in found if me in table.queued]
        or lobbies
        or found
    )


def _is_reply_to(responder: Responder, table: TableView) -> bool:
    if not responder.intent.reply_to:
        return False
    keys = (table_key(table.hand_id), reminder_key(table.hand_id))
    entries = (outbox.get(responder.tx.db, responder.chat_id, key) for key in keys)
    return any(entry and entry.message_id == responder.intent.reply_to for entry in entries)


def find_table(responder: Responder) -> TableView:
    return choose_among(responder, candidates(responder))


def choose_among(responder: Responder, found: list[TableView]) -> TableView:
    return one_of(found, lambda table: responder.action._replace(hand=table.hand_id))


def one_of(found: list[TableView], action: Callable[[TableView], Action]) -> TableView:
    """`action` is what a button would do at each, if the sender has to be asked."""
    if not found:
        raise Refused(ChatReason.NO_TABLE)
    if len(found) == 1:
        return found[0]
    choices = tuple((place_of(table), action(table).data) for table in found)
    if any(len(data.encode()) > MAX_BUTTON_BYTES for _, data in choices):
        raise Refused(ChatReason.SAY_IT_THERE)
    raise Ambiguous(WhichTable(choices))


def hand_to_repeat(tx: Transaction, intent: Intent) -> FinishedHand | None:
    """The one that Again is under or, where the word was typed, the last."""
    if intent.action.hand:
        return looking.finished_hand(tx, intent.action.hand)
    if intent.is_private:
        return looking.last_hand_of(tx, intent.chat_id)
    return looking.last_hand_at(tx, intent.chat_id, intent.thread)


def my_seat(responder: Responder, table: TableView) -> int:
    seat = table.seat_of(responder.sender.id)
    if seat is None:
        raise Refused(Reason.NOT_SEATED)
    return seat


def named_player(responder: Responder, table: TableView) -> int | None:
    """By seat number, counting on through those awaited, or by name. A button gives its player."""
    arg = unicodedata.normalize("NFKC", responder.action.arg)
    players = [*(seat.player for seat in table.seats), *table.held]
    names = [
        (name.casefold(), s.player) for s in table.seats for name in (s.name, s.username) if name
    ]
    by_arg = {name: p for name, p in names if all(p == other for n, other in names if n == name)}
    numbers = [*map(table.number_of, range(len(table.seats)))]
    numbers += [n for n in range(1, len(players) + 1) if n not in numbers]
    by_arg |= {f"={p}": p for p in players} | dict(zip(map(str, numbers), players, strict=False))
    return by_arg.get(arg.partition("·")[0].strip("@#.号號 ").casefold())


def named_game(name: str) -> Game | None:
    if name and (game := find_game(name)) is None:
        raise Refused(Refusal(ChatReason.UNKNOWN_GAME, name))
    return game if name else None


def require_admin(responder: Responder) -> None:
    if not responder.intent.is_admin:
        unknown = responder.intent.is_admin is None
        raise Refused(ChatReason.ADMIN_UNKNOWN if unknown else ChatReason.ADMINS_ONLY)
