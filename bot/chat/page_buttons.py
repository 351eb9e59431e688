"""Keeps the buttons that were sent in step with the table page's address."""

from dataclasses import replace

from bot.chat.links import Links
from bot.chat.messages import KEEP_SECONDS, OutgoingMessage, Patience, Priority
from bot.chat.subjects import PageOffer, Phrase
from bot.chat.table_messages import table_key
from bot.sessions.transaction import Transaction
from bot.store import outbox

OFFER_KEY = "page-offer"
OFFER_SECONDS = 100 * 365 * 24 * 3600  # for as long as its button can be tapped
# By then someone whose page has gone has been called to their turn, which an edit would not do.
IN_PAGE_SECONDS = 30


def offer(person: int, table_id: str) -> OutgoingMessage:
    """A DM has one, and a new one takes its place."""
    message = OutgoingMessage(person, OFFER_KEY, PageOffer(table_id), Priority.REPLY)
    return replace(message, patience=Patience.FIRST_ANSWER, lifetime=OFFER_SECONDS)


def last_edit_of_offer(tx: Transaction, person: int, text: Phrase) -> OutgoingMessage | None:
    """Takes its button away, for someone whose messages we are about to lose track of."""
    entry = outbox.get(tx.db, person, OFFER_KEY)
    if not (entry and entry.message_id):
        return None
    key = f"page:{entry.message_id}"
    return OutgoingMessage(person, key, text, Priority.REPLY, edits=entry.message_id, final=True)


def follow_address(links: Links, tx: Transaction) -> None:
    """At start, has tables, panels and offers drawn again if they were drawn for other links."""
    for entry in outbox.lock_without_mark(tx.db, links.mark):
        if entry.key in (OFFER_KEY, table_key(entry.hand_id or "")):
            in_page = entry.hand_id and entry.chat_id in _in_page(tx, entry.hand_id)
            due = tx.now + (IN_PAGE_SECONDS if in_page else 0)
            outbox.redraw(tx.db, entry, due, Patience.WAITING_PANEL, tx.now + KEEP_SECONDS)


def _in_page(tx: Transaction, hand_id: str) -> set[int]:
    opened = tx.by_hand(hand_id)
    return tx.in_page(opened.id) if opened else set()
