"""`fapai check`: tries the set-up, and says what to mend.

To be safe beside a running bot, it fetches no update, sets no webhook and migrates nothing.
"""

from bot.cli.check.findings import Findings
from bot.cli.check.messages import try_messages
from bot.cli.check.set_up import check_database, check_page, check_server
from bot.runtime.errors import StartupError
from bot.settings import Settings


async def check(settings: Settings, chat_id: int | None) -> None:
    findings = Findings()
    busy_chats = await check_database(settings, findings)
    await check_page(settings, findings)
    async with check_server(settings, findings) as bot:
        if chat_id in busy_chats:
            findings.fail("chat", "a table is open there, and would be slowed; pick a quiet chat")
        elif bot and chat_id:
            await try_messages(bot, chat_id, settings, findings)
    if findings.failed:
        raise StartupError(f"mend this first: {', '.join(findings.failed)}")
    print("The bot can run.")
