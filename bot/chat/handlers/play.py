"""Moves, and what a player asks about their own hand."""

from collections.abc import Callable
from dataclasses import replace
from random import SystemRandom

from bot.chat.handlers import showing
from bot.chat.handlers.finding import candidates, find_table, hand_of, is_reply_to, my_seat, one_of
from bot.chat.handlers.progress import advance, store
from bot.chat.handlers.refusals import Reason, Refused, allowed
from bot.chat.handlers.session import Session
from bot.chat.intents import Action
from bot.chat.messages import OutgoingMessage, Priority
from bot.chat.views.panel import PLAIN, Focus, cards_line, hint_line, my_cards
from bot.chat.views.scene import scene_of
from bot.locales.translator import paragraphs
from bot.store import history
from bot.store.history import PastHand
from bot.store.tables import OpenTable
from core.cards import parse_cards
from core.game import Move, Refusal, Why

_ON, _OFF = ("on", "开", "開"), ("off", "关", "關")


def move(session: Session) -> None:
    typed = Move(session.action.verb, session.action.arg)

    def read(sitting: OpenTable, seat: int) -> Move | Refusal:
        return sitting.table.why_stale(seat, session.action.stamp) or sitting.table.read(
            seat, typed
        )

    found = candidates(session)
    _play(session, [s for s in found if typed.verb in s.table.game.verbs] or found[:1], read)


def bare_text(session: Session) -> None:
    """Words with no command: a move in a DM, or in reply to the table from the player on turn."""
    intent, sender = session.intent, session.intent.sender
    in_group = not (intent.is_private or intent.ephemeral_id)  # where others hear it
    readings: dict[str, Move | Refusal] = {}
    found = candidates(session)
    for sitting in found:
        table = sitting.table
        seat = table.seat_of(sender.id) if sender else None
        if table.hand is None or seat is None:
            continue
        if in_group and not (seat in table.hand.waiting and is_reply_to(session, sitting)):
            continue
        if reading := table.game.read_bare(session.action.arg, table.hand.view(seat), in_group):
            readings[sitting.id] = reading
    if readings:
        _play(session, [s for s in found if s.id in readings], lambda s, _: readings[s.id])
    elif not in_group:
        raise Refused(Reason.UNKNOWN_COMMAND)


def _play(
    session: Session, found: list[OpenTable], read: Callable[[OpenTable, int], Move | Refusal]
) -> None:
    readings = {sitting.id: read(sitting, my_seat(session, sitting)) for sitting in found}
    readable = [sitting for sitting in found if isinstance(readings[sitting.id], Move)]

    def as_button(sitting: OpenTable) -> Action:
        hand, seat, move = (
            hand_of(sitting),
            my_seat(session, sitting),
            allowed(readings[sitting.id]),
        )
        any_time = seat not in hand.waiting and move in hand.legal_moves(seat)
        return Action(move.verb, move.arg, sitting.id, None if any_time else hand.stamp)

    sitting = one_of(session, readable or found[:1], as_button)
    seat = my_seat(session, sitting)
    table = sitting.table.set_auto(seat, False)
    if sitting.table.seats[seat].auto:  # trying to move is enough to take the seat back
        sitting = advance(session, sitting, table)
    table = allowed(table.apply(seat, allowed(readings[sitting.id])))
    unseen = None in hand_of(sitting).view(seat).cards
    sitting = advance(session, sitting, table)
    looked = unseen and None not in hand_of(sitting).view(seat).cards
    if looked and not session.intent.is_private:
        if session.intent.callback_id:
            session.toast(_gist(session, sitting, seat), alert=not session.intent.ephemeral_id)
        elif session.me.dm_closed and not hand_of(sitting).result:
            _open_panel(session, sitting, seat)


def hand(session: Session) -> None:
    if session.action.table and (past := history.by_id(session.db, session.action.table)):
        _recall_cards(session, past)
    elif found := candidates(session):
        for sitting in [s for s in found if s.table.hand] or found:
            _open_panel(session, sitting, my_seat(session, sitting))
    else:
        past = history.last_at(session.db, session.here.id, session.intent.thread)
        if past is None or session.sender.id not in past.players:
            raise Refused(Reason.NO_TABLE)
        _recall_cards(session, past)


