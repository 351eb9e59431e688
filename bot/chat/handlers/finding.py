"""Which table an intent means: a button's own, the one replied to, the sender's, the open lobby."""

import unicodedata
from collections.abc import Callable, Sequence
from typing import TypeVar

from bot.chat.handlers.refusals import ChatReason
from bot.chat.handlers.responder import Responder
from bot.chat.intents import MAX_BUTTON_BYTES, Action, Intent
from bot.chat.subjects import Place, WhichTable
from bot.chat.table_messages import place_of
from bot.sessions import queries
from bot.sessions.queries import FinishedHand
from bot.sessions.refusals import Reason, Refused
from bot.sessions.transaction import Transaction
from bot.sessions.views import TableView
from bot.store import outbox
from core.game import Game, Refusal
from core.games import find_game

T = TypeVar("T", TableView, FinishedHand)


class Ambiguous(Exception):
    """A command that could mean any of several tables; it carries the question."""

    def __init__(self, question: WhichTable) -> None:
        self.question = question


def candidates(responder: Responder, to_sit_at: bool = False) -> list[TableView]:
    tx, intent = responder.tx, responder.intent
    me = intent.sender.id if intent.sender else 0
    if responder.action.hand:
        table = queries.open_table(tx, responder.action.hand)
        if table and (
            table.chat_id == responder.chat_id or (intent.is_private and me in table.members)
        ):
            return [table]
        raise Refused(Reason.TABLE_GONE)
    if not intent.is_private:
        found = queries.tables_at(tx, *responder.place)
    else:  # Someone awaited may have been removed from the group, so all they can do is leave.
        found = [
            table
            for table in queries.tables_seating(tx, me)
            if not (table.in_group and me in table.held) or responder.action.verb == "leave"
        ]
    if len(found) < 2:
        return found
    lobbies = [table for table in found if table.has_room(me) and not intent.is_private]
    replied = replied_hand(tx, intent)
    ended = queries.finished_hand(tx, replied) if replied else None
    return (
        [t for t in found if t.hand_id == replied or (ended and ended.table_id == t.id)]
        or [t for t in found if intent.thread and t.is_private and t.thread == intent.thread]
        or [table for table in found if me in table.staying]
        or [table for table in found if me in table.held]
        or (lobbies if to_sit_at else [])
        or [table for table in found if me in table.members]
        or lobbies
        or found
    )


def replied_hand(tx: Transaction, intent: Intent) -> str | None:
    return outbox.hand_shown_in(tx.db, intent.chat_id, intent.reply_to) if intent.reply_to else None


def finished_hands(tx: Transaction, intent: Intent) -> list[FinishedHand]:
    """As `candidates`, for a command about a hand that is over."""
    if hand_id := intent.action.hand or replied_hand(tx, intent):
        table = None if intent.action.hand else queries.open_table(tx, hand_id)
        last_id = table.last_hand_id if table else hand_id
        found = queries.finished_hand(tx, last_id) if last_id else None
        if found or intent.action.hand or (table and table.number):
            return [found] if found else []
    if intent.is_private:
        return [*filter(None, [queries.last_hand_of(tx, intent.chat_id)])]
    me = intent.sender.id if intent.sender else -1
    return queries.last_hands_at(tx, intent.chat_id, intent.thread, me)


def find_finished(responder: Responder, otherwise: Reason) -> FinishedHand:
    if not (found := finished_hands(responder.tx, responder.intent)):
        raise Refused(otherwise)
    return one_of(found, lambda past: responder.action._replace(hand=past.id))


def find_table(responder: Responder, to_sit_at: bool = False) -> TableView:
    found = candidates(responder, to_sit_at)
    return one_of(found, lambda table: responder.action._replace(hand=table.hand_id))


def one_of(found: Sequence[T], action: Callable[[T], Action]) -> T:
    """`action` is what a button would do at each, if the sender has to be asked."""
    if not found:
        raise Refused(ChatReason.NO_TABLE)
    if len(found) == 1:
        return found[0]
    choices = tuple((_place(each), action(each).data) for each in found)
    if any(len(data.encode()) > MAX_BUTTON_BYTES for _, data in choices):
        raise Refused(ChatReason.SAY_IT_THERE)
    raise Ambiguous(WhichTable(choices))


def _place(found: TableView | FinishedHand) -> Place:
    if isinstance(found, TableView):
        return place_of(found)
    return Place(found.chat_id or 0, found.thread, found.game_key, found.table_number)


def named_player(responder: Responder, table: TableView) -> int | None:
    """By seat number, counting on through those who wait, or by name. A button gives its player."""
    arg = unicodedata.normalize("NFKC", responder.action.arg)
    everyone = [*table.seats, *(s for s in table.awaited if s.player in table.held), *table.queue]
    players = [seat.player for seat in everyone]
    names = [(name.casefold(), s.player) for s in everyone for name in (s.name, s.username) if name]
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
