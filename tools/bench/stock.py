"""The yardstick: python-telegram-bot as it comes, one message a command, nothing stored."""

import os
import sys
from typing import Any

from telegram import Update
from telegram.ext import Application, CommandHandler


async def answer(update: Update, _: Any) -> None:
    assert update.message
    await update.message.reply_text("Called.")


async def announce(_: Any) -> None:
    print("the stock bot is ready", file=sys.stderr, flush=True)


def main() -> None:
    builder = Application.builder().token(os.environ["TELEGRAM_BOT_TOKEN"])
    app = builder.base_url(f"{os.environ['FAPAI_API_URL']}/bot").post_init(announce).build()
    app.add_handler(CommandHandler("call", answer))
    app.run_polling()


if __name__ == "__main__":
    main()
