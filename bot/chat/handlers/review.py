"""`/review`, and the button on a result."""

from dataclasses import replace

from bot.chat.handlers.finding import replied_hand
from bot.chat.handlers.responder import Responder
from bot.chat.subjects import Phrase, ReviewPage
from bot.sessions import queries, review


def show(responder: Responder) -> None:
    """By DM where there is one, since only that can carry the picture."""
    tx, me = responder.tx, responder.sender.id
    hand_id = responder.action.hand or _replied(responder) or review.last_to_review(tx, me)
    page, no_dm = ReviewPage(hand_id, review.marks(tx, hand_id, me)), Phrase("review-needs-dm")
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
