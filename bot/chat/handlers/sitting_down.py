"""Opening a table, sitting down or queueing, and inviting."""

from bot.chat.handlers import daily, nights, practice
from bot.chat.handlers.finding import (
    candidates,
    find_finished,
    find_table,
    finished_hands,
    named_game,
    named_player,
    one_of,
    replied_hand,
)
from bot.chat.handlers.refusals import ChatReason
from bot.chat.handlers.responder import Responder
from bot.chat.handlers.showing import show
from bot.chat.intents import Action
from bot.chat.subjects import Phrase
from bot.sessions import lobby, queries, sitting_down
from bot.sessions.admission import Newcomer
from bot.sessions.contests import calendar
from bot.sessions.contests.sign_up import Step
from bot.sessions.refusals import Reason, Refused
from bot.sessions.sitting_down import Wish
from bot.sessions.views import TableView
from core.games import GAMES, find_game
from core.lengths import split_length
from core.series import Practice


def deal(responder: Responder) -> None:
    """`/deal`: open a table, sit down at it, change what it plays or deal, whichever comes next."""
    tx, wish, me = responder.tx, _wish(responder), responder.sender.id
    if _answers_a_result(responder, wish):
        return again(responder)
    here = [
        table
        for table in candidates(responder, to_sit_at=True)
        if table.is_invited or (table.chat_id, table.thread) == responder.place
    ]
    for own in (table for table in here if me in table.people and not table.is_dealt):
        if wish.is_met_by(own):
            show(responder, lobby.deal(tx, own.id, me))
            return None
        return _sat(responder, sitting_down.choose(tx, own.id, _newcomer(responder, own), wish))
    lobbies = [t for t in here if wish.is_open_at(t, me) and (t.in_group or t.is_switched)]
    if not lobbies:
        return _sat(responder, sitting_down.sit_down(tx, *responder.place, _here(responder), wish))
    table = one_of(lobbies, lambda table: Action("join", table.game_key, table.hand_id))
    return _sat(responder, sitting_down.join(tx, table.id, _newcomer(responder, table)))


def open_table(responder: Responder) -> None:
    """A button, which never deals by itself as `/deal` may, so a doubled tap is harmless."""
    tx, wish = responder.tx, _wish(responder)
    if responder.action.hand:
        table = find_table(responder)
        _sat(responder, sitting_down.choose(tx, table.id, _newcomer(responder, table), wish))
    else:
        _sat(responder, sitting_down.sit_down(tx, *responder.place, _here(responder), wish))


def join(responder: Responder) -> None:
    if _answers_a_result(responder, Wish()):
        return again(responder)
    if nights.is_meant(responder):
        return nights.take_step(responder, Step.JOIN)
    table, wish = find_table(responder, to_sit_at=True), Wish(GAMES.get(responder.action.arg))
    joined = sitting_down.join(responder.tx, table.id, _newcomer(responder, table), wish)
    return _say_where(responder, joined)


def sit_from_dm(responder: Responder) -> None:
    """At a group's table that they were told of."""
    if (table := queries.open_table(responder.tx, responder.action.hand)) is None:
        raise Refused(Reason.TABLE_GONE)
    who = Newcomer(responder.seat, responder.intent.is_member)
    wish = Wish(GAMES.get(responder.action.arg))
    if not (responder.intent.is_private and table.in_group):
        raise Refused(ChatReason.UNKNOWN_BUTTON)
    _say_where(responder, sitting_down.join(responder.tx, table.id, who, wish))


def pick_partner(responder: Responder) -> None:
    table = find_table(responder, to_sit_at=True)
    if (partner := named_player(responder, table)) is None:
        raise Refused(Reason.BAD_PARTNER)
    who = _newcomer(responder, table)
    _say_where(responder, sitting_down.pick_partner(responder.tx, table.id, who, partner))


def again(responder: Responder) -> None:
    tx, me = responder.tx, responder.sender.id
    is_unclear = len(finished_hands(tx, responder.intent)) > 1
    if is_unclear and any(table.has_room(me) for table in candidates(responder, to_sit_at=True)):
        return join(responder)
    past = find_finished(responder, Reason.TABLE_GONE)
    if calendar.day_of(past.contest_id or ""):
        return daily.play(responder, past.game_key)
    if (ended := queries.finished_table(tx, past.id)) and isinstance(ended.series, Practice):
        return practice.run("practice", responder, f"{ended.series.hand_id} {ended.series.place}")
    in_group = past.chat_id == responder.chat_id or responder.intent.is_member
    who = Newcomer(_here(responder).seat, in_group)
    table = sitting_down.again(tx, past.id, who, _wish(responder).hands)
    return _sat(responder, table) if table.is_private else _say_where(responder, table)


def invite(responder: Responder) -> None:
    if not responder.intent.is_private:
        raise Refused(ChatReason.INVITE_IN_DM)
    _sat(responder, sitting_down.invite(responder.tx, _here(responder), _wish(responder)))


def accept(responder: Responder, token: str) -> None:
    who = Newcomer(_here(responder).seat, token=token)
    _say_where(responder, sitting_down.accept(responder.tx, who))


def _answers_a_result(responder: Responder, wish: Wish) -> bool:
    """Whether it is a reply to the last hand of a table that has no other open."""
    replied = replied_hand(responder.tx, responder.intent)
    past = queries.finished_table(responder.tx, replied) if replied else None
    is_wanted = past and not past.is_arranged and wish.is_met_by(past)
    return bool(past and is_wanted and not queries.live_table(responder.tx, past.id))


def _wish(responder: Responder) -> Wish:
    typed = responder.action.arg
    name, hands = split_length(typed)
    is_unknown = name and find_game(name) is None
    return Wish(named_game(typed if is_unknown else name), hands)


def _here(responder: Responder) -> Newcomer:
    """The sender, for a table in the chat where they have spoken."""
    return Newcomer(responder.seat, in_group=True)


def _newcomer(responder: Responder, table: TableView) -> Newcomer:
    who = _here(responder)
    return who if table.chat_id == responder.chat_id else Newcomer(who.seat)


def _say_where(responder: Responder, table: TableView) -> None:
    _sat(responder, table)
    if responder.sender.id not in table.queued:
        responder.toast(Phrase("seated"))
    else:
        responder.answer(Phrase("queued", {"place": table.queued.index(responder.sender.id) + 1}))


def _sat(responder: Responder, table: TableView) -> None:
    """The chat remembers its game, and takes the language of whoever first sits down there."""
    show(responder, table)
    if table.chat_id == responder.chat_id:
        responder.change_chat(last_game=table.game_key)
        responder.after.menus[table.chat_id] = responder.language
        if table.in_group:
            responder.change_chat(language=responder.language)
