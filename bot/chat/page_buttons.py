"""Keeps the buttons that were sent in step with the table page's address."""

import logging
from collections.abc import Iterator
from dataclasses import replace

from sqlalchemy import Connection
from telegram import Bot

from bot.chat.links import Links
from bot.chat.messages import KEEP_SECONDS, OutgoingMessage, Patience, Priority
from bot.chat.subjects import PageOffer, Phrase, Welcome
from bot.chat.table_messages import table_key
from bot.sessions import queries
from bot.sessions.transaction import Transaction
from bot.settings import Settings
from bot.store import outbox, uptime

log = logging.getLogger(__name__)

OFFER_KEY, WELCOME_KEY = "page-offer", "welcome"
OFFER_SECONDS = 100 * 365 * 24 * 3600  # for as long as its button can be tapped
# By then someone whose page has gone has been called to their turn, which an edit would not do.
IN_PAGE_SECONDS = 30


def offer(person: int, table_id: str) -> OutgoingMessage:
    """A DM has one, and a new one takes its place."""
    message = OutgoingMessage(person, OFFER_KEY, PageOffer(table_id), Priority.REPLY)
    return replace(message, patience=Patience.FIRST_ANSWER, lifetime=OFFER_SECONDS)


def welcome(chat_id: int) -> OutgoingMessage:
    """As `offer`, for a group too."""
    return replace(offer(chat_id, ""), key=WELCOME_KEY, subject=Welcome(is_tracked=True))


def last_edits(tx: Transaction, person: int, text: Phrase) -> Iterator[OutgoingMessage]:
    """Takes their buttons away, for someone whose messages we are about to lose track of."""
    for entry in (outbox.get(tx.db, person, key) for key in (OFFER_KEY, WELCOME_KEY)):
        if entry and (shown := entry.message_id):
            key = f"page:{shown}"
            yield OutgoingMessage(person, key, text, Priority.REPLY, edits=shown, final=True)


def find_links(bot: Bot, settings: Settings, db: Connection) -> Links:
    page, has_one = settings.app_url, bool(bot.bot.has_main_web_app)
    main_app = uptime.main_app_url(db, has_one, settings.main_app_url, page)
    if main_app not in ("", page):
        log.warning(
            "the main Mini App is still at %s: change or remove it at @BotFather, and put any "
            "new address in FAPAI_MAIN_APP_URL",
            main_app,
        )
    return Links(bot.username, page, page_is_main_app=bool(page) and main_app == page)


def follow_address(links: Links, tx: Transaction) -> None:
    """At start, has tables, panels and offers drawn again if they were drawn for other links."""
    for entry in outbox.lock_without_mark(tx.db, links.mark):
        if entry.key in (OFFER_KEY, WELCOME_KEY, table_key(entry.hand_id or "")):
            in_page = entry.hand_id and entry.chat_id in _in_page(tx, entry.hand_id)
            due = tx.now + (IN_PAGE_SECONDS if in_page else 0)
            outbox.redraw(tx.db, entry, due, Patience.WAITING_PANEL, tx.now + KEEP_SECONDS)


def _in_page(tx: Transaction, hand_id: str) -> set[int]:
    table = queries.open_table(tx, hand_id)
    return tx.in_page(table.id) if table else set()
