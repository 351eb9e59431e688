"""What a player asks about their own hand, while it is played and afterwards."""

from dataclasses import replace

from bot.chat.handlers import practice
from bot.chat.handlers.finding import candidates, find_table, finished_hands, one_of, replied_hand
from bot.chat.handlers.refusals import ChatReason
from bot.chat.handlers.responder import Responder
from bot.chat.intents import Action
from bot.chat.messages import OutgoingMessage, Priority
from bot.chat.subjects import PLAIN, SUBJECT, CardsDealt, Focus, PanelSummary, Phrase, ReviewPage
from bot.chat.table_messages import dm_panel, in_group
from bot.sessions import queries, review
from bot.sessions.play import advise, note_hint, require_turn
from bot.sessions.practice.trying import keep_lessons
from bot.sessions.refusals import Reason, Refused
from bot.sessions.review import percent
from bot.sessions.views import TableView, seat_of
from core.game import Move, Why
from core.table import Reason as TableReason


def hand(responder: Responder) -> None:
    """After the hand it shows what was dealt, which someone who stayed blind has not seen."""
    tx, named = responder.tx, responder.action.hand
    if named and (past := queries.finished_hand(tx, named)):
        if responder.sender.id not in past.players:
            raise Refused(Reason.NOT_SEATED)
    elif found := candidates(responder):
        for table in [table for table in found if table.is_dealt] or found:
            open_panel(responder, table)
        return
    elif practice.takes_typing(responder):
        responder.reply(practice.DRILL)
        return
    else:
        last = finished_hands(tx, responder.intent)
        past = next((each for each in last if each.chat_id == responder.chat_id), None)
        if past is None or responder.sender.id not in past.players:
            raise Refused(ChatReason.NO_TABLE)
    responder.tell(CardsDealt(past.id))


def menu(responder: Responder) -> None:
    table = find_table(responder)
    require_turn(responder.tx, table.id, responder.sender.id, responder.action.stamp)
    open_panel(responder, table, Focus(table.stamp, path=responder.action.arg))


def hint(responder: Responder) -> None:
    if practice.takes_typing(responder):
        practice.hint(responder)
        return
    found, me = candidates(responder), responder.sender.id
    on_turn = [table for table in found if table.seat_of(me) in table.waiting]
    table = one_of(on_turn or found[:1], lambda table: Action("hint", hand=table.hand_id))
    move, chance, grounds = advise(responder.tx, table, me, responder.action.stamp)[0]
    if table.is_solitary:
        note_hint(responder.tx, table.id, me)
    focus = Focus(table.stamp, "", Move(move.verb, move.arg), percent(chance), grounds)
    open_panel(responder, table, focus)


def wait(responder: Responder) -> None:
    """The button that keeps a move's place off turn."""
    raise Refused(Why.NOT_YOUR_TURN)


def whisper(responder: Responder) -> None:
    if responder.action.arg != str(responder.sender.id) or not responder.me.whisper:
        raise Refused(ChatReason.NOT_YOURS)
    responder.toast(SUBJECT.validate_json(responder.me.whisper), alert=True)


def open_panel(responder: Responder, table: TableView, focus: Focus = PLAIN) -> None:
    """Show the sender their panel, as near as can be to where they asked."""
    seat_of(table, responder.sender.id)
    if not table.is_dealt:
        raise Refused(TableReason.NOT_DEALT)
    intent, summary = responder.intent, PanelSummary(table.hand_id, focus)
    dm, pressed = dm_panel(table, responder.sender.id, focus), intent.callback_id is not None
    on_a_panel = pressed and intent.action.stamp and (intent.is_private or intent.ephemeral_id)

    def by_dm(message: OutgoingMessage) -> OutgoingMessage:
        action = None if focus.hint or focus.choices else Action("hand", hand=table.hand_id)
        return responder.by_dm(message, summary, action)

    if intent.is_private:
        responder.post(dm, resend=not on_a_panel)
    elif on_a_panel:
        responder.post(in_group(table, dm))
        if focus.hint:
            responder.toast(summary)
    elif responder.can_answer_in_group(Priority.PANEL):
        # Not the DM panel itself, whose row may hold a later change by the time this is used.
        fallback = None if pressed else by_dm(responder.dm_message(summary))
        responder.post(replace(in_group(table, dm), fallback=fallback), resend=True)
        responder.toast(summary)  # free, and there is no receipt for the panel
    elif pressed:
        responder.toast(summary, alert=True)
        if focus.hint and not responder.me.dm_closed:
            responder.post(dm)
    else:
        responder.post(by_dm(dm), resend=True)


def review_hand(responder: Responder) -> None:
    """By DM where there is one, since only that can carry the picture."""
    tx, me = responder.tx, responder.sender.id
    hand_id = responder.action.hand or _replied(responder) or review.last_to_review(tx, me)
    page, no_dm = ReviewPage(hand_id, review.marks(tx, hand_id, me)), Phrase("review-needs-dm")
    keep_lessons(tx, me, hand_id, page.marks)
    if responder.intent.is_private:
        responder.reply(page)
        return
    in_group = responder.ephemeral_or(responder.reply_message(no_dm), page, responder.my_language)
    if not responder.me.dm_closed:
        responder.post(replace(responder.dm_message(page), fallback=in_group), resend=True)
        responder.toast(Phrase("review-by-dm"))
    elif in_group.receiver:
        responder.post(in_group, resend=True)
    else:
        responder.answer(no_dm)


def _replied(responder: Responder) -> str | None:
    hand_id = replied_hand(responder.tx, responder.intent)
    return hand_id if hand_id and queries.finished_hand(responder.tx, hand_id) else None
