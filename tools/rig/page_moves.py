"""Finds a page's turns, and picks among the moves that it offers."""

from collections.abc import AsyncIterator
from random import Random

from core.game import Move
from tools.rig.page import Json, Page
from tools.rig.players import WEIGHTS


async def turns(page: Page) -> AsyncIterator[str]:
    """Each turn once, however many frames show it; and once more after a look at the cards."""
    answered = set()
    while await page.changed():
        table = page.table
        if "turn" in table and table["seat"] in table["waiting"]:
            key = (table["turn"], all(table["cards"]))
            if key not in answered:
                answered.add(key)
                yield table["turn"]


async def pick(page: Page, random: Random) -> tuple[Move, Json] | None:
    """A move and the request that makes it. None if the turn is gone."""
    table = page.table
    actions = [*table["actions"], table.get("turn_over") or {}]
    actions += [choice for action in actions for choice in action.get("choices", ())]
    requests = [action["send"] for action in actions if "move" in action.get("send", ())]
    offered = [(Move.parse(request["move"]), request) for request in requests]
    if table.get("picks"):
        ideas = (await page.ask({"do": "hint"})).get("ideas", ())
        offered += [
            (
                Move.parse(idea["move"]),
                {"move": idea["move"], "cards": idea["cards"], "revision": table["revision"]},
            )
            for idea in ideas
            if idea["cards"]
        ]
    if not offered:
        return None
    return random.choices(offered, [WEIGHTS[move.verb] for move, _ in offered])[0]
