"""Puts the bot together, and runs it until told to stop."""

import asyncio
import gc
import logging
from collections.abc import Callable
from contextlib import AsyncExitStack

from telegram import Bot
from telegram.error import RetryAfter, TelegramError

from bot.chat.client import connect
from bot.chat.delivery.dispatcher import Dispatcher
from bot.chat.delivery.ephemeral import Ephemeral
from bot.chat.delivery.sender import MessageSender
from bot.chat.handlers.runner import Runner
from bot.chat.intake.polling import poll
from bot.chat.intake.timers import Timers
from bot.chat.intake.updates import UPDATE_KINDS
from bot.chat.intake.web import serving
from bot.chat.menus import register_menus
from bot.runtime.background import Background
from bot.runtime.clock import Clock
from bot.runtime.errors import StartupError
from bot.settings import Settings
from bot.store.database import Database

log = logging.getLogger(__name__)

GRACE_SECONDS = 3
# At Python's 700, one batch of updates sets the collector off many times, to find nothing.
OBJECTS_PER_COLLECTION = 20_000


async def serve(
    settings: Settings,
    stop: asyncio.Event,
    clock: Clock | None = None,
    ready: Callable[[Runner], None] = lambda _: None,
) -> None:
    clock = clock or Clock()
    gc.set_threshold(OBJECTS_PER_COLLECTION)
    async with AsyncExitStack() as stack:
        bot = await stack.enter_async_context(connect(settings))
        db = Database(settings.database_url)
        stack.push_async_callback(db.close)
        await db.open()
        ephemeral, background, timers = Ephemeral(bot, clock), Background(), Timers()
        if settings.ephemeral:
            await ephemeral.probe()
        await register_menus(bot, ephemeral.available)
        dispatcher = Dispatcher(
            db, MessageSender(bot, ephemeral), clock, background, settings.pacing
        )

        def committed(wake: float) -> None:
            dispatcher.poke()
            timers.expect(wake)

        runner = Runner(db, bot, clock, settings, ephemeral, background, committed)
        stack.push_async_callback(dispatcher.record_last_reports)
        stack.push_async_callback(background.finish, GRACE_SECONDS)
        if settings.listen_port:
            await stack.enter_async_context(serving(runner, settings.listen_port))
        await _choose_route(bot, settings)
        loops = [timers.run(runner), stop.wait()]
        if not settings.webhook_url:
            loops.append(poll(runner, timers))
        delivery = asyncio.create_task(dispatcher.run())
        tasks = [asyncio.create_task(loop) for loop in loops]
        log.info("@%s is ready", bot.username)
        ready(runner)
        try:
            done, _ = await asyncio.wait([delivery, *tasks], return_when=asyncio.FIRST_COMPLETED)
            for task in done:
                task.result()  # a loop that died takes the process with it, to be restarted
        finally:
            for task in tasks:
                task.cancel()
            dispatcher.stop()
            await asyncio.gather(delivery, *tasks, return_exceptions=True)


async def _choose_route(bot: Bot, settings: Settings) -> None:
    try:
        if settings.webhook_url:
            await bot.set_webhook(
                settings.webhook_url, allowed_updates=UPDATE_KINDS, secret_token=settings.secret
            )
        else:
            await bot.delete_webhook()
    except RetryAfter:
        log.info("another replica has just set the webhook")
    except TelegramError as error:
        raise StartupError(f"can't tell Telegram where to send updates: {error}") from None
