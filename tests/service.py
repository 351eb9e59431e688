"""The service by itself, with a front end that only takes notes."""

from contextlib import asynccontextmanager

from bot.sessions.lobby import DealCards
from bot.sessions.service import TableService
from bot.sessions.sitting_down import SitDown, Wish
from bot.sessions.transaction import FrontEnd, HostOptions
from bot.store.database import Database
from core.company import Seat
from core.games import GAMES
from tests.stage import SteppedClock

ANN, BO, CY = PEOPLE = Seat(1, "Ann"), Seat(2, "Bo"), Seat(3, "Cy")
GROUP = -100


class Notes(FrontEnd):
    def __init__(self):
        self.changes, self.half_times = [], []
        self.shown_at = 0.0

    def table_changed(self, tx, change):
        self.changes.append(change)

    def half_time(self, tx, table):
        self.half_times.append(tx.now)

    def shown_since(self, tx, table, seat):
        return self.shown_at


@asynccontextmanager
async def table_service(database_url):
    db = Database(database_url)
    await db.open()
    try:
        yield TableService(db, SteppedClock(), HostOptions(45, paced=True), [Notes()])
    finally:
        await db.close()


async def dealt(service, game, chat_id=GROUP, thread=0):
    for person in PEOPLE:
        table = await service.submit(SitDown(chat_id, thread, person, Wish(GAMES[game])))
    return table if table.is_dealt else await service.submit(DealCards(table.id, ANN.player))


def on_turn(table):
    return table.seats[table.waiting[0]].player
