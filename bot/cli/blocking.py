"""`fapai block` and `fapai unblock`."""

from sqlalchemy import Connection

from bot.cli.storage import opened
from bot.runtime.errors import StartupError
from bot.store import blocks, chats, people


async def block(database_url: str, given: int) -> None:
    async with opened(database_url) as db:

        def work(connection: Connection) -> str:
            blocked, name = _who(connection, given)
            if given > 0 and not name and _who(connection, -given)[1]:
                raise StartupError(f"a group's id starts with a minus sign: did you mean -{given}?")
            label = _label(blocked, name)
            if not blocks.add(connection, blocked):
                return f"{label} was blocked already."
            then = "leaves it, closing its tables" if blocked < 0 else "stops dealing to them"
            unknown = "" if name else f" The database {db.name} has no record of that id."
            return f"{label} is blocked. A running bot {then} within seconds.{unknown}"

        print(await db.write(work))


async def unblock(database_url: str, given: int) -> None:
    def work(connection: Connection) -> str:
        blocked, name = _who(connection, given)
        if not blocks.remove(connection, blocked):
            return f"{_label(blocked, name)} was not blocked."
        again = " Someone there must add the bot again." if blocked < 0 else ""
        return f"{_label(blocked, name)} is unblocked.{again}"

    async with opened(database_url) as db:
        print(await db.write(work))


def _who(db: Connection, given: int) -> tuple[int, str]:
    """A group that became a supergroup has a new id."""
    if given > 0:
        return given, people.get(db, given).name
    chat = chats.get(db, given)
    return chat.id, chat.title


def _label(blocked: int, name: str) -> str:
    return f"{'Group' if blocked < 0 else 'Person'} {blocked}" + (f" ({name!r})" if name else "")
