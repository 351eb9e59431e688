"""`fapai export`: every finished hand, as lines of JSON."""

import json
import sys
from datetime import UTC, datetime
from functools import partial
from typing import Any

from bot.store import history
from bot.store.database import Database
from bot.store.history import PastHand
from core.house import STANDARD


async def export(database_url: str) -> None:
    db = Database(database_url)
    try:
        await db.open()
        number = 0
        while page := await db.read(partial(history.page_after, number=number)):
            for hand in page:
                print(json.dumps(_exported(hand), ensure_ascii=False))
            number = page[-1].number
        if not number:  # perhaps not the database that was meant
            print(f"No hand has finished in the database {db.url.database}", file=sys.stderr)
    finally:
        await db.close()


def _exported(hand: PastHand) -> dict[str, Any]:
    """The keys are public: add to them, never change them."""
    seats = zip(hand.players, hand.names, hand.proof["hands"], hand.points, strict=True)
    rules = hand.record["rules"].items()
    return {
        "id": hand.id,
        "match": hand.match_id,
        "chat": hand.chat_id or None,
        "topic": hand.thread or None,
        "game": hand.record["game"],
        "ended": datetime.fromtimestamp(hand.ended_at, UTC).isoformat(timespec="seconds"),
        "rules": {name: value for name, value in rules if value != getattr(STANDARD, name)},
        "seats": [
            {"user": None if user < 0 else user, "name": name, "cards": cards, "points": points}
            for user, name, cards, points in seats
        ],
        "moves": [{"seat": seat, "move": move} for seat, move, *_ in hand.record["moves"]],
        "ladder": hand.record.get("ladder"),
        "winners": hand.winners,
        "record": hand.proof,
    }
