"""The service by itself, with a front end that only takes notes."""

from contextlib import asynccontextmanager

from bot.sessions import lobby
from bot.sessions.admission import Newcomer
from bot.sessions.changes import FrontEnd
from bot.sessions.refusals import Refused
from bot.sessions.service import TableService
from bot.sessions.sitting_down import Wish, sit_down
from bot.sessions.transaction import HostOptions
from bot.store.database import Database
from bot.store.tables import Memory, Tables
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


async def do(service, command, *arguments, command_id=None):
    """What the command returns, or its refusal."""
    try:
        return await service.transact(lambda tx: command(tx, *arguments), command_id)
    except Refused as refused:
        return refused.refusal


def member(seat):
    return Newcomer(seat, in_group=True)


async def dealt(service, game, chat_id=GROUP, thread=0):
    for person in PEOPLE:
        table = await do(service, sit_down, chat_id, thread, member(person), Wish(GAMES[game]))
    return table if table.is_dealt else await do(service, lobby.deal, table.id, ANN.player)


def stored_table(db, table_id):
    """From the disk, and not from any bot's memory."""
    return Tables(db, Memory()).by_id(table_id)


def on_turn(table):
    return table.seats[table.waiting[0]].player
