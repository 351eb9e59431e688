"""Dealing, leaving, unseating, and ending a hand, a match or a table."""

from collections.abc import Callable
from dataclasses import replace

from bot.chat.handlers import nights
from bot.chat.handlers.finding import find_table, named_player, require_admin
from bot.chat.handlers.refusals import ChatReason
from bot.chat.handlers.responder import Responder
from bot.chat.handlers.showing import show
from bot.chat.intents import IN_LOBBY
from bot.chat.messages import Priority
from bot.chat.subjects import CardsWillCome, Phrase, TableMessage
from bot.chat.table_messages import dm_panel, homes, place_of, table_key, table_message
from bot.sessions import lobby
from bot.sessions.contests.sign_up import Step
from bot.sessions.refusals import Reason, Refused
from bot.sessions.views import TableView
from bot.store import outbox
from core.game import Level, Refusal
from core.spelling import squeezed
from core.table import Reason as TableReason

_LEVEL_NAMES = {
    Level.EASY: "easy 简单 簡單 容易 初级 初級 新手",
    Level.NORMAL: "normal medium 普通 一般 中等 中级 中級",
    Level.HARD: "hard 困难 困難 难 難 高级 高級 高手",
}


def add_computer(responder: Responder) -> None:
    level = None if responder.action.arg in ("", IN_LOBBY) else _named_level(responder)
    _do(responder, lobby.add_computer, level)


def fill(responder: Responder) -> None:
    _do(responder, lobby.fill)


def set_level(responder: Responder) -> None:
    _do(responder, lobby.set_level, _named_level(responder))


def _named_level(responder: Responder) -> Level:
    named = squeezed(responder.action.arg)
    for level, names in _LEVEL_NAMES.items():
        if named in names.split():
            return level
    raise Refused(Refusal(ChatReason.UNKNOWN_LEVEL, responder.action.arg))


def begin(responder: Responder) -> None:
    _do(responder, lobby.deal)


def show_choices(responder: Responder) -> None:
    if (table := find_table(responder)).is_dealt:
        raise Refused(TableReason.ALREADY_DEALT)
    message = table_message(table, table.chat_id or responder.chat_id)
    responder.post(replace(message, subject=TableMessage(table.hand_id, shows_choices=True)))


def cut(responder: Responder) -> None:
    table = show(responder, lobby.cut(responder.tx, find_table(responder).id, responder.action.arg))
    home = table.chat_id if table.in_group else responder.chat_id
    shown = outbox.get(responder.tx.db, home, table_key(table.hand_id))
    if not (shown and shown.message_id):
        raise Refused(ChatReason.CUT_TOO_EARLY)  # it proves nothing before the commitment is out


def leave(responder: Responder) -> None:
    if nights.is_meant(responder):
        nights.take_step(responder, Step.LEAVE)
        return
    table = find_table(responder)
    _do(responder, lobby.leave, _from_the_lobby(responder))
    if table.is_dealt and responder.sender.id in table.queued:
        responder.answer(Phrase("unqueued"))
    elif table.contest:
        responder.answer(Phrase("leaving-night"))
    elif table.is_dealt and table.match_id:
        responder.answer(Phrase("leaving-match"))


def kick(responder: Responder) -> None:
    if (other := named_player(responder, find_table(responder))) is None:
        raise Refused(Reason.BAD_SEAT)
    _do(responder, lobby.unseat, other)


def drop(responder: Responder) -> None:
    if _do(responder, lobby.vote_to_drop).is_open:
        responder.answer(Phrase("voted-to-drop"))


def stop(responder: Responder) -> None:
    if _do(responder, lobby.vote_to_stop).is_open:
        responder.answer(Phrase("voted-to-stop"))


def cancel(responder: Responder) -> None:
    """An admin closes the table, as its players may before the first deal. Later they vote."""
    table, intent = find_table(responder), responder.intent
    if _from_the_lobby(responder) and table.is_dealt:
        raise Refused(TableReason.ALREADY_DEALT)
    me = intent.sender.id if intent.sender else 0
    # Admin rights are checked in the table's chat, so an admin's /cancel must be sent there.
    is_here = table.chat_id == responder.chat_id
    if me not in table.people or (is_here and intent.is_admin):
        if not is_here:
            raise Refused(ChatReason.SAY_IT_THERE if table.in_group else Reason.NOT_SEATED)
        require_admin(responder)
        show(responder, lobby.close_as_admin(responder.tx, table.id, _from_the_lobby(responder)))
    elif table.is_dealt:
        drop(responder)
    elif table.match_id:
        stop(responder)
    else:
        _do(responder, lobby.close)


def repost(responder: Responder) -> None:
    table = find_table(responder)
    if responder.intent.is_private:
        show_in_dm(responder, table)
    else:  # as a reply, so that asking over and over can't crowd out the moves
        message = replace(table_message(table, table.chat_id), priority=Priority.REPLY)
        responder.post(message, resend=True)


def show_in_dm(responder: Responder, table: TableView) -> None:
    me = responder.sender.id
    if me in homes(table):
        responder.post(table_message(table, me), resend=True)
    elif me in table.queued:
        responder.reply(Phrase("queued", {"place": table.queued.index(me) + 1}))
    elif table.is_dealt:
        responder.post(dm_panel(table, me), resend=True)
    else:
        responder.reply(CardsWillCome(place_of(table)))


def _do(responder: Responder, command: Callable[..., TableView], *more: object) -> TableView:
    """The sender's command, at the table that they mean."""
    table_id = find_table(responder).id
    return show(responder, command(responder.tx, table_id, responder.sender.id, *more))


def _from_the_lobby(responder: Responder) -> bool:
    """A lobby's Leave and Close stay on screen a moment after the deal, and must not end it."""
    return responder.action.arg == IN_LOBBY
