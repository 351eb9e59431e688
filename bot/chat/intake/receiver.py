"""Takes raw updates as far as their commits, however they arrived."""

import asyncio
import logging
from collections.abc import Awaitable, Iterable, Sequence
from typing import Any

from bot.chat.handlers.runner import Runner
from bot.chat.intake.updates import read_update
from bot.chat.intents import Intent
from bot.runtime import metrics

log = logging.getLogger(__name__)


async def receive(
    updates: Sequence[dict[str, Any]], runner: Runner, patience: float | None = None
) -> None:
    """Raises only `StorageDown`, and then all of them must stay unconfirmed.

    An admin's command waits for Telegram to say who is an admin. After `patience` seconds it is
    left to finish by itself, so that the moves behind it go ahead.
    """
    # All reading is done first, so that the transactions queue in order.
    reads = {asyncio.create_task(_read(raw, runner)): raw["update_id"] for raw in updates}
    if not reads:
        return
    _, late = await asyncio.wait(reads, timeout=patience)
    await together(_run(read, reads[read], runner) for read in reads if read not in late)
    for read in late:
        runner.background.start(_run(read, reads[read], runner))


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


async def _run(read: Awaitable[Intent | None], update_id: int, runner: Runner) -> None:
    if intent := await read:
        with metrics.UPDATE_SECONDS.time():
            await runner.run(intent, update_id)
        metrics.UPDATES.labels("handled").inc()
