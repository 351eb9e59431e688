"""From an intent to its action, and from a refusal to its words."""

from collections.abc import Callable

from bot.chat.handlers import clocks, info, lobby, membership, options, play
from bot.chat.handlers.finding import Ambiguous
from bot.chat.handlers.refusals import Reason, Refused
from bot.chat.handlers.session import Session
from bot.chat.intents import Event
from bot.chat.messages import Content
from bot.chat.views.pages import game_buttons
from bot.store import outbox
from core.game import Refusal
from core.games import MOVE_VERBS


def _too_long(session: Session) -> None:
    raise Refused(Reason.INPUT_TOO_LONG)


def _unknown(session: Session) -> None:
    raise Refused(Reason.UNKNOWN_BUTTON if session.intent.callback_id else Reason.UNKNOWN_COMMAND)


_Actions = dict[str, Callable[[Session], None]]

# A refusal of one of these may speak of cards, so only its sender hears it.
_ABOUT_CARDS: _Actions = {
    **dict.fromkeys(MOVE_VERBS, play.move),
    Event.TEXT: play.bare_text,
    Event.TOO_LONG: _too_long,
    "hand": play.hand,
    "hint": play.hint,
    "menu": play.menu,
    "auto": play.auto,
    "whisper": play.whisper,
}
_ASKED: _Actions = {
    **_ABOUT_CARDS,
    "deal": lobby.deal,
    "open": lobby.open_table,
    "again": lobby.again,
    "join": lobby.join,
    "addbot": lobby.add_computer,
    "begin": lobby.begin,
    "cut": lobby.cut,
    "leave": lobby.leave,
    "cancel": lobby.cancel,
    "table": lobby.repost,
    "start": info.start,
    "help": info.help_page,
    "rules": info.rules,
    "score": info.score,
    "top": info.top,
    "verify": info.verify,
    "settings": options.settings,
    "set": options.change,
    "forget": options.forget,
}
_HAPPENED: _Actions = {
    Event.CLOCK: clocks.wake,
    Event.BOT_ADDED: membership.bot_added,
    Event.BOT_RIGHTS: membership.bot_rights,
    Event.MEMBER_LEFT: membership.member_left,
    Event.BLOCKED: membership.blocked,
    Event.UNBLOCKED: membership.unblocked,
    Event.UPGRADED: membership.upgraded,
}
# These need no secrecy, and a button is the way on from each.
_OFFER_A_TABLE = (Reason.NO_TABLE, Reason.ANONYMOUS, Reason.UNKNOWN_GAME)


def act(session: Session) -> None:
    verb = session.action.verb
    if verb in _HAPPENED:
        if verb == Event.BOT_ADDED:
            _remember_sender(session)
        _HAPPENED[verb](session)
    else:
        try:
            _remember_sender(session)
            _ASKED.get(verb, _unknown)(session)
        except Refused as refused:
            _refuse(session, refused.refusal)
        except Ambiguous as ambiguous:
            session.reply(ambiguous.question)
    outbox.post(session.db, session.postings, session.now)


def _remember_sender(session: Session) -> None:
    intent, sender = session.intent, session.intent.sender
    if intent.title:
        session.update_chat(title=intent.title)
    if sender is None:
        return
    before = session.words_in(sender.id).language
    session.update_me(
        name=sender.name,
        language_code=sender.language_code or session.me.language_code,
        dm_closed=session.me.dm_closed and not intent.is_private,
    )
    language = session.words_in(sender.id).language
    if intent.is_private and (language != before or intent.action.verb == "start"):
        session.after.menus[sender.id] = language


def _refuse(session: Session, refusal: Refusal) -> None:
    intent = session.intent
    if intent.callback_id:
        session.toast(session.my_words.refusal(refusal))
    elif refusal.reason in _OFFER_A_TABLE:
        session.reply(Content(session.words.refusal(refusal), game_buttons(session.words)))
    elif intent.action.verb in _ABOUT_CARDS and intent.sender:
        from_the_rules = not isinstance(refusal.reason, Reason)
        session.tell(session.my_words.refusal(refusal), is_playing=from_the_rules)
    else:
        session.reply(Content(session.words.refusal(refusal)))
