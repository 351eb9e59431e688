"""From an intent to its handler, and from a refusal to its answer."""

from collections.abc import Callable
from dataclasses import replace

from bot.chat.handlers import (
    daily,
    info,
    lobby,
    membership,
    nights,
    options,
    panels,
    play,
    practice,
    ranking,
    repeats,
    reports,
    sitting_down,
)
from bot.chat.handlers.finding import Ambiguous
from bot.chat.handlers.labels import MeansButton
from bot.chat.handlers.refusals import ChatReason
from bot.chat.handlers.responder import Responder
from bot.chat.intents import Signal
from bot.chat.messages import ANSWER_SECONDS, OutgoingMessage, Priority
from bot.chat.subjects import RefusalNotice
from bot.locales.translator import language_for
from bot.sessions import admission
from bot.sessions.refusals import Reason, Refused
from bot.store import blocks
from core.game import Refusal
from core.games import MOVE_VERBS

Handler = Callable[[Responder], None]


def _too_long(responder: Responder) -> None:
    raise Refused(ChatReason.INPUT_TOO_LONG)


def _too_fast(responder: Responder) -> None:
    raise Refused(Reason.TOO_FAST)


def _unknown(responder: Responder) -> None:
    pressed = responder.intent.callback_id
    raise Refused(ChatReason.UNKNOWN_BUTTON if pressed else ChatReason.UNKNOWN_COMMAND)


# A refusal of one of these may speak of cards, so only its sender hears it.
_ABOUT_CARDS: dict[str, Handler] = {
    **dict.fromkeys(MOVE_VERBS, play.move),
    Signal.TEXT: play.bare_text,
    Signal.TOO_LONG: _too_long,
    Signal.TOO_FAST: _too_fast,
    "auto": play.auto,
    "autopass": play.auto_pass,
    "hand": panels.hand,
    "hint": panels.hint,
    "menu": panels.menu,
    "wait": panels.wait,
    "whisper": panels.whisper,
}
_ASKED: dict[str, Handler] = {
    **_ABOUT_CARDS,
    "deal": sitting_down.deal,
    "open": sitting_down.open_table,
    "again": sitting_down.again,
    "join": sitting_down.join,
    "partner": sitting_down.pick_partner,
    "fill": lobby.fill,
    "invite": sitting_down.invite,
    "kick": lobby.kick,
    "drop": lobby.drop,
    "stop": lobby.stop,
    "addbot": lobby.add_computer,
    "level": lobby.set_level,
    "review": panels.review_hand,
    "choices": lobby.show_choices,
    "begin": lobby.begin,
    "cut": lobby.cut,
    "leave": lobby.leave,
    "cancel": lobby.cancel,
    "table": lobby.repost,
    "start": info.start,
    "help": info.help_page,
    "rules": info.rules,
    "score": info.score,
    "top": ranking.top,
    "tab": ranking.turn_tab,
    "verify": info.verify,
    "settings": options.settings,
    "set": options.change,
    "forget": options.forget,
    "daily": daily.ask,
    "board": daily.play_from_board,
    "giveup": daily.give_up,
    "challenge": daily.challenge,
    **dict.fromkeys(practice.VERBS, practice.ask),
    "event": nights.event,
    "night": nights.press,
    "notify": nights.notify,
    "sit": sitting_down.sit_from_dm,
    "report": reports.report,
    "turn": reports.turn,
}
_HAPPENED: dict[str, Handler] = {
    Signal.BOT_ADDED: membership.bot_added,
    Signal.BOT_REMOVED: membership.bot_removed,
    Signal.BOT_RIGHTS: membership.bot_rights,
    Signal.MEMBER_LEFT: membership.member_left,
    Signal.BLOCKED: membership.blocked,
    Signal.UNBLOCKED: membership.unblocked,
    Signal.UPGRADED: membership.upgraded,
}
# After downtime, the seconds for which a typed command is still acted on. Questions lapse with
# their answers. A hand waits for its players, so what they said about it never does.
_KEEPS_FOR: dict[str, float] = {
    **dict.fromkeys((*MOVE_VERBS, Signal.TEXT, "auto", "leave", "cancel", "forget"), float("inf")),
    **dict.fromkeys(("deal", "daily"), 120),
}
# These need no secrecy, and a button is the way on from each.
_OFFER_A_TABLE = (
    ChatReason.NO_TABLE,
    ChatReason.ANONYMOUS,
    ChatReason.UNKNOWN_GAME,
    Reason.LINK_EXPIRED,
    Reason.GAME_NOT_OFFERED,
)


