"""`fapai export`: every finished hand, as lines of JSON."""

import json
import sys
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from typing import Any

from sqlalchemy import Connection
from tqdm import tqdm

from bot.cli.storage import opened
from bot.store import chats, contests, history
from bot.store.contests import ComputerHand
from bot.store.history import EVERYTHING, PastHand, Wanted
from core.games import GAMES
from core.house import STANDARD
from core.record import make_record
from core.replay import replay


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
        seen: set[tuple[str, int]] = set()
        with tqdm(total=total, unit=" hands", disable=None) as progress:
            while page := await db.read(partial(history.page_after, number=number, wanted=wanted)):
                hands = await db.read(partial(_with_computers, page, seen))
                progress.write(
                    "\n".join(json.dumps(_exported(h), ensure_ascii=False) for h in hands)
                )
                progress.update(len(page))
                number = page[-1].number


def _with_computers(
    page: list[PastHand], seen: set[tuple[str, int]], db: Connection
) -> list[PastHand]:
    """Before a contest's first hand of a deal come those of the computers in its field."""
    hands = []
    for hand in page:
        deal = (hand.series["id"], hand.series.get("number", 0))
        if hand.contest_id and deal not in seen:
            seen.add(deal)
            shared = contests.deal(db, *deal)
            hands += [_by_computers(hand, each) for each in (shared.computers if shared else ())]
        hands.append(hand)
    return hands


def _by_computers(first: PastHand, played: ComputerHand) -> PastHand:
    hand, seats = replay("", played.record), len(played.levels)
    assert hand.state.result
    return replace(
        first,
        id=f"{first.deal_id}-{played.level}",
        record=played.record,
        proof=make_record(GAMES[hand.game_key], hand.setup.deal, hand.state.dealt),
        players=(-1,) * seats,
        names=("",) * seats,
        levels=played.levels,
        points=played.points,
        winners=list(hand.state.result.winners),
        helped=(),
    )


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
