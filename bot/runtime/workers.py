"""Other processes, for work that would take the interpreter from every table."""

import asyncio
import faulthandler
import logging
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures import Executor, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from importlib import import_module
from threading import Thread
from typing import TypeVar

from tenacity import retry, retry_if_exception_type, stop_after_attempt

from bot.runtime.tuning import tune_process

log = logging.getLogger(__name__)

T = TypeVar("T")

MOST_PROCESSES = 4
STUCK_SECONDS = 30
# A death takes all the work in the pool with it, not only the work that caused it.
TRIES = stop_after_attempt(3)


class Workers:
    """They start as they are needed, and are replaced if they die."""

    def __init__(self, module: str) -> None:
        """`module` has the work, and is loaded as each process starts."""
        self._module = module
        self._pool: Executor | None = None

    def start(self) -> None:
        """Start the first, so that nobody waits for it to load."""
        self._running().submit(int)

    @retry(retry=retry_if_exception_type(BrokenProcessPool), stop=TRIES, reraise=True)
    async def run(self, work: Callable[..., T], *args: object) -> T:
        """Raises `BrokenProcessPool` if it keeps killing them."""
        pool = self._running()
        try:
            return await asyncio.wrap_future(pool.submit(_watched, work, *args))
        except BrokenProcessPool:
            if self._pool is pool:
                log.warning("a thinking process has died; starting another")
                self._pool = None
            raise

    def _running(self) -> Executor:
        if self._pool is None:
            count = min(max((os.cpu_count() or 1) // 2, 1), MOST_PROCESSES)
            context = multiprocessing.get_context("spawn")  # a fork would copy our threads' locks
            self._pool = ProcessPoolExecutor(count, context, _begin, (self._module,))
        return self._pool


def _begin(module: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the bot, which then stops us
    Thread(target=_end_with_the_bot, daemon=True).start()
    import_module(module)
    tune_process()


def _end_with_the_bot() -> None:
    """A bot that is killed tells its pool nothing."""
    bot = multiprocessing.parent_process()
    assert bot
    bot.join()
    os._exit(0)


def _watched(work: Callable[..., T], *args: object) -> T:
    faulthandler.dump_traceback_later(STUCK_SECONDS, exit=True, file=sys.stderr)
    try:
        return work(*args)
    finally:
        faulthandler.cancel_dump_traceback_later()
