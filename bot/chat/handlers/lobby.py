"""Opening a table, sitting down, dealing, and closing it."""

from dataclasses import replace

from bot.chat.handlers.finding import find_table, hand_to_repeat, named_game, require_admin
from bot.chat.handlers.refusals import ChatReason
from bot.chat.handlers.responder import Responder
from bot.chat.handlers.submitting import submit
from bot.chat.intents import IN_LOBBY
from bot.chat.messages import Priority
from bot.chat.subjects import CardsWillCome, Phrase
from bot.chat.table_messages import dm_panel, place_of, table_key, table_message
from bot.sessions import looking
from bot.sessions.lobby import (
    LOBBY_SECONDS,
    AddComputer,
    CloseTable,
    CutDeck,
    DealCards,
    Join,
    Leave,
    Rematch,
    SitDown,
)
from bot.sessions.refusals import Reason, Refused
from bot.sessions.transaction import Command
from bot.sessions.views import TableView
from bot.store import outbox, people
from core.table import Reason as TableReason
from core.table import Seat


def deal(responder: Responder) -> None:
    """`/deal`: open a table, sit down at it, switch its game or deal, whichever comes next."""
    tx, intent = responder.tx, responder.intent
    game = named_game(responder)
    for table in looking.tables_at(tx, responder.chat_id, intent.thread):
        seated = table.seat_of(responder.sender.id) is not None
        if seated and not table.is_dealt and game in (None, table.game):
            submit(responder, DealCards(table.id, responder.sender.id))
            return
    open_table(responder)


def open_table(responder: Responder) -> None:
    """As `/deal`, but it never deals by itself, so a doubled tap is harmless."""
    game, who = named_game(responder), _seat(responder)
    if responder.action.hand:
        _seat_by(responder, Join(find_table(responder).id, who, game))
    else:
        # A button may be hours old, and says nothing of the lobby that is waiting now.
        typed, thread = not responder.intent.callback_id, responder.intent.thread
        _seat_by(responder, SitDown(responder.chat_id, thread, who, game, may_switch=typed))


def again(responder: Responder) -> None:
    past = hand_to_repeat(responder.tx, responder.intent)
    if past is None:
        raise Refused(Reason.TABLE_GONE)
    if past.chat_id != responder.chat_id:
        if not (responder.intent.is_private and responder.sender.id in past.players):
            raise Refused(Reason.TABLE_GONE)
        # An old panel must not seat its owner in a group that they may have left.
        if responder.tx.now - past.ended_at > LOBBY_SECONDS:
            raise Refused(ChatReason.SAY_IT_THERE)
        if not _is_still_in(responder, past.chat_id):
            raise Refused(ChatReason.NOT_IN_GROUP)
    if not _seat_by(responder, Rematch(past.id, _seat(responder))).is_private:
        responder.toast(Phrase("seated"))


def join(responder: Responder) -> None:
    _seat_by(responder, Join(find_table(responder).id, _seat(responder)))
    responder.toast(Phrase("seated"))


def add_computer(responder: Responder) -> None:
    submit(responder, AddComputer(find_table(responder).id, responder.sender.id))


def begin(responder: Responder) -> None:
    submit(responder, DealCards(find_table(responder).id, responder.sender.id))


def cut(responder: Responder) -> None:
    table = submit(responder, CutDeck(find_table(responder).id, responder.action.arg))
    shown = outbox.get(responder.tx.db, table.chat_id, table_key(table.id))
    if not (shown and shown.message_id):
        raise Refused(ChatReason.CUT_TOO_EARLY)  # it proves nothing before the commitment is out


def leave(responder: Responder) -> None:
    table = find_table(responder)
    submit(responder, Leave(table.id, responder.sender.id, _from_the_lobby(responder)))


def cancel(responder: Responder) -> None:
    table, sender = find_table(responder), responder.intent.sender
    if _from_the_lobby(responder) and table.is_dealt:
        raise Refused(TableReason.ALREADY_DEALT)
    own_lobby = not table.is_dealt and sender is not None and table.seat_of(sender.id) is not None
    if not own_lobby:
        # Admin rights are checked in the table's chat, so /cancel must be sent there.
        if table.chat_id != responder.chat_id:
            raise Refused(ChatReason.SAY_IT_THERE)
        require_admin(responder)
    submit(responder, CloseTable(table.id, own_lobby or _from_the_lobby(responder)))


def repost(responder: Responder) -> None:
    table = find_table(responder)
    if table.chat_id != responder.chat_id:
        show_in_dm(responder, table)
    else:  # as a reply, so that asking over and over can't crowd out the moves
        responder.post(replace(table_message(table), priority=Priority.REPLY), resend=True)


def show_in_dm(responder: Responder, table: TableView) -> None:
    if table.is_dealt:
        responder.post(dm_panel(table, responder.sender.id), resend=True)
    else:
        responder.reply(CardsWillCome(place_of(table)))


def _is_still_in(responder: Responder, chat_id: int | None) -> bool:
    """By Telegram's word or, where it won't say, by what we have heard."""
    if responder.intent.is_member is not None:
        return responder.intent.is_member
    return chat_id is not None and not people.has_left(
        responder.tx.db, responder.sender.id, chat_id
    )


def _from_the_lobby(responder: Responder) -> bool:
    """A lobby's Leave and Close stay on screen a moment after the deal, and must not end it."""
    return responder.action.arg == IN_LOBBY


def _seat(responder: Responder) -> Seat:
    sender = responder.sender
    return Seat(sender.id, sender.name, sender.username)


def _seat_by(responder: Responder, command: Command) -> TableView:
    """The chat remembers its game, and takes the language of whoever first sits down there."""
    table = submit(responder, command)
    if table.chat_id == responder.chat_id:
        responder.change_chat(last_game=table.game_key)
        responder.after.menus[table.chat_id] = responder.language
        if not table.is_private:
            people.note_presence(responder.tx.db, responder.sender.id, table.chat_id)
            responder.change_chat(language=responder.language)
    return table
