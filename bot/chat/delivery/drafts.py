"""Draws the messages whose turn to be sent has come. A fault here costs that one message."""

import logging
from collections.abc import Iterable
from hashlib import sha256
from typing import NamedTuple

from bot.chat.content import Content
from bot.chat.delivery.outcomes import Failed, Job, Outcome, Skipped
from bot.chat.directory import Directory
from bot.chat.drawing import Drawer
from bot.chat.links import Links
from bot.chat.messages import OutgoingMessage
from bot.chat.subjects import Panel
from bot.locales.translator import Translator
from bot.sessions.transaction import Transaction
from bot.sessions.views import lobby_turn_id
from bot.store.chats import is_group
from bot.store.faults import is_outage
from bot.store.outbox import DIGEST_LENGTH, Entry

log = logging.getLogger(__name__)


class Draft(NamedTuple):
    entry: Entry
    message: OutgoingMessage
    content: Content
    digest: str
    turn_id: str | None
    words: Translator

    @property
    def replaces_lobby(self) -> bool:
        return self.entry.shown_turn == lobby_turn_id(self.message.hand_id or "") != self.turn_id


def draw_each(
    links: Links, jobs: Iterable[Job], under_pressure: bool, tx: Transaction
) -> list[Draft | Outcome]:
    directory = Directory(tx.db)
    return [_draw(tx, directory, links, job, under_pressure) for job in jobs]


def _draw(
    tx: Transaction, directory: Directory, links: Links, job: Job, under_pressure: bool
) -> Draft | Outcome:
    entry, message = job.entry, job.message
    try:
        reader = message.receiver if is_group(entry.chat_id) else entry.chat_id
        words = Translator(message.language or directory.language(reader or entry.chat_id))
        drawer = Drawer(tx, directory, links, message.asked_in or entry.chat_id, reader, words)
        # Inside the group, the table itself is in sight.
        drawer.shows_live_table = not (under_pressure or message.receiver)
        drawing = (drawer.draw_elsewhere if message.asked_in else drawer.draw)(message.subject)
    except Exception as error:
        if is_outage(error):
            raise  # the database's trouble, not this message's
        log.exception("message %s can't be drawn", entry.key)
        if isinstance(message.subject, Panel) and not message.final:
            return Failed()  # so that its player's clock does not run without it
        drawing = None
    if drawing is None:
        return Skipped(entry.shown)
    content, turn_id = drawing
    drawn = sha256(f"{content.html} {content.buttons}".encode()).hexdigest()[:DIGEST_LENGTH]
    digest = drawn + links.mark  # by which a later start finds what leads to an old address
    if (entry.shown_digest or "").startswith(drawn) and not entry.needs_new_message:
        return Skipped(entry.shown._replace(digest=digest, turn=turn_id))
    return Draft(entry, message, content, digest, turn_id, words)
