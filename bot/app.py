"""Puts the bot together, and runs it until told to stop."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import AsyncExitStack
from functools import partial
from zoneinfo import ZoneInfo

from telegram import Bot
from telegram.error import RetryAfter, TelegramError

from bot.chat.bot_settings import allow_groups
from bot.chat.buried import BuriedMessages
from bot.chat.client import connect, when_reachable
from bot.chat.delivery.dispatcher import Dispatcher
from bot.chat.delivery.ephemeral import Ephemeral
from bot.chat.delivery.sender import MessageSender
from bot.chat.evictions import watch_blocks
from bot.chat.front_end import ChatFrontEnd
from bot.chat.handlers.runner import Runner
from bot.chat.intake.hearing import Hearing
from bot.chat.intake.members import Members
from bot.chat.intake.polling import poll
from bot.chat.intake.receiver import Receiver
from bot.chat.intake.updates import UPDATE_KINDS
from bot.chat.intake.webhook import webhook_route
from bot.chat.menus import register_menus
from bot.chat.page_buttons import find_links, follow_address
from bot.runtime.background import Background
from bot.runtime.clock import Clock
from bot.runtime.errors import StartupError
from bot.sessions import host_rules
from bot.sessions.presence import OpenPages
from bot.sessions.scheduler import Scheduler
from bot.sessions.service import TableService
from bot.sessions.transaction import HostOptions, Seeds, random_seed
from bot.settings import Settings
from bot.store.database import Database
from bot.web.hub import Hub
from bot.web.monitoring import Monitoring
from bot.web.routes import page_routes
from bot.web.server import serving

log = logging.getLogger(__name__)

GRACE_SECONDS = 3


async def serve(
    settings: Settings,
    stop: asyncio.Event,
    clock: Clock | None = None,
    ready: Callable[[Runner], None] = lambda _: None,
    seeds: Seeds = random_seed,
) -> None:
    clock = clock or Clock()
    async with AsyncExitStack() as stack:
        bot = await stack.enter_async_context(connect(settings, clock))
        db = Database(settings.database_url)
        stack.push_async_callback(db.close)
        db.claim()
        await db.open()
        await db.try_writing()
        options = HostOptions(
            settings.turn_seconds,
            settings.pacing,
            settings.games,
            settings.allowed_chats,
            ZoneInfo(settings.timezone),
            seeds,
        )
        service = TableService(db, clock, options, [ChatFrontEnd(), OpenPages()])
        links = await db.write(partial(find_links, bot, settings))
        ephemeral, background = Ephemeral(bot, clock), Background()
        hearing = Hearing(bot, clock, settings.webhook_url)
        scheduler = Scheduler(service, hearing, background)
        if settings.ephemeral:
            await ephemeral.probe()
        await allow_groups(bot)
        await register_menus(bot, links, ephemeral.available)
        buried = BuriedMessages(clock, hears_chatter=bool(bot.can_read_all_group_messages))
        sender = MessageSender(bot, clock, ephemeral, buried)
        dispatcher = Dispatcher(service, sender, links, background, settings.calls_per_second)
        runner = Runner(service, bot, links, ephemeral, background, dispatcher.poke)
        members = Members(bot, clock)
        receiver = Receiver(runner, hearing, buried, members)
        service.thinking.start()
        stack.push_async_callback(dispatcher.record_last_reports)
        stack.push_async_callback(background.finish, GRACE_SECONDS)
        await service.transact(host_rules.close_unlisted)
        await service.transact(lambda tx: follow_address(links, tx))
        await receiver.take_parked()
        token = settings.token.get_secret_value()
        hub = Hub(service, background, bot.username, members.is_member)
        monitoring = Monitoring(settings, service, hearing)
        if settings.listen_port:
            routes = monitoring.routes()
            routes += [webhook_route(settings, receiver, hearing)] if settings.webhook_url else []
            routes += page_routes(settings.app_url, token, hub) if settings.app_url else []
            await stack.enter_async_context(serving(settings.host, settings.listen_port, routes))
            stack.callback(hub.stop)
        await _choose_route(bot, settings)
        loops = [
            scheduler.run(),
            service.hear_other_replicas(),
            watch_blocks(service, bot),
            stop.wait(),
        ]
        loops.append(
            hearing.watch() if settings.webhook_url else poll(bot, clock, receiver, hearing)
        )
        loops += [hub.keep_leases()] if settings.app_url else []
        loops += [monitoring.watch_database()] if settings.listen_port else []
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
    async def choose() -> None:
        if not settings.webhook_url:
            await bot.delete_webhook()
            return
        try:
            await bot.set_webhook(
                settings.webhook_url, allowed_updates=UPDATE_KINDS, secret_token=settings.secret
            )
        except RetryAfter:
            log.info("another replica has just set the webhook")

    try:
        await when_reachable(settings.api_name, choose)
    except TelegramError as error:
        raise StartupError(f"can't tell Telegram where to send updates: {error}") from None
