"""`/event` and `/notify`."""

from dataclasses import replace

from bot.chat.handlers import reports
from bot.chat.handlers.finding import candidates
from bot.chat.handlers.refusals import ChatReason
from bot.chat.handlers.responder import Responder
from bot.chat.handlers.showing import bring_into_sight
from bot.chat.intake.event_words import EventWish, read_event
from bot.chat.intents import SWITCH
from bot.chat.messages import Priority
from bot.chat.news import night_message
from bot.chat.subjects import Phrase, ReportPage
from bot.games.contests import commands
from bot.sessions.contests import groups, night_views, sign_up
from bot.sessions.contests.sign_up import Step
from bot.sessions.refusals import Reason, Refused
from bot.store import nights, notified
from bot.store.nights import Night
from core.game import Refusal
from core.spelling import squeezed


def event(responder: Responder) -> None:
    tx, intent = responder.tx, responder.intent
    if (wish := read_event(responder.action.arg)) is None:
        raise Refused(Refusal(ChatReason.BAD_EVENT, responder.action.arg))
    if wish.step:
        take_step(responder, wish.step, wish.name)
    elif wish == EventWish():
        _show(responder)
    elif intent.is_private:
        raise Refused(Reason.GROUPS_ONLY)
    else:
        responder.settle_in()
        sign_up.open_night(
            tx, responder.place, responder.sender.id, wish.game, wish.rounds, wish.at
        )


def press(responder: Responder) -> None:
    reports.require_member(responder)
    intent, verb = responder.intent, responder.action.arg.partition(" ")[0]
    if not intent.is_private:
        responder.settle_in()
    thread = 0 if intent.is_private else intent.thread
    commands.night(
        responder.tx, responder.sender.id, responder.action.arg, thread, _is_admin(responder)
    )
    responder.toast(Phrase(f"night-done-{Step.JOIN if verb == 'open' else verb}"))
    if verb in (Step.JOIN, Step.PARTNER) and responder.me.dm_closed:
        responder.after.opens = sign_up.LINK + responder.action.arg.split()[1]


def enter_by_link(responder: Responder, night_id: str) -> None:
    reports.require_member(responder)
    sign_up.take(responder.tx, night_id, Step.JOIN, responder.sender.id)


def notify(responder: Responder) -> None:
    tx, intent, me, arg = responder.tx, responder.intent, responder.sender.id, responder.action.arg
    if intent.callback_id:
        if not arg.startswith("off"):  # which is also for someone who has left
            reports.require_member(responder)
    elif arg and squeezed(arg) not in SWITCH:
        raise Refused(Refusal(ChatReason.BAD_SWITCH, arg))
    elif not intent.is_private:
        arg = f"{'on' if SWITCH.get(squeezed(arg), True) else 'off'} {responder.chat_id}"
    elif SWITCH.get(squeezed(arg), True):
        raise Refused(Reason.GROUPS_ONLY)
    else:
        for chat_id in notified.groups_of(tx.db, me):
            notified.remove(tx.db, chat_id, me)
        return responder.answer(Phrase("notify-off"))
    chat_id, is_on = commands.notify(tx, me, arg)
    if not is_on:
        return responder.tell(Phrase("notify-off"))
    no_dm = responder.reply_message(Phrase("notify-needs-dm", {"bot": responder.links.username}))
    dm = responder.dm_message(ReportPage(f"will-notify {chat_id}"))
    responder.toast(Phrase("page-by-dm"))
    return responder.post(replace(dm, fallback=responder.insistent(no_dm)), resend=True)


def _show(responder: Responder) -> None:
    night = _night_meant(responder)
    if night and not night.is_over:
        message = night_message(night, responder.chat_id)
        responder.post(replace(message, priority=Priority.OVERDUE_REPLY), resend=True)
    elif night and (
        responder.intent.is_private or (night.counted and not responder.intent.callback_id)
    ):
        responder.reply(ReportPage(f"night {night.id}"))
    elif responder.intent.is_private:
        raise Refused(Reason.NO_NIGHT)
    else:
        page = responder.reply_message(ReportPage(f"group {responder.chat_id}"))
        responder.post(responder.insistent(page), resend=True)


def is_meant(responder: Responder) -> bool:
    """By a bare `/join` or `/leave`, where a night is open and there is no table to mean."""
    night = None if responder.action.hand else _night_meant(responder)
    return bool(night and not night.is_over and not candidates(responder))


def take_step(responder: Responder, step: Step, name: str = "") -> None:
    tx, intent, night = responder.tx, responder.intent, _night_meant(responder)
    if night is None or night.is_over:
        raise Refused(Reason.NO_NIGHT)
    is_admin = _is_admin(responder)
    me = 0 if is_admin and not intent.sender else responder.sender.id
    if intent.is_private and not groups.is_known_in(tx, night.chat_id, me):
        raise Refused(Reason.NOT_IN_GROUP)
    view, other = night_views.of(tx, night), 0
    named = [person for person in view.playing if squeezed(view.names[person]) == squeezed(name)]
    if step in (Step.PARTNER, Step.REMOVE) and not name:
        return reports.show(
            responder, f"{'partners' if step is Step.PARTNER else 'manage'} {night.id}"
        )
    if len(named) == 1:
        [other] = named
    if not intent.is_private:
        responder.settle_in()
    sign_up.take(tx, night.id, step, me, other, is_admin)
    if not intent.is_private:
        bring_into_sight(responder, night_message(night, night.chat_id).key)
    elif step is not Step.JOIN:  # which has a message of its own
        responder.reply(Phrase(f"night-done-{step}"))
    return None


def _night_meant(responder: Responder) -> Night | None:
    """The group's or, in a DM, the sender's own."""
    if not responder.intent.is_private:
        return nights.latest_in(responder.tx.db, responder.chat_id)
    own = groups.nights_of(responder.tx, responder.sender.id)
    return min(own, key=lambda night: night.is_over, default=None)


def _is_admin(responder: Responder) -> bool:
    """Admin rights are checked in the chat that a command comes from."""
    return bool(responder.intent.is_admin) and not responder.intent.is_private
