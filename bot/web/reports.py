"""What a page asks for by way of reports: same deals, club nights and practice."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from typing import TypeVar

from bot.games import paths
from bot.games.contests import commands
from bot.games.parts import Json
from bot.games.practice import commands as practice
from bot.games.report import Audience
from bot.sessions import admission
from bot.sessions.contests import challenges, comparing, daily, dealing, groups
from bot.sessions.refusals import Reason, Refused, allowed
from bot.sessions.transaction import Transaction
from bot.sessions.views import TableView
from bot.web.commands import PageRequest
from bot.web.hub import Hub
from bot.web.views.report import report_frame
from bot.web.views.review import walk_frame
from core.company import Seat
from core.games import GAMES

T = TypeVar("T")
REPORT_FRAMES, STEPS_FRAMES = 2, 10  # what each takes of its reader's share


async def _report(hub: Hub, asked: PageRequest) -> None:
    asked.visitor.connection.send(await _refresh(hub, asked))


async def _refresh(hub: Hub, asked: PageRequest) -> Json:
    """The report as an answer, which opens nothing."""
    hub.spend(asked.me, REPORT_FRAMES)
    await _require_member(hub, asked, "report")
    return await _written(hub, asked, asked.frame.arg)


async def _steps(hub: Hub, asked: PageRequest) -> None:
    if (found := re.fullmatch(paths.STEPS, asked.frame.arg)) is None:
        raise Refused(Reason.NO_SUCH_REPORT)
    hub.spend(asked.me, STEPS_FRAMES)
    walk = await hub.service.read(
        lambda tx: comparing.walk(tx, asked.me, found[1], int(found[2]), found[3])
    )
    asked.visitor.connection.send(await asyncio.to_thread(walk_frame, asked.visitor.words, walk))


async def _daily(hub: Hub, asked: PageRequest, game_key: str = "") -> None:
    def work(tx: Transaction, who: Seat, _: str) -> tuple[str, TableView | None]:
        game = dealing.game_or_usual(tx, GAMES[game_key] if game_key else asked.wish().game)
        return game.key, daily.play(tx, who, game)

    key, table = await _run_seated(hub, asked, work)
    await _turn_or_show(hub, asked, table, f"day {key}")


async def _board(hub: Hub, asked: PageRequest) -> None:
    await _require_member(hub, asked, "board")
    await _daily(hub, asked, await _run(hub, asked, commands.board))


async def _challenge(hub: Hub, asked: PageRequest) -> None:
    await _show(hub, asked, f"link {await _run(hub, asked, challenges.make)}")


async def _night(hub: Hub, asked: PageRequest) -> None:
    await _require_member(hub, asked, "night")
    night = await _run(hub, asked, commands.night)
    await _show(hub, asked, f"night {night.id}")


async def _notify(hub: Hub, asked: PageRequest) -> None:
    await _require_member(hub, asked, "notify")
    chat_id, _ = await _run(hub, asked, commands.notify)
    await _show(hub, asked, f"group {chat_id}")


async def _practice(hub: Hub, asked: PageRequest) -> None:
    await _turn_or_show(hub, asked, await _run_seated(hub, asked, practice.practice), "practice")


async def _drill(hub: Hub, asked: PageRequest) -> None:
    await _show(hub, asked, await _run(hub, asked, practice.DRILLS[asked.frame.do]))


async def _run(hub: Hub, asked: PageRequest, command: Callable[[Transaction, int, str], T]) -> T:
    return await _run_seated(hub, asked, lambda tx, who, arg: command(tx, who.player, arg))


async def _run_seated(
    hub: Hub, asked: PageRequest, command: Callable[[Transaction, Seat, str], T]
) -> T:
    def work(tx: Transaction) -> T:
        asked.begin(tx)
        return command(tx, asked.newcomer(tx).seat, asked.frame.arg)

    return await hub.service.transact(work)


async def _turn_or_show(hub: Hub, asked: PageRequest, table: TableView | None, path: str) -> None:
    await (hub.turn_to(asked.visitor, table.id) if table else _show(hub, asked, path))


async def _require_member(hub: Hub, asked: PageRequest, verb: str) -> None:
    def find(tx: Transaction) -> int | None:
        group = commands.group_concerned(tx, verb, asked.frame.arg)
        if group:
            allowed(admission.why_barred(tx, group, asked.me))
        return None if group and groups.is_known_in(tx, group, asked.me) else group

    group = await hub.service.read(find)
    if group and not await hub.is_member(group, asked.me):
        raise Refused(Reason.MEMBERS_ONLY)


async def _show(hub: Hub, asked: PageRequest, path: str) -> None:
    asked.visitor.connection.send(await _written(hub, asked, path))


async def _written(hub: Hub, asked: PageRequest, path: str) -> Json:
    def work(tx: Transaction) -> Json:
        to = Audience(tx, asked.visitor.words, hub.username, asked.me, on_page=True)
        return report_frame(path, paths.write(to, path))

    return await hub.service.read(work)


BY_NAME: dict[str, Callable[[Hub, PageRequest], Awaitable[Json | None]]] = {
    "report": _report,
    "refresh": _refresh,
    "steps": _steps,
    "daily": _daily,
    "board": _board,
    "challenge": _challenge,
    "night": _night,
    "notify": _notify,
    "practice": _practice,
    **dict.fromkeys(practice.DRILLS, _drill),
}
