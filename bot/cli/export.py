"""`fapai export`: every finished hand, as lines of JSON."""

import json
import sys
from datetime import UTC, datetime
from functools import partial
from typing import Any

from tqdm import tqdm

from bot.cli.storage import opened
from bot.store import chats, history
from bot.store.history import EVERYTHING, PastHand, Wanted
from core.games import GAMES
from core.house import STANDARD


async def export(database_url: str, wanted: Wanted = EVERYTHING) -> None:
    async with opened(database_url) as db:
        if wanted.chat_id:  # a group that became a supergroup has a new id
            chat = await db.read(partial(chats.get, chat_id=wanted.chat_id))
            wanted = wanted._replace(chat_id=chat.id)
        total, number = await db.read(partial(history.count, wanted=wanted)), 0
        if not total:  # perhaps not the database that was meant
            such = "" if wanted == EVERYTHING else "such "
            print(f"No {such}hand has finished in the database {db.name}", file=sys.stderr)
            return
        with tqdm(total=total, unit=" hands", disable=None) as progress:
            while page := await db.read(partial(history.page_after, number=number, wanted=wanted)):
                progress.write(
                    "\n".join(json.dumps(_exported(h), ensure_ascii=False) for h in page)
                )
                progress.update(len(page))
                number = page[-1].number


def _exported(hand: PastHand) -> dict[str, Any]:
    """The keys are public: add to them, never change them."""
    seats = zip(hand.seats, hand.proof["hands"], hand.points, strict=True)
    rules = hand.record["rules"].items()
    return {
        "id": hand.id,
        "deal": hand.deal_id,
        "series": hand.series["kind"],
        "match": hand.match_id,
        "event": hand.series.get("night"),
        "chat": hand.chat_id or None,
        "topic": hand.thread or None,
        "game": hand.record["game"],
        "ended": datetime.fromtimestamp(hand.ended_at, UTC).isoformat(timespec="seconds"),
        "rules": {name: value for name, value in rules if value != getattr(STANDARD, name)},
        "seats": [
            {
                "user": None if seat.is_computer else seat.player,
                "name": seat.name,
                "level": seat.level if seat.is_computer else None,
                "cards": cards,
                "points": points,
            }
            for seat, cards, points in seats
        ],
        "moves": [{"seat": s, "move": move, "by": by} for s, move, by, *_ in hand.record["moves"]],
        "ladder": hand.record["carry"] if GAMES[hand.record["game"]].verdict else None,
        "winners": hand.winners,
        "helped": hand.helped,
        "record": hand.proof,
    }
