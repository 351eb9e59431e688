"""Acts on `fapai block`, which only writes to the database: it closes tables and leaves groups."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, Forbidden, TelegramError

from bot.chat.directory import Directory
from bot.locales.translator import Translator
from bot.runtime.errors import StorageDown
from bot.sessions import host_rules
from bot.sessions.service import TableService
from bot.sessions.transaction import Transaction
from bot.store import blocks, chats

log = logging.getLogger(__name__)

LOOK_SECONDS = 1
RETRY_SECONDS = 30


async def watch_blocks(service: TableService, bot: Bot) -> None:
    while True:
        with suppress(StorageDown):  # which the clocks report
            for blocked in await service.read(lambda tx: blocks.due(tx.db, tx.now)):
                await _evict(service, bot, blocked)
        await asyncio.sleep(LOOK_SECONDS)


async def _evict(service: TableService, bot: Bot, blocked: int) -> None:
    def claim(tx: Transaction) -> str | None:
        is_ours = blocks.claim(tx.db, blocked, tx.now, tx.now + RETRY_SECONDS)
        return Directory(tx.db).language(blocked) if is_ours else None

    if (language := await service.transact(claim)) is None:
        return
    try:
        await service.transact(partial(host_rules.enforce_block, blocked=blocked))
        if chats.is_group(blocked):
            await _leave(bot, blocked, Translator(language))
    except ChatMigrated as moved:  # the block goes with the group
        new = moved.new_chat_id
        await service.transact(lambda tx: chats.move(tx.db, tx.tables, blocked, new, tx.now))
    except (TelegramError, StorageDown) as error:
        log.warning("the block of %d will be tried again: %s", blocked, error)
    except Exception:
        log.exception("the block of %d will be tried again", blocked)
    else:
        await service.db.write(partial(blocks.settle, blocked=blocked))
        log.info("%s %d is blocked", "group" if chats.is_group(blocked) else "person", blocked)


async def _leave(bot: Bot, chat_id: int, words: Translator) -> None:
    with suppress(TelegramError):
        await bot.send_message(chat_id, words.plain("group-blocked"))
    with suppress(BadRequest, Forbidden):  # it is not there
        await bot.leave_chat(chat_id)
