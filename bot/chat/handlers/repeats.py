"""A tap or a message that came twice counts once, whatever the second would now do."""

from hashlib import sha256

from bot.chat.handlers.refusals import ChatReason
from bot.chat.handlers.responder import Responder
from bot.chat.subjects import RefusalNotice
from bot.sessions.refusals import Refused
from bot.sessions.views import TableView

# A double tap takes up to 400 ms. Reading new buttons and choosing one takes longer than this.
DOUBLE_TAP_SECONDS = 0.5
SENT_TWICE_SECONDS = 3


def is_double_tap(responder: Responder) -> bool:
    """Any tap that soon after the last, since a redraw may have put another button there."""
    if not (responder.intent.callback_id and _came_within(responder, DOUBLE_TAP_SECONDS)):
        return False
    if not _is_same(responder):  # else the first tap's answer says it all
        responder.toast(RefusalNotice(ChatReason.TAPPED_TWICE))
    return True


def refuse_if_sent_twice(responder: Responder, table: TableView) -> None:
    """As when a bid of 3 makes its sender the landlord, and the copy would lead a 3."""
    if responder.intent.callback_id:
        return
    moved_last = table.is_dealt and table.last_to_choose == table.seat_of(responder.sender.id)
    if moved_last and _is_same(responder) and _came_within(responder, SENT_TWICE_SECONDS):
        raise Refused(ChatReason.SENT_TWICE)
    note_input(responder)


def note_input(responder: Responder) -> None:
    if responder.tx.options.paced:
        responder.change_me(last_input=_digest(responder), last_input_at=responder.tx.now)


def _came_within(responder: Responder, seconds: float) -> bool:
    last_at = responder.me.last_input_at if responder.tx.options.paced else None
    return last_at is not None and 0 <= responder.tx.now - last_at < seconds


def _is_same(responder: Responder) -> bool:
    return responder.me.last_input == _digest(responder)


def _digest(responder: Responder) -> str:
    return sha256(responder.action.data.encode()).hexdigest()[:12]
