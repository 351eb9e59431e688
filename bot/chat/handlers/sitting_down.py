"""Opening a table, sitting down or queueing, and inviting."""

from bot.chat.handlers.finding import (
    candidates,
    choose_among,
    find_table,
    hand_to_repeat,
    named_game,
    named_player,
)
from bot.chat.handlers.refusals import ChatReason
from bot.chat.handlers.responder import Responder
from bot.chat.handlers.submitting import submit
from bot.chat.subjects import Phrase
from bot.chat.table_messages import table_message
from bot.sessions import looking
from bot.sessions.lobby import DealCards
from bot.sessions.refusals import Reason, Refused
from bot.sessions.sitting_down import (
    AcceptInvitation,
    Invite,
    Join,
    PickPartner,
    Rematch,
    SitDown,
    Wish,
)
from bot.sessions.timing import LOBBY_SECONDS
from bot.sessions.transaction import Command
from bot.sessions.views import TableView
from bot.store import people
from core.games import find_game
from core.match import split_length
from core.table import Seat


def deal(responder: Responder) -> None:
    """`/deal`: open a table, sit down at it, change what it plays or deal, whichever comes next."""
    wish, me = _wish(responder), responder.sender.id
    for table in candidates(responder):
        is_here = table.is_invited or (table.chat_id, table.thread) == responder.place
        if is_here and me in table.people and not table.is_dealt:
            if wish.differs_from(table.game, table.match.length):
                _seat_by(responder, Join(table.id, _seat(responder), wish))
            else:
                submit(responder, DealCards(table.id, me))
            return
    open_table(responder)


def open_table(responder: Responder) -> None:
    """As `/deal`, but it never deals by itself, so a doubled tap is harmless."""
    wish, who = _wish(responder), _seat(responder)
    if responder.action.hand:
        _seat_by(responder, Join(find_table(responder).id, who, wish))
    else:
        # A button may be hours old, and says nothing of the lobby that is waiting now.
        typed = not responder.intent.callback_id
        _seat_by(responder, SitDown(*responder.place, who, wish, may_switch=typed))


def join(responder: Responder) -> None:
    table = choose_among(responder, candidates(responder, to_sit_at=True))
    _say_where(responder, _seat_by(responder, Join(table.id, _seat(responder))))


def pick_partner(responder: Responder) -> None:
    table = choose_among(responder, candidates(responder, to_sit_at=True))
    if (partner := named_player(responder, table)) is None:
        raise Refused(Reason.BAD_PARTNER)
    _say_where(responder, _seat_by(responder, PickPartner(table.id, _seat(responder), partner)))


def again(responder: Responder) -> None:
    past = hand_to_repeat(responder.tx, responder.intent)
    if past is None:
        raise Refused(Reason.TABLE_GONE)
    if past.chat_id != responder.chat_id:
        if not (responder.intent.is_private and responder.sender.id in past.players):
            raise Refused(Reason.TABLE_GONE)
        if past.chat_id and past.chat_id < 0:
            _check_still_in(responder, past.chat_id, past.ended_at)
    table = _seat_by(responder, Rematch(past.id, _seat(responder), _wish(responder).hands))
    if not table.is_private:
        _say_where(responder, table)


def invite(responder: Responder) -> None:
    if not responder.intent.is_private:
        raise Refused(ChatReason.INVITE_IN_DM)
    wish, me = _wish(responder), responder.sender.id
    if (table := looking.own_invitation(responder.tx, me)) is None:
        _seat_by(responder, Invite(_seat(responder), wish))
    elif wish.differs_from(table.game, table.match.length):
        _seat_by(responder, Join(table.id, _seat(responder), wish))
    else:
        responder.post(table_message(table, me), resend=True)


def accept(responder: Responder, token: str) -> None:
    _say_where(responder, _seat_by(responder, AcceptInvitation(token, _seat(responder))))


def _wish(responder: Responder) -> Wish:
    typed = responder.action.arg
    name, hands = split_length(typed)
    is_unknown = name and find_game(name) is None
    return Wish(named_game(typed if is_unknown else name), hands)


def _seat(responder: Responder) -> Seat:
    sender = responder.sender
    return Seat(sender.id, sender.name, sender.username)


def _say_where(responder: Responder, table: TableView) -> None:
    if responder.sender.id not in table.queued:
        responder.toast(Phrase("seated"))
    else:
        responder.answer(Phrase("queued", {"place": table.queued.index(responder.sender.id) + 1}))


def _check_still_in(responder: Responder, chat_id: int, ended_at: float) -> None:
    """By Telegram's word or, where it won't say, by what we have heard."""
    if responder.tx.now - ended_at > LOBBY_SECONDS:
        raise Refused(ChatReason.SAY_IT_THERE)
    is_member = responder.intent.is_member
    if is_member is None:
        is_member = not people.has_left(responder.tx.db, responder.sender.id, chat_id)
    if not is_member:
        raise Refused(ChatReason.NOT_IN_GROUP)


def _seat_by(responder: Responder, command: Command) -> TableView:
    """The chat remembers its game, and takes the language of whoever first sits down there."""
    table = submit(responder, command)
    if table.chat_id == responder.chat_id:
        responder.change_chat(last_game=table.game_key)
        responder.after.menus[table.chat_id] = responder.language
        if table.in_group:
            people.note_presence(responder.tx.db, responder.sender.id, table.chat_id)
            responder.change_chat(language=responder.language)
    return table