def _recall_cards(session: Session, past: PastHand) -> None:
    """Someone who stayed blind, and has no DM, has not seen them yet."""
    if session.sender.id not in past.players:
        raise Refused(Reason.NOT_SEATED)
    cards = parse_cards(past.proof["hands"][past.players.index(session.sender.id)])
    session.tell(session.my_words("my-last-cards", cards=session.my_words.cards(cards)))


def menu(session: Session) -> None:
    sitting = find_table(session)
    _open_panel(session, sitting, _seat_on_turn(session, sitting), Focus(path=session.action.arg))


def hint(session: Session) -> None:
    found = candidates(session)
    on_turn = [s for s in found if s.table.hand and _is_waiting(session, s)]
    sitting = one_of(session, on_turn or found[:1], lambda s: Action("hint", table=s.id))
    if not sitting.table.rules.hints:
        raise Refused(Reason.HINTS_OFF)
    seat = _seat_on_turn(session, sitting)
    view, game = hand_of(sitting).view(seat), sitting.table.game
    advice = session.think(view, lambda: game.choose(view, SystemRandom()))
    _open_panel(session, sitting, seat, Focus(hint=advice))


def auto(session: Session) -> None:
    sitting, wish = find_table(session), session.action.arg.lower()
    seat = my_seat(session, sitting)
    hand_of(sitting)
    on = wish in _ON if wish in _ON + _OFF else not sitting.table.seats[seat].auto
    advance(session, sitting, sitting.table.set_auto(seat, on))
    session.toast(session.my_words("auto-on" if on else "auto-off"))


def whisper(session: Session) -> None:
    if session.action.arg != str(session.sender.id) or not session.me.whisper:
        raise Refused(Reason.NOT_YOURS)
    session.toast(session.me.whisper, alert=True)


def _is_waiting(session: Session, sitting: OpenTable) -> bool:
    return sitting.table.seat_of(session.sender.id) in hand_of(sitting).waiting


def _seat_on_turn(session: Session, sitting: OpenTable) -> int:
    seat = my_seat(session, sitting)
    allowed(sitting.table.why_stale(seat, session.action.stamp))
    if not _is_waiting(session, sitting):
        raise Refused(Why.NOT_YOUR_TURN)
    return seat


def _gist(session: Session, sitting: OpenTable, seat: int, hint: Move | None = None) -> str:
    """The panel, cut down to what an alert holds."""
    scene, view = scene_of(sitting, session.my_words), hand_of(sitting).view(seat)
    if hint:
        return paragraphs([hint_line(scene, hint)], [cards_line(scene, view)])
    return paragraphs(my_cards(scene, view)[:2])


def _open_panel(session: Session, sitting: OpenTable, seat: int, focus: Focus = PLAIN) -> None:
    """Show the sender their panel, as near as can be to where they asked."""
    intent, gist = session.intent, _gist(session, sitting, seat, focus.hint)
    dm = showing.dm_letter(session, sitting, seat, focus)
    pressed = intent.callback_id is not None
    on_a_panel = pressed and session.action.stamp and (intent.is_private or intent.ephemeral_id)

    def by_dm(letter: OutgoingMessage) -> OutgoingMessage:
        return session.by_dm(letter, gist, None if focus.hint else Action("hand", table=sitting.id))

    if intent.is_private:
        session.post(dm, resend=not on_a_panel)
    elif on_a_panel:
        session.post(showing.in_group(sitting, dm))
        session.toast(gist if focus.hint else "")
    elif session.can_aside(Priority.PANEL):
        if seat not in sitting.panels_in_group:
            store(session, replace(sitting, panels_in_group=(*sitting.panels_in_group, seat)))
        # Not the DM panel itself: by the time a fallback is used, that may have moved on.
        fallback = None if pressed else by_dm(session.dm_letter(gist))
        session.post(replace(showing.in_group(sitting, dm), fallback=fallback), resend=True)
        session.toast(gist)  # free, and there is no receipt for the panel
    elif pressed:
        session.toast(gist, alert=True)
        if focus.hint and not session.me.dm_closed:
            session.post(dm)
    else:
        session.post(by_dm(dm), resend=True)