def act(responder: Responder) -> None:
    verb = responder.action.verb
    if responder.intent.is_request or verb == Signal.BOT_ADDED:
        if _is_turned_away(responder):
            return
        _remember_sender(responder)
    if _age(responder) > _KEEPS_FOR.get(verb, ANSWER_SECONDS):
        return
    if responder.intent.callback_id and responder.intent.sender:
        doubled = repeats.is_double_tap(responder)
        repeats.note_input(responder)
        if doubled:
            return
    try:
        (_HAPPENED.get(verb) or _ASKED.get(verb, _unknown))(responder)
    except Ambiguous as ambiguous:
        responder.reply(ambiguous.question)
    except MeansButton as meant:
        responder.action = meant.action
        responder.intent = replace(responder.intent, action=meant.action)
        act(responder)


def refuse(refusal: Refusal, responder: Responder) -> None:
    """In a transaction of its own, as the refused one was rolled back."""
    intent, notice = responder.intent, RefusalNotice(refusal.reason, refusal.detail)
    if not intent.is_request or _age(responder) > ANSWER_SECONDS:
        return
    if refusal.reason == ChatReason.NO_TABLE and intent.is_private:  # their group may have one
        notice = RefusalNotice(ChatReason.NO_TABLE_OF_YOURS)
    if refusal.reason != ChatReason.FORGET_LAPSED:  # they may have just been forgotten
        _remember_sender(responder)
        if intent.callback_id and intent.sender:
            repeats.note_input(responder)
    if refusal.reason == Reason.ONE_TRY:  # it has a button
        responder.reply(notice)
    elif intent.callback_id:
        responder.toast(notice)
    elif refusal.reason in _OFFER_A_TABLE:
        responder.reply(replace(notice, offers_games=True))
    elif intent.sender and (intent.action.verb in _ABOUT_CARDS or refusal.reason == Reason.BLOCKED):
        responder.tell(notice, is_playing=not isinstance(refusal.reason, Reason | ChatReason))
    else:
        responder.reply(notice)


def apologise(responder: Responder) -> None:
    """It reads nothing that is stored, since that may be what is broken."""
    intent, notice = responder.intent, RefusalNotice(ChatReason.OUR_FAULT)
    language = language_for(intent.sender.language_code if intent.sender else "")
    responder.after.toast, responder.after.language = notice, language
    if intent.sent_at:  # it was typed
        where = (intent.chat_id, "apology", notice, Priority.REPLY, intent.thread)
        responder.post(OutgoingMessage(*where, language=language, final=True), resend=True)


def _is_turned_away(responder: Responder) -> bool:
    """A blocked group hears nothing before the bot leaves. A blocked person may still be erased."""
    tx, sender, verb = responder.tx, responder.intent.sender, responder.action.verb
    if (why := admission.why_barred(tx, responder.chat_id, sender.id if sender else 0)) is None:
        return False
    if why.reason == Reason.GROUP_BLOCKED:
        blocks.renew(tx.db, responder.chat_id)
        return True
    if verb == Signal.BOT_ADDED or (verb == "forget" and why.reason == Reason.BLOCKED):
        return False
    if verb == Signal.TEXT and not responder.intent.is_private:
        return True
    raise Refused(why)


def _age(responder: Responder) -> float:
    return responder.tx.now - (responder.intent.sent_at or responder.tx.now)


def _remember_sender(responder: Responder) -> None:
    intent, sender = responder.intent, responder.intent.sender
    if intent.title:
        responder.change_chat(title=intent.title)
    if sender is None:
        return
    before = responder.directory.language(sender.id)
    responder.change_me(
        name=sender.name,
        language_code=sender.language_code or responder.me.language_code,
        dm_closed=responder.me.dm_closed and not intent.is_private,
    )
    language = responder.directory.language(sender.id)
    if intent.is_private and (language != before or intent.action.verb == "start"):
        responder.after.menus[sender.id] = language
