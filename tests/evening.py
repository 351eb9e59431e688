"""Playing Showdown by the hand, and reading totals off the screen."""

import json
import re

from core.zhajinhua import winners
from tests.deals import seed_where

PAUSE = 11  # a match's pause between hands, and a moment more


async def show_all(stage, players):
    for player in players:
        await stage.tap(player, stage.panel(player), "")


def totals_in(message):
    """By name, from a result, a summary or a ranking."""
    found = re.findall(r"([^\W\d]+(?: \d)?)  ([+−]?\d+)(?:$| ·)", message.text, re.MULTILINE)
    return {name: int(points.replace("−", "-")) for name, points in found}


def starting(mark, stage, chat=None):
    return [message for message in stage.said(chat) if message.text.startswith(mark)]


def deal_showdowns(seeds, seats, *winning_seats):
    """The next hands go to those seats alone."""
    for number, seat in enumerate(winning_seats):
        wanted = lambda deal, seat=seat: list(winners(deal.hands)) == [seat]  # noqa: E731
        seeds.append(seed_where("showdown", seats, wanted, start=1000 * number))


def with_keys_of(old, new):
    """Part of an export, less the keys that were added since `old` was made."""
    if isinstance(old, dict):
        return {key: with_keys_of(old[key], new[key]) for key in old}
    if isinstance(old, list):
        return [with_keys_of(*pair) for pair in zip(old, new, strict=True)]
    return new


async def exported(host):
    return [json.loads(line) for line in (await host("export")).out.splitlines()]
