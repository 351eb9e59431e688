"""Updates that were confirmed while still being handled, kept so that a crash loses none."""

import json
from typing import Any

from sqlalchemy import Connection, delete, select

from bot.store.schema import parked_updates
from bot.store.upsert import Upsert

_PARK = Upsert(parked_updates)


def add(db: Connection, updates: list[dict[str, Any]]) -> None:
    _PARK.run(db, [{"id": raw["update_id"], "content": json.dumps(raw)} for raw in updates])


def remove(db: Connection, update_id: int) -> None:
    db.execute(delete(parked_updates).where(parked_updates.c.id == update_id))


def in_order(db: Connection) -> list[dict[str, Any]]:
    query = select(parked_updates.c.content).order_by(parked_updates.c.id)
    return [json.loads(content) for content in db.scalars(query)]
