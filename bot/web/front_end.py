"""The page, as the service sees it. It draws each revision once committed, so it notes nothing."""

from bot.sessions import presence
from bot.sessions.transaction import FrontEnd, Transaction
from bot.sessions.views import TableView


class PageFrontEnd(FrontEnd):
    def shown_since(self, tx: Transaction, table: TableView, seat: int) -> float | None:
        return presence.looking_since(tx, table.id, table.seats[seat].player)
