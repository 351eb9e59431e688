"""The database, for a command that runs beside the bot."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.store.database import Database


@asynccontextmanager
async def opened(database_url: str) -> AsyncIterator[Database]:
    db = Database(database_url)
    try:
        await db.open()
        yield db
    finally:
        await db.close()
