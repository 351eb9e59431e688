"""`fapai export`: every finished hand, as lines of JSON."""

import json
import sys
from functools import partial

from bot.store import history
from bot.store.database import Database


async def export(database_url: str) -> None:
    db = Database(database_url)
    try:
        await db.open()
        number = 0
        while page := await db.read(partial(history.page_after, number=number)):
            for hand in page:
                print(json.dumps(hand.exported(), ensure_ascii=False))
            number = page[-1].number
        if not number:  # perhaps not the database that was meant
            print(f"No hand has finished in the database {db.url.database}", file=sys.stderr)
    finally:
        await db.close()
