"""`fapai stats` and `fapai chats`. Days are in UTC."""

import json
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import partial

from sqlalchemy import Connection
from tabulate import tabulate

from bot.cli.storage import opened
from bot.locales.translator import clip, tidy
from bot.store import activity, blocks, people
from bot.store.activity import Group, PlayedHand
from bot.store.chats import is_group

TITLE_LENGTH = 40


@dataclass
class Tally:
    hands: int = 0
    players: set[int] = field(default_factory=set)
    groups: set[int] = field(default_factory=set)

    def add(self, hand: PlayedHand) -> None:
        self.hands += 1
        self.players |= hand.players
        if hand.chat_id and is_group(hand.chat_id):
            self.groups.add(hand.chat_id)

    @property
    def counts(self) -> dict[str, int]:
        return {"hands": self.hands, "players": len(self.players), "groups": len(self.groups)}


async def stats(database_url: str, as_json: bool) -> None:
    by_day: defaultdict[tuple[str, str], Tally] = defaultdict(Tally)
    by_game: defaultdict[str, Tally] = defaultdict(Tally)
    by_series: defaultdict[str, Tally] = defaultdict(Tally)
    total, number = Tally(), 0
    async with opened(database_url) as db:
        while page := await db.read(partial(activity.hands_after, number=number)):
            for hand in page:
                day = by_day[_day(hand.ended_at), hand.game]
                for tally in (day, by_game[hand.game], by_series[hand.series], total):
                    tally.add(hand)
            number = page[-1].number
    days = [{"day": day, "game": game, **by_day[day, game].counts} for day, game in sorted(by_day)]
    games = [{"game": game, **by_game[game].counts} for game in sorted(by_game)]
    series = [{"series": kind, **by_series[kind].counts} for kind in sorted(by_series)]
    if as_json:  # The keys are public: add to them, never change them.
        print(json.dumps({"days": days, "games": games, "series": series, "total": total.counts}))
    elif days:
        ever = [{"day": "all", **row} for row in (*games, {"game": "all", **total.counts})]
        print(f"{tabulate(series, headers='keys', intfmt=',')}\n")
        print(tabulate([*days, *ever], headers="keys", intfmt=","))
    else:
        print(f"No hand has finished in the database {db.name}")


async def chats(database_url: str) -> None:
    def read(db: Connection) -> tuple[list[Group], dict[int, str]]:
        return activity.groups(db), {each: people.get(db, each).name for each in blocks.every(db)}

    async with opened(database_url) as db:
        groups, blocked = await db.read(read)
    rows = [
        (
            group.id,
            "blocked" if group.id in blocked else "left" if group.is_gone else "present",
            *(group.hands, group.players, group.open_tables),
            _day(group.last_hand_at) if group.last_hand_at else "never",
            clip(tidy(group.title), TITLE_LENGTH),
        )
        for group in sorted(groups, key=lambda group: -(group.last_hand_at or 0))
    ]
    # The title comes last, so that nothing in it can pass for another column.
    headers = ("id", "bot", "hands", "players", "tables", "last hand", "title")
    table = tabulate(rows, headers, disable_numparse=[len(headers) - 1]) if rows else ""
    print(table or f"No group is known to the database {db.name}")
    for each in sorted(blocked.keys() - {group.id for group in groups}):
        print(f"Also blocked: {each} {tidy(blocked[each])}".rstrip())


def _day(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).date().isoformat()
