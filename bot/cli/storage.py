"""The database, for a command that runs beside the bot. It is never made or upgraded here."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.store.database import Database


@asynccontextmanager
async def opened(database_url: str) -> AsyncIterator[Database]:
    db = Database(database_url)
    try:
        db.require_newest_format()
        yield db
    finally:
        await db.close()
