"""Takes one raw update as far as its commit, however it arrived."""

import logging
from typing import Any

from bot import metrics
from bot.handlers.updates import read_update
from bot.sessions.runner import Runner

log = logging.getLogger(__name__)


async def receive(raw: dict[str, Any], runner: Runner) -> None:
    """Raises only `StorageDown`, and then the update must stay unconfirmed."""
    try:
        intent = await read_update(raw, runner.bot)
    except Exception as error:
        log.warning("update %d can't be read (%s)", raw["update_id"], type(error).__name__)
        metrics.UPDATES.labels("unreadable").inc()
        return
    if intent:
        with metrics.UPDATE_SECONDS.time():
            await runner.run(intent, raw["update_id"])
    metrics.UPDATES.labels("handled" if intent else "ignored").inc()
