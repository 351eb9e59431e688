"""The letters that show a table: one for the chat, and a panel for each person."""

from dataclasses import replace

from bot.chat.handlers.session import Session
from bot.chat.messages import Content, OutgoingMessage, Priority
from bot.chat.views import table as table_view
from bot.chat.views.panel import PLAIN, Focus, my_cards, panel
from bot.chat.views.scene import scene_of
from bot.locales.translator import clip, paragraphs
from bot.store.tables import OpenTable

PLACE_LENGTH = 24


def table_key(table_id: str) -> str:
    """Names a table's message in its own chat, and its panel in each player's DM."""
    return f"table:{table_id}"


def reminder_key(table_id: str) -> str:
    return f"reminder:{table_id}"


def place_of(session: Session, sitting: OpenTable) -> str:
    if sitting.is_private:
        return ""
    title = clip(session.chat(sitting.chat_id).title, PLACE_LENGTH) or "…"
    return f"{title} #{sitting.thread}" if sitting.thread else title


def table_letter(session: Session, sitting: OpenTable) -> OutgoingMessage:
    table, username = sitting.table, session.config.username
    if sitting.is_private:
        return dm_letter(session, sitting, 0)
    scene = scene_of(sitting, session.words_in(sitting.chat_id))
    if table.hand:
        return _in_chat(sitting, table_view.in_play(scene, username))
    return _in_chat(sitting, table_view.lobby(scene, username, bool(table.awaited)))


def dm_letter(
    session: Session, sitting: OpenTable, seat: int, focus: Focus = PLAIN
) -> OutgoingMessage:
    hand, player = sitting.table.hand, sitting.table.seats[seat].player
    assert hand
    scene = scene_of(sitting, session.words_in(player))
    content = panel(scene, hand.view(seat), place_of(session, sitting), focus)
    return OutgoingMessage(
        player, table_key(sitting.id), content, Priority.PANEL, final=bool(hand.result)
    )


def in_group(sitting: OpenTable, dm: OutgoingMessage) -> OutgoingMessage:
    """The same panel, inside the group for its owner alone."""
    return replace(
        dm,
        chat_id=sitting.chat_id,
        key=f"{dm.key}:{dm.chat_id}",
        thread=sitting.thread,
        receiver=dm.chat_id,
        content=replace(dm.content, picture=()),
    )


def show_panel(session: Session, sitting: OpenTable, seat: int, resend: bool = False) -> None:
    _post_panel(session, sitting, seat, dm_letter(session, sitting, seat), resend)


def show_in_dm(session: Session, sitting: OpenTable, seat: int) -> None:
    if sitting.table.hand:
        session.post(dm_letter(session, sitting, seat), resend=True)
    else:
        session.reply(Content(session.words("cards-will-come", place=place_of(session, sitting))))


def _post_panel(
    session: Session, sitting: OpenTable, seat: int, dm: OutgoingMessage, resend: bool
) -> None:
    has_dm, hand = not session.person(dm.chat_id).dm_closed, sitting.table.hand
    if has_dm:
        session.post(dm, resend)
    if seat in sitting.panels_in_group:
        # Only a panel that someone can't play without may slow the table.
        needed = hand and seat in hand.waiting and not has_dm
        priority = Priority.PANEL if needed else Priority.REPLY
        session.post(replace(in_group(sitting, dm), priority=priority))


def show_result(session: Session, sitting: OpenTable) -> None:
    """The result takes the table's place as a new message, so that it notifies."""
    hand = sitting.table.hand
    assert hand
    scene = scene_of(sitting, session.words_in(sitting.chat_id))
    postscript = []
    if not sitting.is_private:
        for seat in _people_seats(sitting):
            show_panel(session, sitting, seat)
    elif table_view.hides_cards(scene):
        postscript = my_cards(scene, hand.view(0))  # there is no other panel to find them in
    letter = _in_chat(sitting, table_view.result(scene, postscript, sitting.table.is_all_people))
    session.post(replace(letter, priority=Priority.RESULT, final=True), resend=True)


def show_closed(session: Session, sitting: OpenTable, why: str) -> None:
    content = table_view.closed(session.words_in(sitting.chat_id), why)
    dealt = sitting.table.hand is not None
    # An expired lobby isn't worth a notification.
    session.post(replace(_in_chat(sitting, content), final=True), resend=dealt)
    for seat in _people_seats(sitting) if dealt and not sitting.is_private else ():
        dm = dm_letter(session, sitting, seat)
        words = session.words_in(dm.chat_id)
        title = table_view.title(scene_of(sitting, words), place_of(session, sitting))
        notice = Content(paragraphs([title], [words(f"closed-{why}")]))
        _post_panel(session, sitting, seat, replace(dm, content=notice, final=True), resend=False)


def _in_chat(sitting: OpenTable, content: Content) -> OutgoingMessage:
    return OutgoingMessage(
        sitting.chat_id, table_key(sitting.id), content, Priority.TABLE, sitting.thread
    )


def _people_seats(sitting: OpenTable) -> list[int]:
    return [index for index, seat in enumerate(sitting.table.seats) if not seat.is_computer]
