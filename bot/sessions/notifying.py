"""`/notify`: tells those who asked when a table or a club night opens in their group."""

from collections.abc import Collection

from bot.sessions.news import Opened
from bot.sessions.transaction import Transaction
from bot.store import notified

GAP_SECONDS = 3600


def opened(
    tx: Transaction, chat_id: int, there: Collection[int], hand_id: str = "", night_id: str = ""
) -> None:
    """Those who are `there` need no telling."""
    due = notified.untold_since(tx.db, chat_id, tx.now - GAP_SECONDS)
    if people := tuple(person for person in due if person not in there):
        notified.note_told(tx.db, chat_id, people, tx.now)
        tx.tell(Opened(chat_id, people, hand_id, night_id))
