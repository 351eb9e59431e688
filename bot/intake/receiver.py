"""Takes raw updates as far as their commits, however they arrived."""

import asyncio
import logging
from collections.abc import Awaitable, Iterable, Sequence
from typing import Any

from bot import metrics
from bot.handlers.updates import read_update
from bot.intents import Intent
from bot.sessions.runner import Runner

log = logging.getLogger(__name__)


async def receive(updates: Sequence[dict[str, Any]], runner: Runner) -> None:
    """Raises only `StorageDown`, and then all of them must stay unconfirmed."""
    # Reading may wait for Telegram, so it is all done first: the transactions then queue in order.
    intents = await asyncio.gather(*(_read(raw, runner) for raw in updates))
    await together(
        _run(intent, raw["update_id"], runner)
        for raw, intent in zip(updates, intents, strict=True)
        if intent
    )


async def together(runs: Iterable[Awaitable[None]]) -> None:
    """Started at once, they share one flush to disk. None is left running if one fails."""
    for outcome in await asyncio.gather(*runs, return_exceptions=True):
        if outcome is not None:
            raise outcome


async def _read(raw: dict[str, Any], runner: Runner) -> Intent | None:
    try:
        intent = await read_update(raw, runner.bot)
    except Exception as error:
        log.warning("update %d can't be read (%s)", raw["update_id"], type(error).__name__)
        metrics.UPDATES.labels("unreadable").inc()
        return None
    if intent is None:
        metrics.UPDATES.labels("ignored").inc()
    return intent


async def _run(intent: Intent, update_id: int, runner: Runner) -> None:
    with metrics.UPDATE_SECONDS.time():
        await runner.run(intent, update_id)
    metrics.UPDATES.labels("handled").inc()
