"""Showing a report, and seeing that one about a group goes only to its members."""

from dataclasses import replace

from bot.chat.handlers.lobby import show_in_dm
from bot.chat.handlers.refusals import ChatReason
from bot.chat.handlers.responder import Responder
from bot.chat.intents import Action
from bot.chat.subjects import Phrase, ReportPage
from bot.games import paths
from bot.games.contests import commands
from bot.sessions import queries
from bot.sessions.contests import sign_up
from bot.sessions.refusals import Reason, Refused
from bot.sessions.transaction import Transaction
from bot.sessions.views import TableView
from bot.store import people

_FROM_REPORTS = ("report", "turn", "night", "notify", "board")
MAY_NAME_A_GROUP = (*_FROM_REPORTS, "sit", "start")


def group_concerned(tx: Transaction, action: Action) -> int | None:
    """For a button that may be pressed in a DM, or a link."""
    if action.verb == "sit":
        return table.chat_id if (table := queries.open_table(tx, action.hand)) else None
    if action.verb == "start" and action.arg.startswith(sign_up.LINK):
        return commands.group_concerned(tx, "report", action.arg.replace("-", " "))
    if action.verb in _FROM_REPORTS:
        return commands.group_concerned(tx, action.verb, action.arg)
    return None


def require_member(responder: Responder) -> None:
    intent, group = responder.intent, group_concerned(responder.tx, responder.action)
    if group == responder.chat_id and intent.sender:
        people.note_presence(responder.tx.db, intent.sender.id, group)
    elif group and not intent.is_private:
        raise Refused(ChatReason.UNKNOWN_BUTTON)
    elif group and not intent.is_member:
        raise Refused(Reason.MEMBERS_ONLY)


def report(responder: Responder) -> None:
    _require_readable(responder)
    show(responder, responder.action.arg)


def turn(responder: Responder) -> None:
    _require_readable(responder)
    responder.edit_pressed(ReportPage(responder.action.arg))


def show(responder: Responder, path: str) -> None:
    """To the sender alone. Its buttons name what they act on, so they work from a DM too."""
    page = ReportPage(path)
    if responder.intent.is_private:
        responder.reply(page)
        return
    no_dm = Phrase("report-needs-dm", {"bot": responder.links.username})
    otherwise = responder.insistent(responder.reply_message(no_dm))
    if not responder.me.dm_closed:
        otherwise = replace(responder.dm_message(page), fallback=otherwise)
    message = responder.ephemeral_or(otherwise, page, responder.my_language)
    if not message.receiver:
        responder.toast(Phrase("page-by-dm"))
    responder.post(message, resend=True)


def show_table_or(responder: Responder, table: TableView | None, path: str) -> None:
    """The sender's own table or, with none to play at, the report."""
    if table is None:
        show(responder, path)
    elif not responder.tx.published:  # they had begun it already
        show_in_dm(responder, table)


def _require_readable(responder: Responder) -> None:
    require_member(responder)
    if not (responder.intent.is_private or group_concerned(responder.tx, responder.action)):
        raise Refused(ChatReason.UNKNOWN_BUTTON)  # it may hold cards, and was never sent there
    paths.require_seen(responder.tx, responder.sender.id, responder.action.arg)
